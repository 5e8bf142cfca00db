/** Reads a person's own sheet, or the one in our export. */
import { DATE_ORDERS, type DateOrder } from "#server/domain/date-order.ts";
import { addDays, dayIn } from "#server/domain/days.ts";
import { IMPORT_LIMITS } from "#server/domain/diary/files.ts";
import { ImportError, tooManyRows } from "#server/modules/diary/transfer/import/import-error.ts";
import type { MemberSettings } from "#server/modules/diary/entries/settings.ts";
import { SHEET_BAG_FIELDS } from "#server/modules/diary/transfer/format.ts";
import { readTable, type TableRow } from "#server/platform/tables/table.ts";
import { columnsOf, isKnownHeader, withUnitsInHeaders } from "./columns.ts";
import { checkedDiary, type IncomingBag, type IncomingDiary } from "./incoming.ts";
import { contentKeys } from "./keys.ts";
import { provenOrder } from "./moments.ts";
import { readScore, scaleOf } from "./quantities.ts";
import { readBagUse, readRow, type Sheet } from "./spreadsheet-row.ts";

export interface ReadOptions extends MemberSettings {
  readonly dateOrder?: DateOrder;
  /** Detected when omitted. */
  readonly encoding?: string;
  readonly now: Date;
}

/** Notes have line breaks of their own. */
const MOST_LINES = 3 * IMPORT_LIMITS.rows;
const MOST_CELLS = 50 * IMPORT_LIMITS.rows;

/** A sheet does not say which bags are empty. One that has not been used for this long is. */
const DAYS_UNTIL_FINISHED = 60;

export function readSpreadsheet(text: string, options: ReadOptions): IncomingDiary {
  const table = withUnitsInHeaders(readTable(withinLimits(text), { isKnownHeader }));
  const { headers, rows } = table;
  if (rows.length > IMPORT_LIMITS.rows || headers.length * rows.length > MOST_CELLS)
    throw tooManyRows();
  const columns = columnsOf(table);
  const { brewedAt, roastDate, rating } = columns.known;
  if (Object.keys(columns.known).length < 2) throw unknownColumns();

  // Only Chinese and Japanese put a year of two digits first.
  const mayStartWithYear = /\p{Script=Han}/u.test(headers.join(""));
  const orders = DATE_ORDERS.filter((order) => mayStartWithYear || order !== "YMD");
  const dates = [brewedAt, roastDate].flatMap((column) => column?.values ?? []);
  const scores = rating?.values.flatMap((cell) => readScore(cell, rating)?.value ?? []) ?? [];
  const sheet: Sheet = {
    ...options,
    columns,
    dateOrder: options.dateOrder ?? provenOrder(dates, orders),
    scale: scaleOf(rating?.header ?? "", scores),
    keyByContent: contentKeys(),
  };

  const hasBags = SHEET_BAG_FIELDS.some((name) => columns.known[name]);
  const bags = hasBags ? bagsOf(rows, sheet, options.now) : [];
  return checkedDiary({
    format: columns.known.id ? "beanbelt" : "spreadsheet",
    size: bags.length + rows.length,
    bags: () => bags,
    *entries() {
      for (const row of rows) yield readRow(row, sheet);
    },
  });
}

function bagsOf(rows: readonly TableRow[], sheet: Sheet, now: Date): IncomingBag[] {
  const recently = addDays(dayIn(sheet.timezone, now), -DAYS_UNTIL_FINISHED);
  const bags = new Map<string, IncomingBag>();
  for (const row of rows) {
    const { bag, day = recently } = readBagUse(row, sheet);
    if (!bag) continue;
    const first = bags.get(bag.key) ?? bag;
    const finished = (first.draft.finished ?? true) && day < recently;
    bags.set(bag.key, { ...first, draft: { ...first.draft, finished } });
  }
  return [...bags.values()];
}

export function unknownColumns(): ImportError {
  return new ImportError(
    "UNKNOWN_COLUMNS",
    "No row names the columns. Give the sheet at least two headers such as Date, Coffee, Method and Rating.",
  );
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
