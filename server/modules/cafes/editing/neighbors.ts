import { DUPLICATE_METERS, isLikelyDuplicate } from "#server/domain/cafes/duplicates.ts";
import { metersBetween } from "#server/domain/cafes/geo.ts";
import type { Shop } from "#server/modules/cafes/shops/shop.ts";

const MOST_NEIGHBORS = 6;

export interface Neighbor {
  readonly shop: Shop;
  readonly meters: number;
  readonly isLikelyDuplicate: boolean;
}

/** The shops around a place: its likely duplicates first, then the nearest. */
export function neighborsOf(
  place: Pick<Shop, "name" | "coordinates">,
  shops: readonly Shop[],
): Neighbor[] {
  const names = Object.values(place.name);
  return shops
    .flatMap((shop) => {
      const meters = Math.round(metersBetween(place.coordinates, shop.coordinates));
      if (meters > DUPLICATE_METERS) return [];
      const isLikely = isLikelyDuplicate(names, Object.values(shop.name), meters);
      return { shop, meters, isLikelyDuplicate: isLikely };
    })
    .sort(
      (a, b) => Number(b.isLikelyDuplicate) - Number(a.isLikelyDuplicate) || a.meters - b.meters,
    )
    .slice(0, MOST_NEIGHBORS);
}
