import type { Listing } from "#server/modules/cafes/import/listing.ts";
import { areClose, nameKey } from "./repeats.ts";
import { firstTag, type Tags } from "./tags.ts";

const OSM_TYPES = ["node", "way", "relation"] as const;
const TYPED_ID =
  /^(?:osm:|https?:\/\/(?:www\.)?openstreetmap\.org\/)?(node|way|relation)\/(\d{1,15})$/iu;
const SHORT_ID = /^([nwr])(\d{1,15})$/iu;
const BARE_ID = /^(\d{1,15})(?:\.0+)?$/u;

/** The keys under which exporters put an OpenStreetMap object's id and type. */
const OSM_ID_KEYS = ["@id", "osm_id", "osm_way_id", "full_id", "_id", "id"];
const OSM_TYPE_KEYS = ["osm_type", "@type", "_type", "element_type", "type"];

/**
 * `osm:node/1`, however the exporter writes it. A number without its type is no id, since nodes,
 * ways and relations are numbered apart.
 */
export function osmIdOf(tags: Tags): string | undefined {
  // The first word only: one exporter writes `ways_poly`.
  const statedType = /^[a-z]+/iu.exec(firstTag(tags, ...OSM_TYPE_KEYS) ?? "")?.[0].toLowerCase();
  for (const key of OSM_ID_KEYS) {
    const value = tags.get(key);
    if (value === undefined) continue;
    // Under a plain key, "N12" is more likely a file's own reference than a node.
    const isPlain = key === "id" || key === "_id";
    const typed = TYPED_ID.exec(value) ?? (isPlain ? null : SHORT_ID.exec(value));
    const word = typed?.[1]?.toLowerCase() ?? (key === "osm_way_id" ? "way" : statedType);
    const type = OSM_TYPES.find((name) => [name, `${name}s`, name.charAt(0)].includes(word ?? ""));
    const number = typed?.[2] ?? BARE_ID.exec(value)?.[1];
    if (type && number) return `osm:${type}/${number}`;
  }
  return undefined;
}

const LONGEST_ID = 100;

type Identified = Pick<Listing, "row" | "name" | "coordinates"> & { readonly id: string };

/** Why a file's own ids cannot be trusted to name the same place in its next edition, if so. */
export function objectionToIds(
  listings: readonly Identified[],
  allIds: readonly string[],
): string | undefined {
  const firstById = new Map<string, Identified>();
  for (const listing of listings) {
    const { id, coordinates, name } = listing;
    if (id.length > LONGEST_ID) return `some are longer than ${LONGEST_ID} characters`;
    if (/^\d[.,]\d+E\+\d+$/iu.test(id)) return "a spreadsheet has rounded them";
    const first = firstById.get(id);
    if (first === undefined) firstById.set(id, listing);
    else if (nameKey(first.name) !== nameKey(name) || !areClose(first.coordinates, coordinates)) {
      return `rows ${first.row} and ${listing.row} are different places with the same one`;
    }
  }
  return areRowNumbers([...new Set(allIds)]) ? "they only number the rows" : undefined;
}

/** Row numbers stay small when the sheet is sorted or thinned, and run on when it is a page. */
function areRowNumbers(ids: readonly string[]): boolean {
  const numbers = ids.map((id) => Number(BARE_ID.exec(id.normalize("NFKC"))?.[1]));
  const [first] = numbers;
  if (first === undefined) return false;
  return (
    numbers.every((number) => number <= 2 * numbers.length + 10) ||
    (numbers.length > 2 && numbers.every((number, index) => number === first + index))
  );
}
