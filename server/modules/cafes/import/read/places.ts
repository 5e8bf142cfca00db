import type { City } from "#server/domain/cafes/cities/cities.ts";
import { boxContains } from "#server/domain/cafes/geo.ts";
import { tagOf } from "#server/domain/cafes/list-fields.ts";
import type { ColumnChoice } from "#server/domain/imports.ts";
import type { Objection } from "#server/modules/cafes/import/listing.ts";
import { quote } from "#server/platform/tables/quoting.ts";
import {
  type Column,
  columnsOf,
  hasGeometry,
  headerOf,
  placeColumns,
  type Placed,
} from "./columns.ts";
import type { Dataset, Entry } from "./datasets/dataset.ts";
import { parseDegrees, parsePoint, type Position, swap } from "./position.ts";
import { osmIdOf } from "./source-id.ts";
import { tagKey, type Tags, WatchedTags } from "./tags.ts";

/** An entry in the terms of OpenStreetMap, whatever the file called its columns. */
export interface Place {
  readonly row: number;
  readonly tags: Tags;
  readonly position: Position;
  readonly osmId: string | undefined;
  readonly fault: Objection | undefined;
}

/** Which column holds what. */
export interface Layout {
  readonly columns: readonly Column[];
  readonly placed: Placed;
  readonly isOsm: boolean;
  /** Whether every header is one of OpenStreetMap's keys, and so was not guessed at. */
  readonly usesOsmKeys: boolean;
  /** The keys that have been asked of a place that had them. */
  readonly usedKeys: Set<string>;
}

/** Tags that keep their OpenStreetMap meaning in any file, without a field of their own. */
const OWN_TAG =
  /^(?:amenity|access|craft|shop|disused|brand_wikidata|addr_(?:city|province|subdistrict|quarter|neighbourhood|block_number|lane|alley|floor)|@id|@type|_type|osm_(?:id|type))$/u;

export function layoutOf(dataset: Dataset, choices: readonly ColumnChoice[]): Layout {
  const hasKey = (key: string): boolean => dataset.headers.some((header) => tagKey(header) === key);
  const tagsOf = tagReader(dataset);
  const isOsm =
    dataset.hasAllTags === true ||
    hasKey("osm_id") ||
    dataset.entries.some((entry) => osmIdOf(new Map(tagsOf(entry))) !== undefined);
  const usesOsmKeys =
    dataset.hasAllTags === true || (isOsm && hasKey("name") && hasGeometry(dataset));
  const columns = columnsOf(dataset, usesOsmKeys);
  const placed = placeColumns(dataset, columns, choices);
  return { columns, placed, isOsm, usesOsmKeys, usedKeys: new Set() };
}

function tagReader({ headers }: Dataset): (entry: Entry) => [string, string][] {
  const keys = new Map(headers.map((header) => [header, tagKey(header)]));
  return ({ values }) => [...values].map(([header, value]) => [keys.get(header) ?? header, value]);
}

/** Whether a column stays a tag under its own key. */
export function isTag({ placed, isOsm, usesOsmKeys }: Layout, column: Column): boolean {
  if (placed.some((one) => one.column === column && one.field === null)) return false;
  const isUnguessed = isOsm && column.guesses.length === 0;
  return usesOsmKeys || isUnguessed || OWN_TAG.test(tagKey(column.header));
}

export function placesOf(dataset: Dataset, layout: Layout, city: City, notes: string[]): Place[] {
  const { columns, placed, usedKeys } = layout;
  const keysOf = (some: readonly Column[]): string[] => some.map(({ header }) => tagKey(header));
  const dropped = keysOf(columns.filter((column) => !isTag(layout, column)));
  const filled = [...new Set(placed.flatMap(({ field }) => field ?? []))].map((field) => ({
    tag: tagOf(field),
    headers: placed.flatMap((one) => (one.field === field ? one.column.header : [])),
  }));
  const [tagsOf, positionOf] = [tagReader(dataset), positionReader(dataset, placed, city, notes)];

  const places = dataset.entries.map((entry): Place => {
    const tags = new WatchedTags(tagsOf(entry), usedKeys);
    const osmId = osmIdOf(tags);
    for (const key of dropped) tags.delete(key);
    for (const { tag, headers } of filled) {
      const value = headers.flatMap((header) => entry.values.get(header) ?? []).join("\n");
      if (value === "") tags.delete(tag);
      else tags.set(tag, value);
    }
    return { row: entry.row, tags, osmId, position: positionOf(entry), fault: entry.fault };
  });
  if (keysOf(columns).includes("osm_id") && places.every(({ osmId }) => osmId === undefined)) {
    notes.push("The file’s ids were ignored: “osm_id” needs an “osm_type” beside it.");
  }
  return places;
}

function positionReader(
  dataset: Dataset,
  placed: Placed,
  city: City,
  notes: string[],
): (entry: Entry) => Position {
  const pairHeader = headerOf(placed, "coordinates");
  if (pairHeader !== undefined) return pairReader(dataset, pairHeader, city, notes);

  const headers = [headerOf(placed, "latitude"), headerOf(placed, "longitude")];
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
