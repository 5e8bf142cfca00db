import { type Coordinates, metersBetween } from "#server/domain/cafes/geo.ts";
import { filterShops, isTrading } from "#server/domain/cafes/filter.ts";
import type { OpeningOf } from "#web/features/cafes/hours/use-openings.ts";
import type { ShopSummary } from "#web/features/cafes/listing/shop-summary.ts";
import type { Filters, Sort } from "./criteria.ts";

export function matchingShops(
  shops: readonly ShopSummary[],
  filters: Filters,
  openingOf: OpeningOf | undefined,
): ShopSummary[] {
  const isOpen = (shop: ShopSummary): boolean =>
    isTrading(shop.state) && openingOf?.(shop.openingHours).status === "OPEN";
  const found = filterShops(shops, filters);
  return filters.open === null ? found : found.filter(isOpen);
}

/** The shops come in the order of their names, which also settles ties. */
export function sortedShops(
  shops: readonly ShopSummary[],
  sort: Sort,
  position: Coordinates | undefined,
): readonly ShopSummary[] {
  if (sort === "rating") {
    // Members' own ratings count for more than an equal typical one.
    return shops.toSorted(
      (a, b) => (b.rating ?? 0) - (a.rating ?? 0) || b.ratingCount - a.ratingCount,
    );
  }
  if (sort === "name" || !position) return shops;
  return shops
    .map((shop) => ({ shop, meters: metersBetween(position, shop.coordinates) }))
    .sort((a, b) => a.meters - b.meters)
    .map(({ shop }) => shop);
}
