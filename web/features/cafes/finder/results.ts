import { type Coordinates, metersBetween } from "#server/domain/cafes/geo.ts";
import { filterShops, isTrading } from "#server/domain/cafes/search/filter.ts";
import { scoreFromAfar } from "#server/domain/cafes/search/recommendation.ts";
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
  const found = filterShops(shops, { ...filters, servesCoffee: filters.withTea ? null : true });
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
  if (sort === "recommended" || (sort === "distance" && !position)) {
    return sortedBy(
      shops,
      ({ score, coordinates }) =>
        -scoreFromAfar(score, position ? metersBetween(position, coordinates) : 0),
    );
  }
  if (sort === "name" || !position) return shops;
  return sortedBy(shops, (shop) => metersBetween(position, shop.coordinates));
}

function sortedBy(
  shops: readonly ShopSummary[],
  valueOf: (shop: ShopSummary) => number,
): ShopSummary[] {
  return shops
    .map((shop) => ({ shop, value: valueOf(shop) }))
    .sort((a, b) => a.value - b.value)
    .map(({ shop }) => shop);
}
