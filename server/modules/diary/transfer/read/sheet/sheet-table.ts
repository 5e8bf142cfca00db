/** A sheet's text as a table, within the limits of an import. */
import { IMPORT_LIMITS } from "#server/domain/diary/files.ts";
import { tooManyRows } from "#server/modules/diary/transfer/import/import-error.ts";
import { readTable, type Table, type TableOptions } from "#server/platform/tables/table.ts";

/** Notes have line breaks of their own. */
const MOST_LINES = 3 * IMPORT_LIMITS.rows;
const MOST_CELLS = 50 * IMPORT_LIMITS.rows;

export function sheetTable(text: string, options: TableOptions): Table {
  const table = readTable(withinLimits(text), options);
  const { headers, rows } = table;
  if (rows.length > IMPORT_LIMITS.rows || headers.length * rows.length > MOST_CELLS) {
    throw tooManyRows();
  }
  return table;
}

/** Counted before parsing, and without the blank rows that a formatted sheet can end with. */
function withinLimits(text: string): string {
  let end = text.length;
  while (end > 0 && ",;\t \r\n".includes(text.charAt(end - 1))) end -= 1;
  const lineBreak = text.slice(end).search(/[\r\n]/u);
  const kept = lineBreak < 0 ? text : text.slice(0, end + lineBreak + 1);

  const isOver = (marks: string[], most: number): boolean =>
    marks.some((mark) => occurrences(kept, mark, most) > most);
  if (isOver(["\n", "\r"], MOST_LINES) || isOver([",", ";", "\t", "|"], MOST_CELLS)) {
    throw tooManyRows();
  }
  return kept;
}

/** Stops counting once past `most`. */
function occurrences(text: string, mark: string, most: number): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0 && count <= most; at = text.indexOf(mark, at + 1)) {
    count += 1;
  }
  return count;
}
