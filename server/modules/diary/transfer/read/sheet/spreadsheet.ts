/** Reads a person's own sheet, or the one in our export. */
import type { DateOrder } from "#server/domain/date-order.ts";
import { addDays, dayIn } from "#server/domain/days.ts";
import type { GearDraft } from "#server/domain/diary/gear.ts";
import type { FileReading } from "#server/domain/imports.ts";
import { ImportError, unknownColumns } from "#server/modules/diary/transfer/import/import-error.ts";
import {
  checkedDiary,
  type Incoming,
  type IncomingBag,
  type IncomingDiary,
} from "#server/modules/diary/transfer/read/incoming.ts";
import { contentKeys } from "#server/modules/diary/transfer/read/keys.ts";
import { readScore, scaleOf } from "#server/modules/diary/transfer/read/quantities.ts";
import type { ReadDiary, ReadOptions } from "#server/modules/diary/transfer/read/read-options.ts";
import { settle } from "#server/platform/tables/choices.ts";
import type { Table, TableRow } from "#server/platform/tables/table.ts";
import { dateOrderOf, withRoastYears, withYears } from "./calendar.ts";
import { cellReader } from "./cells.ts";
import { type Columns, columnsOf, describeColumns, QUANTITIES, unitsOf } from "./columns.ts";
import { firstColumnsOf } from "./first-columns.ts";
import { rowKeys } from "./row-key.ts";
import { isTotal, readRow, readUse, type Sheet } from "./row.ts";
import { withTimeSettled } from "./time-column.ts";

/** A sheet does not say which bags are empty. One that has not been used for this long is. */
const DAYS_UNTIL_FINISHED = 60;

/** `source` says where the table came from. A refusal carries the reading so far. */
export function readSpreadsheet(
  whole: Table,
  options: ReadOptions,
  source: Omit<FileReading, "columns">,
): ReadDiary {
  const { memory, isRemembered, ...settled } = settle(options, whole.headers);
  const units = unitsOf(whole);
  const table = { ...whole, rows: whole.rows.slice(units ? 1 : 0) };
  const brews = table.rows.filter((row) => !isTotal(row));
  const guessed = columnsOf({ ...table, rows: brews }, units ?? [], settled.columns);
  let reading: FileReading = {
    ...source,
    titles: whole.titles,
    isRemembered,
    columns: describeColumns(guessed),
  };

  try {
    const isGuessed = settled.columns.every(({ field }) => field === null);
    if (isGuessed && Object.keys(guessed.known).length < 2) throw unknownColumns();
    const columns = withTimeSettled(guessed);
    reading = { ...reading, columns: describeColumns(columns) };

    const { brewedAt, roastDate } = columns.known;
    const dates = [brewedAt, roastDate].flatMap((column) => column?.values ?? []);
    const { dateOrder, isOpen } = dateOrderOf(dates, table.headers, { ...options, ...settled });
    reading = { ...reading, dateOrder: isOpen ? dateOrder : undefined };

    const sheet = sheetOf(columns, options, dateOrder);
    const rows = withoutZeros(withWholeDates(table.rows, sheet, options.year), columns);
    const firstSheet =
      options.hasFirstImports && sheetOf(firstColumnsOf(columns), options, dateOrder);
    const first = firstSheet
      ? { rows: table.rows, sheet: { ...firstSheet, firstKeyOf: contentKeys() } }
      : undefined;
    return { ...diaryOf({ rows, sheet }, first, options.now), reading, memory };
  } catch (error) {
    throw error instanceof ImportError ? error.with(reading) : error;
  }
}

function sheetOf(columns: Columns, { locale, timezone }: ReadOptions, dateOrder: DateOrder): Sheet {
  const { rating } = columns.known;
  const scores = rating?.values.flatMap((cell) => readScore(cell, rating)?.value ?? []) ?? [];
  const scale = scaleOf(rating?.header ?? "", scores);
  const [cellsOf, keyOf] = [cellReader(columns), rowKeys(columns, dateOrder)];
  return { locale, timezone, columns, cellsOf, dateOrder, scale, keyOf };
}

function withWholeDates(
  rows: readonly TableRow[],
  { columns, dateOrder }: Sheet,
  year: number | undefined,
): readonly TableRow[] {
  const { brewedAt, roastDate } = columns.known;
  if (!brewedAt) return rows;
  const dated = withYears(rows, brewedAt.index, { dateOrder, year });
  return roastDate ? withRoastYears(dated, roastDate.index, brewedAt.index, dateOrder) : dated;
}

/** Other apps write 0 for a quantity that was not entered. */
function withoutZeros(rows: readonly TableRow[], { known }: Columns): readonly TableRow[] {
  if (known.id) return rows;
  const indexes = new Set(QUANTITIES.map((meaning) => known[meaning]?.index));
  const isZero = (cell: string, index: number): boolean =>
    indexes.has(index) && /^0([.,]0+)?$/u.test(cell);
  return rows.map((row) =>
    row.cells.some(isZero)
      ? { ...row, cells: row.cells.map((cell, index) => (isZero(cell, index) ? "" : cell)) }
      : row,
  );
}

interface Rows {
  readonly rows: readonly TableRow[];
  readonly sheet: Sheet;
}

/** `first` is the same rows as the first release read them. */
function diaryOf(current: Rows, first: Rows | undefined, now: Date): IncomingDiary {
  const { rows, sheet } = current;
  const { bags, gear } = usesOf(current, first, now);
  return checkedDiary({
    format: sheet.columns.known.id ? "beanbelt" : "spreadsheet",
    size: gear.length + bags.length + rows.length,
    gear: () => gear,
    bags: () => bags,
    *entries() {
      for (const [index, row] of rows.entries()) {
        const entry = readRow(row, sheet);
        const old = first && readRow(first.rows[index] ?? row, first.sheet);
        if (!old || "reason" in old || "reason" in entry) yield entry;
        else yield { ...entry, former: { key: old.key, draft: old.draft, bagKey: old.bagKey } };
      }
    },
  });
}

const USED = [
  "bagId",
  "roaster",
  "origin",
  "varietal",
  "process",
  "roastDate",
  "grinderId",
  "brewerId",
] as const;

function usesOf(
  { rows, sheet }: Rows,
  first: Rows | undefined,
  now: Date,
): { bags: IncomingBag[]; gear: Incoming<GearDraft>[] } {
  if (!USED.some((meaning) => sheet.columns.known[meaning])) return { bags: [], gear: [] };
  const recently = addDays(dayIn(sheet.timezone, now), -DAYS_UNTIL_FINISHED);
  const bags = new Map<string, IncomingBag>();
  const allGear = new Map<string, Incoming<GearDraft>>();
  for (const [index, row] of rows.entries()) {
    const { bag, gear = [], day = recently } = readUse(row, sheet);
    for (const one of gear) if (!allGear.has(one.key)) allGear.set(one.key, one);
    if (!bag) continue;
    const known = bags.get(bag.key) ?? {
      ...bag,
      former: first && readUse(first.rows[index] ?? row, first.sheet).bag,
    };
    const finished = (known.draft.finished ?? true) && day < recently;
    const { draft, former } = known;
    bags.set(bag.key, {
      ...known,
      draft: { ...draft, finished },
      former: former && { key: former.key, draft: { ...former.draft, finished } },
    });
  }
  return { bags: [...bags.values()], gear: [...allGear.values()] };
}
