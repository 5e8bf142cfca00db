import type { City } from "#server/domain/cafes/cities.ts";
import { boxContains } from "#server/domain/cafes/geo.ts";
import type { Objection } from "#server/modules/cafes/import/listing.ts";
import { chooseColumns, type Columns, isOsmTag, requestedColumns } from "./columns.ts";
import type { Dataset, Entry } from "./datasets/dataset.ts";
import { FIELD_TAGS, meaningOf } from "./headers.ts";
import { parseDegrees, parsePoint, type Position, swap } from "./position.ts";
import { osmIdOf } from "./source-id.ts";
import { tagKey, type Tags } from "./tags.ts";
import { quote } from "./text.ts";

/** An entry in the terms of OpenStreetMap, whatever the file called its columns. */
export interface Place {
  readonly row: number;
  readonly tags: Tags;
  readonly position: Position;
  readonly osmId: string | undefined;
  readonly fault: Objection | undefined;
}

export interface Places {
  readonly places: readonly Place[];
  readonly isOsm: boolean;
}

export function placesOf(
  dataset: Dataset,
  options: { city: City; columns?: Readonly<Record<string, string>> | undefined },
  notes: string[],
): Places {
  const keys = new Map(dataset.headers.map((header) => [header, tagKey(header)]));
  const entries = dataset.entries.map((entry) => {
    const tags = new Map([...entry.values].map(([key, value]) => [keys.get(key) ?? key, value]));
    return { entry, tags, osmId: osmIdOf(tags) };
  });
  const hasKey = (key: string): boolean => [...keys.values()].includes(key);
  const isOsm =
    dataset.hasAllTags === true ||
    hasKey("osm_id") ||
    entries.some(({ osmId }) => osmId !== undefined);

  if (hasKey("osm_id") && entries.every(({ osmId }) => osmId === undefined)) {
    notes.push("The file’s ids were ignored: “osm_id” needs an “osm_type” beside it.");
  }

  // OpenStreetMap's keys need no guessing, which would only mistake `shop` or `title` for a name.
  const usesOsmKeys =
    dataset.hasAllTags === true ||
    (isOsm && hasKey("name") && dataset.entries.some(({ point }) => point !== undefined));
  const requested = requestedColumns(dataset, options.columns ?? {});
  const columns = usesOsmKeys ? requested : chooseColumns(dataset, requested, notes);
  const keepsKey = (header: string): boolean =>
    usesOsmKeys || isOsmTag(header) || (isOsm && meaningOf(header) === undefined);
  const droppedKeys = new Set([...keys].flatMap(([header, key]) => (keepsKey(header) ? [] : key)));
  const positionOf = positionReader(dataset, columns, options.city, notes);

  const places = entries.map(({ entry, tags, osmId }): Place => {
    for (const key of tags.keys()) if (droppedKeys.has(key)) tags.delete(key);
    for (const [field, header] of columns) {
      const [tag, value] = [FIELD_TAGS.get(field) ?? field, entry.values.get(header)];
      if (value === undefined) tags.delete(tag);
      else tags.set(tag, value);
    }
    return { row: entry.row, tags, osmId, position: positionOf(entry), fault: entry.fault };
  });
  return { places, isOsm };
}

function positionReader(
  dataset: Dataset,
  columns: Columns,
  city: City,
  notes: string[],
): (entry: Entry) => Position {
  const pairHeader = columns.get("coordinates");
  if (pairHeader !== undefined) return pairReader(dataset, pairHeader, city, notes);

  const headers = [columns.get("latitude"), columns.get("longitude")];
  if (headers.includes(undefined)) return ({ point }) => point;
  return ({ values }) => {
    const texts = headers.map((header = "") => values.get(header) ?? "");
    if (texts.includes("")) return undefined;
    const [latitude, longitude] = texts.map(parseDegrees);
    if (latitude === undefined || longitude === undefined) return texts.join(", ");
    return { latitude, longitude };
  };
}

/** A single column does not say which number comes first; only one order can fall in the city. */
function pairReader(
  { entries }: Dataset,
  header: string,
  city: City,
  notes: string[],
): (entry: Entry) => Position {
  const points = entries.flatMap(({ values }) => parsePoint(values.get(header) ?? "") ?? []);
  const asWritten = points.filter((point) => boxContains(city.box, point));
  const reversed = points.filter((point) => boxContains(city.box, swap(point)));
  const isLongitudeFirst = reversed.length > asWritten.length;
  if (isLongitudeFirst) notes.push(`${quote(header)} was read as longitude, then latitude.`);

  return ({ values }) => {
    const text = values.get(header);
    const point = parsePoint(text ?? "");
    if (point === undefined) return text;
    return isLongitudeFirst ? swap(point) : point;
  };
}
