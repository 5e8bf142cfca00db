/** What a source's listing says of a shop, and how that changes the shop's values. */
import { isDeepStrictEqual } from "node:util";
import type { LocalText } from "#server/domain/locales.ts";
import { toOsmSyntax } from "#server/modules/cafes/hours/service.ts";
import { type Claims, newValues, type ShopValues } from "#server/modules/cafes/records/values.ts";
import type { Listing } from "./listing.ts";

export function claimsOf(listing: Listing): Claims {
  const { name, address, district, description, features, coordinates } = listing;
  const { brandId, type, state, priceRange, website, openingHours: written } = listing;
  const openingHours = written && (toOsmSyntax(written) ?? written);
  const optional = { address, district, description, features, brandId, type, state };
  return { name, coordinates, ...defined({ ...optional, priceRange, website, openingHours }) };
}

/**
 * A three-way merge. Only what the source has changed since it was last seen is applied, so an
 * operator's edits and other sources' values survive; what it has dropped is dropped here too.
 */
export function mergeValues(ours: ShopValues, before: Partial<Claims>, now: Claims): ShopValues {
  const unstated = newValues({
    name: now.name,
    coordinates: now.coordinates,
    brandId: now.brandId,
  });

  function single<Key extends keyof ShopValues>(key: Key): ShopValues[Key] {
    const claimed: Partial<ShopValues> = now;
    return pick(ours[key], before[key], claimed[key]) ?? unstated[key];
  }

  return {
    name: mergeEntries(ours.name, before.name, now.name),
    address: mergeEntries(ours.address, before.address, now.address),
    district: mergeEntries(ours.district, before.district, now.district),
    description: mergeEntries(ours.description, before.description, now.description),
    features: mergeEntries(ours.features, before.features, now.features),
    coordinates: single("coordinates"),
    brandId: single("brandId"),
    type: single("type"),
    state: single("state"),
    priceRange: single("priceRange"),
    openingHours: single("openingHours"),
    website: single("website"),
  };
}

/**
 * A starter listing about to be confirmed. Its one wording of a name or an address gives way to the
 * source's, or some readers would go on seeing the unverified one. Its translations stay.
 */
export function yieldingTo(starter: ShopValues, claims: Claims): ShopValues {
  const text = (key: "name" | "address"): LocalText =>
    claims[key] && Object.keys(starter[key]).length === 1 ? {} : starter[key];
  return { ...starter, name: text("name"), address: text("address") };
}

function pick<Value>(ours: Value, before: unknown, now: Value | undefined): Value | undefined {
  if (isDeepStrictEqual(before, now)) return ours;
  if (now !== undefined) return now;
  return isDeepStrictEqual(before, ours) ? undefined : ours;
}

function mergeEntries<Entries extends Partial<Record<string, unknown>>>(
  ours: Entries,
  before: Entries | undefined,
  now: Entries | undefined,
): Entries {
  const keys = Object.keys({ ...ours, ...now });
  const merged = keys.map((key) => [key, pick(ours[key], before?.[key], now?.[key])] as const);
  return defined(Object.fromEntries(merged)) as Entries;
}

function defined<Entries extends object>(entries: Entries): Partial<Entries> {
  return Object.fromEntries(
    Object.entries(entries).filter(([, value]) => value !== undefined),
  ) as Partial<Entries>;
}
