/** Tells the person how a list's columns were read. */
import { LIST_FIELDS, OSM_TAG, tagOf } from "#server/domain/cafes/list-fields.ts";
import type { ColumnReading } from "#server/domain/imports.ts";
import { describeColumn } from "#server/platform/tables/mapping.ts";
import { listSome, quote } from "#server/platform/tables/quoting.ts";
import { isTag, type Layout } from "./places.ts";
import { tagKey } from "./tags.ts";

/** An export of OpenStreetMap can have a thousand keys. */
const MOST_COLUMNS = 300;

/** A tag shows as used only once the places have been read. */
export function describeColumns(layout: Layout): ColumnReading[] {
  const readings = layout.columns.map((column) => {
    const key = tagKey(column.header);
    const asTag = layout.usedKeys.has(key) && (isTag(layout, column) || key.endsWith("id"));
    const tagged = asTag ? (LIST_FIELDS.find((field) => tagOf(field) === key) ?? OSM_TAG) : null;
    const placed = layout.placed.find((one) => one.column === column);
    return describeColumn(column, placed ? placed.field : tagged);
  });
  let spare = MOST_COLUMNS - readings.filter(({ field }) => field !== null).length;
  return readings.filter(({ field }) => field !== null || spare-- > 0);
}

export function columnNotes(columns: readonly ColumnReading[], { usesOsmKeys }: Layout): string[] {
  const read = columns.flatMap(({ field, header }) =>
    field === null || field === OSM_TAG || usesOsmKeys ? [] : `${field} from ${quote(header)}`,
  );
  const unused = columns.flatMap(({ field, header, values }) =>
    field === null && values.length > 0 ? quote(header) : [],
  );
  return [
    ...(read.length > 0 ? [`Read ${read.join(", ")}.`] : []),
    ...(unused.length > 0 ? [`Columns not used: ${listSome(unused, 30)}.`] : []),
  ];
}
