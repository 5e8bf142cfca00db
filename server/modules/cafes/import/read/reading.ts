import type { ListFileReading } from "#server/domain/cafes/import.ts";
import { type ListField, tagOf } from "#server/domain/cafes/list-fields.ts";
import type { DateOrder } from "#server/domain/date-order.ts";
import type { BrandId } from "#server/domain/cafes/brands/brands.ts";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import { boxContains } from "#server/domain/cafes/geo.ts";
import type { FileReading } from "#server/domain/imports.ts";
import { wordKey } from "#server/domain/search-text.ts";
import type {
  Listing,
  Objection,
  Reading,
  SkippedRow,
} from "#server/modules/cafes/import/listing.ts";
import {
  type FileOptions,
  type Memory,
  settle,
  type Settled,
} from "#server/platform/tables/choices.ts";
import { parseDay, provenDateOrder } from "#server/platform/tables/dates.ts";
import { listSome, quote } from "#server/platform/tables/quoting.ts";
import { cafeFilter } from "./cafe-filter.ts";
import { checkColumns } from "./columns.ts";
import type { Dataset } from "./datasets/dataset.ts";
import { columnNotes, describeColumns } from "./describe.ts";
import { type Details, detailsOf, type Warn } from "./details/details.ts";
import { taggedText } from "./details/local-text.ts";
import { type Kinds, kindsOf } from "./kinds.ts";
import { type Layout, layoutOf, type Place, placesOf } from "./places.ts";
import { checkPositions, locate } from "./position.ts";
import { mergeRepeats } from "./repeats.ts";
import { ShopFileError } from "./shop-file-error.ts";
import { skippedRow } from "./skipped-row.ts";
import { objectionToIds } from "./source-id.ts";
import { firstTag, type Tags } from "./tags.ts";

export interface ReadOptions extends FileOptions {
  readonly city: City;
  /** The site's cities, for a hint when the file belongs to another. */
  readonly cities?: readonly City[];
  /** The brand of every shop, whatever the file says. */
  readonly brandId?: BrandId | undefined;
  /** The day on which the list was current, for rows that do not say. */
  readonly date?: string | undefined;
}

const REMEMBERED = "What was chosen for the last file with these headers was applied (--forget).";

/** A file's cafés, and how it was read. */
export interface ListReading extends Reading {
  readonly reading: ListFileReading;
  readonly memory: Memory;
}

interface Found {
  readonly listing: Listing;
  readonly ownId: string | undefined;
}

/** Turns every entry into a listing, or into a skipped row with its reason. */
export function readDataset(dataset: Dataset, options: ReadOptions): ListReading {
  const settled = settle(options, dataset.headers);
  const layout = layoutOf(dataset, settled.columns);
  const file = (): FileReading => ({
    ...dataset.source,
    titles: dataset.titles,
    columns: describeColumns(layout),
    isRemembered: settled.isRemembered,
  });
  try {
    const { notes, kinds, dateOrder, ...rows } = readRows(dataset, layout, {
      ...options,
      ...settled,
    });
    const { categories, statuses } = kinds;
    const reading = { ...file(), dateOrder, categories, statuses };
    const recalled = settled.isRemembered ? [REMEMBERED] : [];
    const allNotes = [...recalled, ...columnNotes(reading.columns, layout), ...notes];
    return { ...rows, notes: allNotes, reading, memory: settled.memory };
  } catch (error) {
    throw error instanceof ShopFileError ? error.with(file()) : error;
  }
}

/** `dateOrder` is present when the dates left a choice. */
function readRows(
  dataset: Dataset,
  layout: Layout,
  options: ReadOptions & Settled,
): Reading & { kinds: Kinds; dateOrder: DateOrder | undefined } {
  const { city } = options;
  const { isOsm } = layout;
  const notes = layout.usesOsmKeys ? [] : checkColumns(dataset, layout.columns, layout.placed);
  const places = placesOf(dataset, layout, city, notes);
  checkPositions(
    places.map(({ position }) => position),
    city,
  );
  const kinds = kindsOf(places, options);
  const whyNoCafe = cafeFilter(dataset, { places, isOsm, kinds }, notes);
  const { dateOrder, isOpen } = dateOrderOf(places, options, notes);

  function listingOf(place: Place, warn: Warn): Listing | Objection {
    const objection = place.fault ?? whyNoCafe(place.tags);
    if (objection !== undefined) return objection;
    const coordinates = locate(place.position, city);
    if ("code" in coordinates) return coordinates;
    const details = detailsOf(place.tags, city, warn);
    if ("code" in details) return details;
    warnOfUnstored(place.tags, details, layout, warn);
    return withoutBlanks({
      row: place.row,
      source: isOsm ? "OPENSTREETMAP" : "IMPORT",
      sourceId: place.osmId,
      sourceDate: dataset.date ?? dayOf(place.tags, dateOrder, warn) ?? options.date,
      ...details,
      state: stateOf(place.tags, details, kinds),
      brandId: options.brandId ?? details.brandId,
      coordinates,
    });
  }

  const found: Found[] = [];
  const skipped: SkippedRow[] = [];
  const warnings = new Map<string, { rows: Set<number>; values: Set<string> }>();
  for (const place of places) {
    const { row, tags } = place;
    const outcome = listingOf(place, (warning, value) => {
      const cases = warnings.get(warning) ?? { rows: new Set(), values: new Set() };
      warnings.set(warning, cases);
      cases.rows.add(row);
      if (value !== undefined) cases.values.add(value);
    });
    if ("code" in outcome) skipped.push(skippedRow(row, taggedText(tags, "name"), outcome));
    else found.push({ listing: outcome, ownId: isOsm ? undefined : tags.get("id") });
  }
  for (const [warning, { rows, values }] of warnings) {
    const where = `${rows.size === 1 ? "row" : "rows"} ${listSome([...rows])}`;
    const what = listSome([...values].map(quote));
    notes.push(`${warning} (${where})${what && `: ${what}`}.`);
  }
  if (found.length === 0) notes.push(...otherCityHint(places, options));

  const { listings, repeats } = mergeRepeats(withOwnIds(found, places, notes));
  const allSkipped = [...skipped, ...repeats].sort((a, b) => a.row - b.row);
  return { listings, skipped: allSkipped, notes, kinds, dateOrder: isOpen ? dateOrder : undefined };
}

/** These only help to build another value, and may end up in none. */
const HELPING_FIELDS: readonly ListField[] = [
  "housenumber",
  "street",
  "postcode",
  "brand",
  "branch",
  "cuisine",
];

function warnOfUnstored(tags: Tags, details: Details, { placed }: Layout, warn: Warn): void {
  const helping = placed.flatMap(({ field }) =>
    field && HELPING_FIELDS.includes(field) ? field : [],
  );
  const stored = helping.length > 0 ? wordKey(JSON.stringify(details)) : "";
  for (const field of helping) {
    const value = tags.get(tagOf(field)) ?? "";
    if (!stored.includes(wordKey(value))) warn(`The ${field} is not stored as written`, value);
  }
}

function stateOf(tags: Tags, { state }: Details, kinds: Kinds): Listing["state"] {
  if (!tags.has("status")) return state;
  return kinds.counts("status", tags) ? (state ?? "OPERATING") : "CLOSED";
}

function withOwnIds(found: readonly Found[], places: readonly Place[], notes: string[]): Listing[] {
  const identified = found.flatMap(({ listing, ownId }) =>
    ownId === undefined ? [] : { ...listing, id: ownId },
  );
  const objection =
    identified.length === 0
      ? undefined
      : objectionToIds(
          identified,
          places.flatMap(({ tags }) => tags.get("id") ?? []),
        );
  if (objection !== undefined) notes.push(`The file’s ids were ignored: ${objection}.`);
  return found.map(({ listing, ownId }) =>
    ownId === undefined || objection !== undefined
      ? listing
      : { ...listing, sourceId: `file:${ownId}` },
  );
}

function writtenDate(tags: Tags): string | undefined {
  return firstTag(tags, "check_date", "timestamp", "@timestamp", "osm_timestamp");
}

function dateOrderOf(
  places: readonly Place[],
  { city, dateOrder, usualDateOrder }: ReadOptions & Settled,
  notes: string[],
): { dateOrder: DateOrder; isOpen: boolean } {
  const proven = provenDateOrder(places.flatMap(({ tags }) => writtenDate(tags) ?? []));
  const usual = usualDateOrder ?? (city.countryCode === "US" ? "MDY" : "DMY");
  if (proven !== "either") return { dateOrder: dateOrder ?? proven ?? usual, isOpen: false };
  const order = dateOrder ?? usual;
  notes.push(`Dates such as 01/02/2024 were read ${order === "MDY" ? "month" : "day"} first.`);
  return { dateOrder: order, isOpen: true };
}

function dayOf(tags: Tags, order: DateOrder, warn: Warn): string | undefined {
  const written = writtenDate(tags);
  if (written === undefined) return undefined;
  const day = parseDay(written, order);
  if (day === undefined) warn("A date that cannot be read was left out", written);
  return day;
}

function otherCityHint(places: readonly Place[], { city, cities = [] }: ReadOptions): string[] {
  const others = cities.filter(
    ({ id, box }) =>
      id !== city.id &&
      places.some(({ position }) => typeof position === "object" && boxContains(box, position)),
  );
  return others.map(({ id, name }) => `The file has places in ${name.en} (--city ${id}).`);
}

/** A key that is present but undefined would erase the value that it is merged over. */
function withoutBlanks(listing: Listing): Listing {
  const { row, source, name, coordinates } = listing;
  const known = Object.entries<unknown>(listing).filter(([, value]) => value !== undefined);
  return { row, source, name, coordinates, ...Object.fromEntries(known) };
}
