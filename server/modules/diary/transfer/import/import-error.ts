import {
  IMPORT_LIMITS,
  type ImportRefusal,
  type ImportRefusalCode,
  MEGABYTE,
} from "#server/domain/diary/files.ts";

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
  const message = "This is not a Beanbelt export, a Beanconqueror export or a sheet saved as CSV.";
  return new ImportError("UNKNOWN_FORMAT", message);
}

export function workbook(): ImportError {
  return new ImportError("WORKBOOK", "This is a workbook. Save its sheet as CSV and import that.");
}

export function canceled(): ImportError {
  return new ImportError("CANCELED", "The import was canceled, and has added nothing.");
}
