import { OperatorError } from "#server/platform/operator-error.ts";

export type TableErrorCode =
  | "EMPTY"
  | "BINARY"
  | "DAMAGED"
  | "FILE_TOO_LARGE"
  | "UNKNOWN_ENCODING"
  | "UNKNOWN_CHOICE"
  | "BROKEN_QUOTES"
  | "CUT_SHORT"
  | "NO_HEADER"
  | "NO_ROWS";

/** Why a file cannot be read. The code lets a page say the same in the reader's language. */
export class TableError extends OperatorError {
  override readonly name = "TableError";
  readonly code: TableErrorCode;
  /** The row at fault, as a spreadsheet numbers it. */
  readonly row: number | undefined;

  constructor(code: TableErrorCode, message: string, row?: number) {
    super(message);
    this.code = code;
    this.row = row;
  }
}
