import { stringify } from "csv-stringify/sync";

export type Cell = string | number | null | undefined;

export interface CsvStyle {
  /** With semicolons between the cells, as Excel expects where a comma marks decimals. */
  readonly decimalComma?: boolean;
}

/** The byte order mark, without which Excel does not read a file as UTF-8. */
export const CSV_OPENING = "\ufeff";

/** Also matches after apostrophes, so that `unguarded` never removes one that a person typed. */
const FORMULA = /^'*[=+\-@＝＋－＠\t\r]/u;

/** A whole file for spreadsheets. */
export function writeCsv(rows: readonly (readonly Cell[])[]): string {
  return CSV_OPENING + csvRows(rows);
}

/** Whole lines. A text that a spreadsheet would run as a formula gets an apostrophe before it. */
export function csvRows(
  rows: readonly (readonly Cell[])[],
  { decimalComma = false }: CsvStyle = {},
): string {
  return stringify(
    rows.map((row) => [...row]),
    {
      delimiter: decimalComma ? ";" : ",",
      record_delimiter: "windows",
      quoted_match: /[,;\t\r\n]/u,
      cast: {
        string: (text) => (FORMULA.test(text) ? `'${text}` : text),
        number: (value) => (decimalComma ? String(value).replace(".", ",") : String(value)),
      },
    },
  );
}

/** A cell's text as it was before `csvRows` guarded it. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
