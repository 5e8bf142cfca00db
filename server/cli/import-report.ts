import type {
  CountedValue,
  ImportReport,
  ListFileReading,
  PassedOverValue,
  SomeValues,
  ValueChange,
} from "#server/domain/cafes/import.ts";
import type { Reading, SkippedRow } from "#server/modules/cafes/import/listing.ts";
import { causeOf } from "#server/modules/cafes/import/read/skipped-row.ts";
import type { ImportOutcome } from "#server/modules/cafes/import/service.ts";
import { listSome, quote } from "#server/platform/tables/quoting.ts";

/** Up to this many rows with one cause get a line each, with the place's name. */
const ROWS_NAMED = 5;

/** An import's outcome for a person to read: counts, skipped rows by reason, notes, then the values. */
export function describeImport(title: string, reading: Reading, outcome: ImportOutcome): string {
  const counts = [
    `${outcome.added} added`,
    `${outcome.updated} updated`,
    `${outcome.unchanged} unchanged`,
    ...(outcome.retired > 0 ? [`${outcome.retired} retired`] : []),
    `${reading.skipped.length} skipped`,
  ];
  const details = [
    ...describeSkipped(reading.skipped),
    ...reading.notes,
    ...outcome.notes,
    ...describeValues("Values changed", outcome.changes, describeChange),
    ...describeValues("Values passed over", outcome.passedOver, describePassedOver),
    ...(outcome.importId ? [`To undo this import: beanbelt shops undo ${outcome.importId}`] : []),
  ];
  return [`${title}: ${counts.join(", ")}.`, ...details.map((line) => `  ${line}`)].join("\n");
}

/** What a dry run adds: every column, category and status, and the first cafés. */
export function describeReading(reading: ListFileReading, sample: ImportReport["sample"]): string {
  const { encoding, titles = [], columns, categories, statuses } = reading;
  const counted = ({ value, count, counts }: CountedValue): string =>
    `${quote(value)} (${count}): ${counts ? "counts" : "does not count"}`;
  const sections = {
    "Above the headers, and not imported": titles.map(quote),
    [encoding ? `Columns, in ${encoding}` : "Columns"]: columns.map(
      ({ header, field, values }) =>
        `${quote(header)} → ${field ?? "not used"}: ${values.map(quote).join(", ") || "empty"}`,
    ),
    Categories: categories.map(counted),
    Statuses: statuses.map(counted),
    "The first cafés": sample.map(({ row, values }) =>
      [
        `Row ${row}`,
        ...Object.entries(values).map(([path, text]) => `${path} ${quote(text)}`),
      ].join(", "),
    ),
  };
  return Object.entries(sections)
    .flatMap(([heading, lines]) =>
      lines.length > 0 ? [`  ${heading}:`, ...lines.map((line) => `    ${line}`)] : [],
    )
    .join("\n");
}

function describeValues<Value extends ValueChange>(
  heading: string,
  { count, values }: SomeValues<Value>,
  describe: (value: Value) => string,
): string[] {
  if (count === 0) return [];
  return [
    `${heading}: ${count}`,
    ...values.map((value) => `  ${value.name}, ${value.field}: ${describe(value)}`),
    ...(count > values.length ? [`  and ${count - values.length} more`] : []),
  ];
}

function describeChange({ before, after }: ValueChange): string {
  return `${quoted(before)} → ${quoted(after)}`;
}

function describePassedOver({ before, after, reason }: PassedOverValue): string {
  const why = reason === "EDITED" ? "an admin’s edit" : "newer";
  return `${quoted(after)} (ours is ${why}: ${quoted(before)})`;
}

function quoted(value: string | null): string {
  return value === null ? "nothing" : `“${value}”`;
}

function describeSkipped(skipped: readonly SkippedRow[]): string[] {
  const byCause = new Map<string, SkippedRow[]>();
  for (const row of skipped) {
    const cause = causeOf(row);
    const rows = byCause.get(cause) ?? [];
    byCause.set(cause, rows);
    rows.push(row);
  }
  return [...byCause].flatMap(([cause, rows]) =>
    rows.length <= ROWS_NAMED
      ? rows.map(({ row, reason }) => `Row ${row}: ${reason}`)
      : `Rows ${listSome(rows.map(({ row }) => row))}: ${cause}`,
  );
}
