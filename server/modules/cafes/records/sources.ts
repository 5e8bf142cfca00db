/** Where each of a shop's values comes from, and how old it is. */
import type { ShopValues } from "#server/domain/cafes/fields.ts";
import type { ShopSource } from "#server/domain/cafes/shops.ts";
import { statedByPath } from "./edits.ts";

export interface ValueSource {
  readonly source: ShopSource | "ADMIN";
  /** YYYY-MM-DD. */
  readonly date: string;
}

export interface Sourced {
  readonly values: ShopValues;
  readonly source: ShopSource;
  /** YYYY-MM-DD. */
  readonly sourceDate: string;
  /** By path, for the values whose source or date is not the shop's. Null if there are none. */
  readonly ownSources: Readonly<Record<string, ValueSource>> | null;
  /** The values that an admin has set, which no source or member may change: `state`, `name.fr`. */
  readonly edited: readonly string[];
}

export function sourcesByPath(shop: Sourced): Map<string, ValueSource> {
  const usual = { source: shop.source, date: shop.sourceDate };
  const sources = new Map<string, ValueSource>();
  for (const path of statedByPath(shop.values).keys()) sources.set(path, usual);
  for (const [path, own] of Object.entries(shop.ownSources ?? {})) sources.set(path, own);
  return sources;
}

/**
 * The shop with these sources for its values. Its own is the strongest of them, except that
 * OpenStreetMap, which is owed its credit, gives way to no other.
 */
export function withSources<Shop extends Sourced>(
  shop: Shop,
  sources: ReadonlyMap<string, ValueSource>,
): Shop {
  const stated = statedByPath(shop.values);
  const entries = [...sources].filter(([path]) => stated.has(path) || shop.edited.includes(path));

  const standing = entries.find(([, { source }]) => source === shop.source)?.[1];
  let main = { source: shop.source, date: standing?.date ?? shop.sourceDate };
  for (const [, { source, date }] of entries) {
    if (source === "ADMIN") continue;
    const credit = Number(source === "OPENSTREETMAP") - Number(main.source === "OPENSTREETMAP");
    if ((credit || compareSources({ source, date }, main)) > 0) main = { source, date };
  }
  const own = entries.filter(
    ([, { source, date }]) => source !== main.source || date !== main.date,
  );
  const ownSources = own.length > 0 ? Object.fromEntries(own) : null;
  return { ...shop, source: main.source, sourceDate: main.date, ownSources };
}

/** The starter catalogue's estimates, and edits that have been released, yield to a source of any date. */
export function isProvisional({ source }: ValueSource): boolean {
  return source === "STARTER" || source === "ADMIN";
}

/** Positive if the first is the stronger: it is newer, or is OpenStreetMap on the same day. */
export function compareSources(one: ValueSource, other: ValueSource): number {
  return (
    Number(isProvisional(other)) - Number(isProvisional(one)) ||
    Number(one.date > other.date) - Number(one.date < other.date) ||
    Number(one.source === "OPENSTREETMAP") - Number(other.source === "OPENSTREETMAP")
  );
}
