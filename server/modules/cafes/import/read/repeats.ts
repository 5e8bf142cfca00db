import { LOCAL_TEXT_FIELDS } from "#server/domain/cafes/fields.ts";
import { type Coordinates, metersBetween } from "#server/domain/cafes/geo.ts";
import { type LocalText, pickText } from "#server/domain/locales.ts";
import { foldText } from "#server/domain/search-text.ts";
import type { Listing, SkippedRow } from "#server/modules/cafes/import/listing.ts";
import { skippedRow } from "./skipped-row.ts";

const SAME_PLACE_METERS = 25;
/** Wider than that distance at the latitude of every city. */
const CELL_DEGREES = 0.0005;
const NEIGHBORS = [-1, 0, 1];
/** Bounds the work for a row when a file puts thousands of namesakes on one spot. */
const MOST_NAMESAKES = 20;

interface Place {
  listing: Listing;
  address: string;
}

export function nameKey(name: LocalText): string {
  const text = name.local ?? pickText(name, "en") ?? "";
  return foldText(text) || text;
}

export function areClose(one: Coordinates, other: Coordinates): boolean {
  return metersBetween(one, other) <= SAME_PLACE_METERS;
}

/**
 * One listing for each place. A row with an id repeats the row with the same id. A row without one
 * repeats a row of the same name close by, unless their addresses differ, as two branches' in one
 * mall do.
 */
export function mergeRepeats(rows: readonly Listing[]): {
  listings: Listing[];
  repeats: SkippedRow[];
} {
  const places: Place[] = [];
  const repeats: SkippedRow[] = [];
  const byId = new Map<string, Place>();
  const byCell = new Map<string, Place[]>();

  for (const listing of rows) {
    const { sourceId, coordinates, row } = listing;
    const name = nameKey(listing.name);
    const address = nameKey(listing.address ?? {});
    const earlier =
      sourceId === undefined
        ? cellsAround(coordinates)
            .flatMap((cell) => byCell.get(`${cell} ${name}`) ?? [])
            .find(
              (place) =>
                (address === "" || place.address === "" || address === place.address) &&
                areClose(place.listing.coordinates, coordinates),
            )
        : byId.get(sourceId);

    if (earlier) {
      earlier.listing = merged(earlier.listing, listing);
      earlier.address ||= address;
      repeats.push(
        skippedRow(row, listing.name, {
          code: "REPEAT",
          reason: `It repeats row ${earlier.listing.row}.`,
        }),
      );
      continue;
    }
    const place = { listing, address };
    places.push(place);
    if (sourceId !== undefined) byId.set(sourceId, place);
    const key = `${cellOf(coordinates)} ${name}`;
    const neighbors = byCell.get(key) ?? [];
    if (neighbors.length < MOST_NAMESAKES) byCell.set(key, [...neighbors, place]);
  }
  return { listings: places.map(({ listing }) => listing), repeats };
}

function cellOf({ longitude, latitude }: Coordinates, east = 0, north = 0): string {
  return `${Math.floor(longitude / CELL_DEGREES) + east},${Math.floor(latitude / CELL_DEGREES) + north}`;
}

function cellsAround(point: Coordinates): string[] {
  return NEIGHBORS.flatMap((east) => NEIGHBORS.map((north) => cellOf(point, east, north)));
}

/** The first row's values stand; later rows fill what it leaves out. */
function merged(first: Listing, later: Listing): Listing {
  const listing = { ...later, ...first };
  for (const field of LOCAL_TEXT_FIELDS) {
    if (first[field] && later[field]) listing[field] = { ...later[field], ...first[field] };
  }
  if (first.features && later.features) listing.features = { ...later.features, ...first.features };
  // A register lists a lapsed licence beside the one that renewed it.
  if (later.state === "OPERATING" && first.state === "CLOSED") listing.state = later.state;
  return listing;
}
