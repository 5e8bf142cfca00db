import { oneLine } from "#server/domain/cafes/text.ts";
import { isObject, type JsonObject } from "#server/domain/json.ts";
import type { Objection } from "#server/modules/cafes/import/listing.ts";
import { z } from "zod";
import { messageOf } from "#server/platform/operator-error.ts";
import { listSome, quote } from "#server/platform/tables/quoting.ts";
import type { Dataset, Entry } from "./dataset.ts";
import { pointOfElement, pointOfGeometry } from "./geometry.ts";
import { ShopFileError } from "#server/modules/cafes/import/read/shop-file-error.ts";
import { cleanValue } from "#server/modules/cafes/import/read/text.ts";

/** WGS 84, and the national systems that stay within two meters of it. */
const WGS84_NAME = /(?:CRS:?84|\b(?:4326|4979|4258|4171|4269|4283|7844|4612|6668))$/iu;
const crsSchema = z.object({ properties: z.object({ name: z.string() }) });

/** Keys under which formats and portals keep a place's own values. */
const ENVELOPES = new Set(["properties", "tags", "fields", "attributes"]);
const DEEPEST_KEY = 3;

const UNREADABLE_GEOMETRY: Objection = {
  code: "UNREADABLE_COORDINATES",
  reason: "Its geometry cannot be read.",
};

/** JSON, or JSON Lines as an array. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    try {
      const lines = text.split("\n").filter((line) => line.trim() !== "");
      return lines.map((line): unknown => JSON.parse(line));
    } catch {
      const cause = oneLine(cleanValue(messageOf(error)) ?? "");
      const state = /[\]}]$/u.test(text.trimEnd()) ? "not valid JSON" : "JSON that is cut short";
      throw new ShopFileError("INVALID_JSON", `The file is ${state} (${cause}).`);
    }
  }
}

/** GeoJSON, an Overpass answer, or an array of objects, bare or inside an object. */
export function jsonDataset(json: unknown): Dataset {
  if (Array.isArray(json)) return datasetOf(json);
  if (!isObject(json)) throw new ShopFileError("NO_PLACES", "The JSON holds no list of places.");
  if (json.type === "Feature") return datasetOf([json]);
  if (Array.isArray(json.elements)) return overpassDataset(json, json.elements);
  if (Array.isArray(json.features)) return geoJsonDataset(json, json.features);
  return datasetOf(onlyListIn(json));
}

function overpassDataset(answer: JsonObject, elements: readonly unknown[]): Dataset {
  if (typeof answer.remark === "string") {
    const remark = oneLine(cleanValue(answer.remark.slice(0, 200)) ?? "");
    throw new ShopFileError(
      "INCOMPLETE_ANSWER",
      `The Overpass answer is incomplete (${remark}). Run the query again.`,
    );
  }
  const date = isObject(answer.osm3s) ? dayOf(answer.osm3s.timestamp_osm_base) : undefined;
  return { ...datasetOf(withOutlines(elements)), hasAllTags: true, date };
}

/** After `out; >; out skel;` a way only refers to its nodes, which follow as elements. */
function withOutlines(elements: readonly unknown[]): unknown[] {
  const nodes = elements.filter(isObject).filter(({ type }) => type === "node");
  const nodeById = new Map(nodes.map((node) => [node.id, node]));
  return elements.map((element) =>
    isObject(element) && Array.isArray(element.nodes)
      ? { geometry: element.nodes.map((id) => nodeById.get(id)), ...element }
      : element,
  );
}

function geoJsonDataset(collection: JsonObject, features: readonly unknown[]): Dataset {
  const crs = crsSchema.safeParse(collection.crs).data?.properties.name;
  if (crs !== undefined && !WGS84_NAME.test(crs.trim())) {
    throw new ShopFileError(
      "NOT_DEGREES",
      `The file’s coordinates are in ${quote(crs)}. Export it again in WGS 84 (EPSG:4326).`,
    );
  }
  return {
    ...datasetOf(features),
    hasAllTags: typeof collection.generator === "string" && /overpass/iu.test(collection.generator),
    date: dayOf(collection.timestamp),
  };
}

function onlyListIn(json: JsonObject): readonly unknown[] {
  const lists = Object.entries(json)
    .flatMap(([key, value]) => (isObject(value) ? Object.entries(value) : [[key, value] as const]))
    .flatMap(([key, value]) => (isListOfObjects(value) ? [{ key, items: value }] : []));
  if (lists.length > 1) {
    const keys = listSome(lists.map(({ key }) => quote(key)));
    throw new ShopFileError(
      "SEVERAL_LISTS",
      `The JSON holds several lists (${keys}). Keep only the places.`,
    );
  }
  if (lists[0]) return lists[0].items;
  throw new ShopFileError(
    "NO_PLACES",
    "The JSON holds no list of places. Give GeoJSON, an Overpass answer or an array of objects.",
  );
}

function isListOfObjects(value: unknown): value is readonly unknown[] {
  return Array.isArray(value) && value.some(isObject);
}

function datasetOf(items: readonly unknown[]): Dataset {
  if (!items.some(isObject)) throw new ShopFileError("NO_PLACES", "The file lists no places.");
  const headers = new Set<string>();
  const entries = items.map((item, index): Entry => {
    const row = index + 1;
    const values = new Map<string, string>();
    if (!isObject(item))
      return { row, values, fault: { code: "MALFORMED", reason: "It is not a JSON object." } };

    const { content, ...placement } = unwrap(item);
    for (const [key, value] of flatten(content)) {
      headers.add(key);
      const text = cleanValue(value);
      if (text !== undefined) values.set(key, text);
    }
    return { row, values, ...placement };
  });
  return { headers: [...headers], entries };
}

function unwrap(item: JsonObject): Pick<Entry, "point" | "fault"> & { content: JsonObject } {
  const { type, id, geometry, ...rest } = item;
  const isElement = type === "node" || type === "way" || type === "relation";
  if (isElement && (typeof id === "number" || typeof id === "string")) {
    const content = { tags: item.tags, "@id": `${type}/${id}`, timestamp: item.timestamp };
    return { point: pointOfElement(item), content };
  }
  const point = pointOfGeometry(geometry);
  if (type === "Feature") {
    const fault = geometry && !point ? UNREADABLE_GEOMETRY : undefined;
    return { point, fault, content: { id, properties: item.properties } };
  }
  return { point, content: point ? { type, id, ...rest } : item };
}

/** Nested values get keys such as `location.lat`. */
function flatten(object: JsonObject, path: readonly string[] = [], depth = 1): [string, string][] {
  return Object.entries(object).flatMap(([key, value]): [string, string][] => {
    if (value === undefined) return [];
    if (!isObject(value)) return [[[...path, key].join("."), textOf(value)]];
    if (depth > DEEPEST_KEY) return [[[...path, key].join("."), ""]];
    return flatten(value, ENVELOPES.has(key) ? path : [...path, key], depth + 1);
  });
}

function textOf(value: unknown): string {
  const parts: unknown[] = Array.isArray(value) ? value : [value];
  return parts.filter((part) => typeof part !== "object").join("; ");
}

function dayOf(timestamp: unknown): string | undefined {
  if (typeof timestamp !== "string") return undefined;
  return z.iso.date().safeParse(timestamp.slice(0, 10)).data;
}
