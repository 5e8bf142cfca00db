/** Decides which stored shop, if any, each listing describes. */
import type { BrandId } from "#server/domain/cafes/brands/brands.ts";
import { type Coordinates, metersBetween } from "#server/domain/cafes/geo.ts";
import { isSimilarName, type NameKey, nameKey } from "#server/domain/cafes/names/names.ts";
import type { LocalText } from "#server/domain/locales.ts";
import {
  FORMER,
  namespaceOf,
  type StoredCity,
  type StoredLink,
  type StoredShop,
} from "#server/modules/cafes/records/store.ts";
import type { Listing } from "./listing.ts";
import { indexByPlace } from "./nearby.ts";

export interface Match {
  readonly shop: StoredShop;
  /** Present when the listing's own id led to the shop. */
  readonly link?: StoredLink;
  /** The listing describes the shop as it was before an admin renamed, moved or merged it. */
  readonly isOutdated?: boolean;
}

interface Description {
  readonly name: LocalText;
  readonly coordinates: Coordinates;
  readonly brandId?: BrandId;
}

/** A reason to take two descriptions for one shop. */
interface Likeness {
  /** The two must have one of these in common. */
  readonly labelsOf: (description: Description) => string[];
  readonly confirms?: (one: Description, other: Description) => boolean;
  /** How far apart they may lie. Starter positions are approximate. */
  readonly meters: { readonly precise: number; readonly approximate: number };
}

/** The strongest first. A shop that one has matched is not offered to the next. */
const LIKENESSES: readonly Likeness[] = [
  {
    labelsOf: ({ name }) => keysOf(name).map((words) => words.join("")),
    meters: { precise: 100, approximate: 250 },
  },
  {
    labelsOf: ({ name }) => keysOf(name).flatMap((words) => words.slice(0, 1)),
    confirms: haveSimilarNames,
    meters: { precise: 30, approximate: 150 },
  },
  {
    labelsOf: ({ brandId = "independent" }) =>
      brandId === "independent" || brandId === "other-chain" ? [] : [brandId],
    meters: { precise: 30, approximate: 120 },
  },
];

/** Past this distance, another list's equal id under another name is a coincidence. */
const COINCIDENCE_METERS = 50;
const SAME_SPOT_METERS = 10;

/**
 * `isComplete` says that the listings are all that their source has. A shop whose id has left such
 * a source may have been given a new one, as when a point is redrawn as a building.
 */
export function matchListings(
  listings: readonly Listing[],
  stored: StoredCity,
  isComplete: boolean,
): Map<Listing, Match> {
  const matches = matchByIds(listings, stored);
  const taken = new Set([...matches.values()].map(({ shop }) => shop));
  const hasOtherId = otherIdTest(stored.links);

  for (const likeness of LIKENESSES) {
    const unmatched = listings.filter((listing) => !matches.has(listing));
    if (unmatched.length === 0) break;
    const free = stored.shops.filter((shop) => !taken.has(shop));

    for (const { listing, shop } of alikePairs(unmatched, free, likeness)) {
      if (matches.has(listing) || taken.has(shop)) continue;
      if (!isComplete && hasOtherId(listing, shop)) continue;
      matches.set(listing, { shop });
      taken.add(shop);
    }
  }

  const formerly = formerShopFinder(stored);
  for (const listing of listings.filter((one) => !matches.has(one))) {
    const shop = formerly(listing);
    if (shop) matches.set(listing, { shop, isOutdated: true });
  }
  return matches;
}

function matchByIds(listings: readonly Listing[], stored: StoredCity): Map<Listing, Match> {
  const shopsById = new Map(stored.shops.map((shop) => [shop.id, shop]));
  const linksById = new Map(stored.links.map((link) => [link.sourceId, link]));
  const matches = new Map<Listing, Match>();

  for (const listing of listings) {
    const link = linksById.get(listing.sourceId ?? "");
    const shop = shopsById.get(link?.shopId ?? "");
    if (!link || !shop) continue;
    const known = { ...shop.values, ...link.lastSeen };
    const isCoincidence =
      listing.source === "IMPORT" &&
      metersBetween(listing.coordinates, known.coordinates) > COINCIDENCE_METERS &&
      !haveSimilarNames(listing, known);
    if (!isCoincidence) matches.set(listing, { shop, link });
  }
  return matches;
}

/** Without this, a file that has no ids would bring back every duplicate and every old name. */
function formerShopFinder(stored: StoredCity): (listing: Listing) => StoredShop | undefined {
  const formers = stored.links.flatMap(({ sourceId, shopId, lastSeen: { name, coordinates } }) =>
    namespaceOf(sourceId) === FORMER && name && coordinates ? { shopId, name, coordinates } : [],
  );
  return (listing) => {
    const former = formers.find(
      (one) =>
        metersBetween(one.coordinates, listing.coordinates) <= SAME_SPOT_METERS &&
        haveSimilarNames(one, listing),
    );
    return former && stored.shops.find((shop) => shop.id === former.shopId);
  };
}

/** If a source already has an id for a shop, a new id from it is another branch. */
function otherIdTest(links: StoredCity["links"]): (listing: Listing, shop: StoredShop) => boolean {
  const knownIds = new Set(links.map((link) => link.sourceId));
  const linked = new Set(links.map((link) => `${namespaceOf(link.sourceId)} ${link.shopId}`));
  return ({ sourceId }, shop) =>
    sourceId !== undefined &&
    !knownIds.has(sourceId) &&
    linked.has(`${namespaceOf(sourceId)} ${shop.id}`);
}

/** The closest first. */
function alikePairs(
  listings: readonly Listing[],
  shops: readonly StoredShop[],
  { labelsOf, confirms, meters }: Likeness,
): { listing: Listing; shop: StoredShop }[] {
  if (shops.length === 0) return [];
  const near = indexByPlace(shops, ({ values }) => ({
    coordinates: values.coordinates,
    labels: labelsOf(values),
  }));

  return listings
    .flatMap((listing) =>
      near({ coordinates: listing.coordinates, labels: labelsOf(listing) }).flatMap((shop) => {
        const isApproximate = listing.source === "STARTER" || !shop.verified;
        const distance = metersBetween(listing.coordinates, shop.values.coordinates);
        if (distance > (isApproximate ? meters.approximate : meters.precise)) return [];
        return confirms && !confirms(listing, shop.values) ? [] : { listing, shop, distance };
      }),
    )
    .sort((one, other) => one.distance - other.distance);
}

function haveSimilarNames(one: Description, other: Description): boolean {
  return keysOf(one.name).some((a) => keysOf(other.name).some((b) => isSimilarName(a, b)));
}

const nameKeys = new WeakMap<LocalText, NameKey[]>();

function keysOf(name: LocalText): NameKey[] {
  const keys = nameKeys.get(name) ?? [...new Set(Object.values(name))].map(nameKey);
  nameKeys.set(name, keys);
  return keys;
}
