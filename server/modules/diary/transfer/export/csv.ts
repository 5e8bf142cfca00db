/** The diary as a sheet. Its headers are English in every language, so that scripts can rely on them. */
import { tzOffset } from "@date-fns/tz";
import { BAG_FIELDS } from "#server/domain/diary/bags.ts";
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import type { FieldKind, FieldValue } from "#server/domain/diary/fields.ts";
import { fieldNames, recordOf } from "#server/domain/field-table.ts";
import { usesDecimalComma } from "#server/domain/numbers.ts";
import type { MemberSettings } from "#server/modules/diary/entries/settings.ts";
import { CSV_OPENING, type Cell, csvRows } from "#server/platform/tables/write.ts";
import { ENTRY_VALUE_FIELDS, SHEET_BAG_FIELDS } from "#server/modules/diary/transfer/format.ts";
import type { ExportedEntry } from "./records.ts";

interface Row extends ExportedEntry {
  readonly clock: ReturnType<typeof wallClock>;
}

type Value = FieldValue<Exclude<FieldKind, "list">> | null | undefined;
type Column = readonly [header: string, valueOf: (row: Row) => Value];

const { brewedAt, notes, location, iceGrams, bypassGrams, tdsPercent, bloomSeconds, ...others } =
  recordOf(fieldNames(ENTRY_VALUE_FIELDS), (name): Column => [
    ENTRY_FIELDS[name].csvHeader,
    ({ record }) => record[name],
  ]);

/** A new column goes at the end, for scripts that count them. */
const COLUMNS: readonly Column[] = [
  [brewedAt[0], ({ clock }) => clock.date],
  ...Object.values(others),
  notes,
  location,
  [ENTRY_FIELDS.shopId.csvHeader, ({ record }) => record.shop?.name],
  ...SHEET_BAG_FIELDS.map((name): Column => [BAG_FIELDS[name].csvHeader, ({ bag }) => bag?.[name]]),
  [ENTRY_FIELDS.photoIds.csvHeader, ({ record }) => record.photos],
  ["Time zone", ({ clock }) => clock.zone],
  ["Beanbelt ID", ({ record }) => record.id],
  [ENTRY_FIELDS.bagId.csvHeader, ({ record }) => record.bagId],
  iceGrams,
  bypassGrams,
  tdsPercent,
  ...(["grinderId", "brewerId", "recipeId"] as const).map((name): Column => [
    ENTRY_FIELDS[name].csvHeader,
    ({ names }) => names[name],
  ]),
  bloomSeconds,
];

export async function* csvText(
  batches: AsyncIterable<readonly ExportedEntry[]>,
  { locale, timezone }: MemberSettings,
): AsyncGenerator<string> {
  // Where a comma marks decimals, Excel expects semicolons between the cells.
  const style = { decimalComma: usesDecimalComma(locale) };
  yield CSV_OPENING + csvRows([COLUMNS.map(([header]) => header)], style);
  for await (const batch of batches) {
    const rows = batch.map((entry) => {
      const row = { ...entry, clock: wallClock(timezone, entry.record.brewedAt) };
      return COLUMNS.map(([, valueOf]) => cellOf(valueOf(row)));
    });
    yield csvRows(rows, style);
  }
}

function cellOf(value: Value): Cell {
  if (value instanceof Date) return value.toISOString();
  if (typeof value === "boolean") return String(value);
  return typeof value === "object" ? value?.join(", ") : value;
}

/** A spreadsheet takes a date for a date only if it has no offset, so that has its own column. */
function wallClock(timezone: string, instant: Date): { date: string; zone: string } {
  const minutes = Math.round(tzOffset(timezone, instant));
  const wall = new Date(instant.getTime() + minutes * 60_000).toISOString();
  const offset = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  return {
    date: wall.slice(0, 19).replace("T", " "),
    zone: `UTC${minutes < 0 ? "-" : "+"}${offset}`,
  };
}
