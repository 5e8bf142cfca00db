import {
  IMPORT_LIMITS,
  type ImportRefusal,
  type ImportRefusalCode,
  MEGABYTE,
} from "#server/domain/diary/files.ts";
import type { FileReading } from "#server/domain/imports.ts";

type Details = Omit<ImportRefusal, "code" | "message">;

/** Why a whole file cannot be imported. */
export class ImportError extends Error {
  override readonly name = "ImportError";
  readonly code: ImportRefusalCode;
  readonly details: Details;

  constructor(code: ImportRefusalCode, message: string, details: Details = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }

  /** The same refusal, with how the file was read unless it says so already. */
  with(reading: FileReading): ImportError {
    return new ImportError(this.code, this.message, { reading, ...this.details });
  }

  get refusal(): ImportRefusal {
    return { code: this.code, message: this.message, ...this.details };
  }
}

export function checkSize(what: string, bytes: number, limitBytes: number): void {
  if (bytes <= limitBytes) return;
  const message = `${what} is over ${Math.floor(limitBytes / MEGABYTE)} MB.`;
  throw new ImportError("FILE_TOO_LARGE", message, { limitBytes });
}

export function tooManyRows(limitRows: number = IMPORT_LIMITS.rows): ImportError {
  const message = `This file may hold at most ${limitRows.toLocaleString("en")} entries.`;
  return new ImportError("TOO_MANY_ROWS", message, { limitRows });
}

export function unknownFormat(): ImportError {
  const message =
    "This is not a Beanbelt export, a Beanconqueror export or a sheet saved as .xlsx or CSV.";
  return new ImportError("UNKNOWN_FORMAT", message);
}

export function workbook(): ImportError {
  return new ImportError(
    "WORKBOOK",
    "This kind of workbook cannot be read. Save it as .xlsx or CSV, without a password.",
  );
}

export function unknownColumns(): ImportError {
  return new ImportError(
    "UNKNOWN_COLUMNS",
    "No row names the columns. Give the sheet at least two headers such as Date, Coffee, Method and Rating, or choose with column=FIELD=HEADER.",
  );
}

export function canceled(): ImportError {
  return new ImportError("CANCELED", "The import was canceled, and has added nothing.");
}
