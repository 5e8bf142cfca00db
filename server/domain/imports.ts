/** What the import of a diary and that of a café list share: a person's choices, and our reading. */
import type { DateOrder } from "./date-order.ts";

export interface ColumnChoice {
  readonly header: string;
  /** Null for a column that is to fill no field. */
  readonly field: string | null;
}

/** How a person wants a file read. What they leave out is remembered, or else guessed. */
export interface ImportChoices {
  readonly encoding?: string | undefined;
  /** The name of a workbook's sheet. */
  readonly sheet?: string | undefined;
  readonly columns?: readonly ColumnChoice[] | undefined;
  readonly dateOrder?: DateOrder | undefined;
  /** Of the first date, where dates have none. */
  readonly year?: number | undefined;
  /** Categories and statuses that count. */
  readonly include?: readonly string[] | undefined;
  readonly exclude?: readonly string[] | undefined;
  /** Sets aside what was chosen for the last file with these headers. */
  readonly forget?: boolean | undefined;
}

export interface ColumnReading extends ColumnChoice {
  /** The first few that differ. */
  readonly values: readonly string[];
}

/** How a file was read. */
export interface FileReading {
  /** Absent for a workbook. */
  readonly encoding?: string | undefined;
  /** The sheet that was read, and all of the workbook's. */
  readonly sheet?: string | undefined;
  readonly sheets?: readonly string[] | undefined;
  /** Lines above a table's headers, which are not imported. */
  readonly titles?: readonly string[] | undefined;
  /** Empty for a format whose fields are fixed. */
  readonly columns: readonly ColumnReading[];
  /** Present when dates such as 03/04/2026 left a choice. */
  readonly dateOrder?: DateOrder | undefined;
  /** Whether choices from the last file with these headers were applied. */
  readonly isRemembered?: boolean | undefined;
}

/** The later of two choices wins. Only a repeatable field keeps the column that it had. */
export function withColumn(
  columns: readonly ColumnChoice[],
  choice: ColumnChoice,
  repeatable: readonly string[],
): ColumnChoice[] {
  const isShared = choice.field === null || repeatable.includes(choice.field);
  const others = columns.filter(
    ({ header, field }) => header !== choice.header && (isShared || field !== choice.field),
  );
  return [...others, choice];
}
