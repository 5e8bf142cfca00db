import type { FailureCode } from "#server/domain/cafes/import.ts";
import type { FileReading } from "#server/domain/imports.ts";
import { OperatorError } from "#server/platform/operator-error.ts";

/** Why a file or an Overpass answer is of no use. The code lets a page say so in any language. */
export class ShopFileError extends OperatorError {
  override readonly name = "ShopFileError";
  readonly code: FailureCode;
  readonly columns: readonly string[] | undefined;
  readonly row: number | undefined;
  reading: FileReading | undefined;

  constructor(code: FailureCode, message: string, columns?: readonly string[], row?: number) {
    super(message);
    this.code = code;
    this.columns = columns;
    this.row = row;
  }

  /** Adds how the file was read, unless it says so already. */
  with(reading: FileReading): this {
    this.reading ??= reading;
    return this;
  }
}
