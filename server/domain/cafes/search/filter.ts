/** The map page's filter. The API's `shops` says the same in SQL, and a test compares the two. */
import { type Box, boxContains, type Coordinates } from "#server/domain/cafes/geo.ts";
import { shopTermsOf } from "./search.ts";
import type { PriceRange, ShopFeature, ShopState, ShopType } from "#server/domain/cafes/shops.ts";

export interface FilterableShop {
  /** Every language's name, address and description, folded. */
  readonly searchText: string;
  readonly brandId: string;
  readonly type: ShopType;
  readonly priceRange: PriceRange | null;
  readonly features: readonly ShopFeature[];
  readonly rating: number | null;
  readonly servesCoffee: boolean;
  readonly coordinates: Coordinates;
}

/** A criterion that is absent or empty lets every shop through. */
export interface ShopFilter {
  readonly search?: string | null;
  readonly brands?: readonly string[] | null;
  readonly types?: readonly ShopType[] | null;
  readonly priceRanges?: readonly PriceRange[] | null;
  /** A shop must have all of these. */
  readonly features?: readonly ShopFeature[] | null;
  readonly minRating?: number | null;
  readonly servesCoffee?: boolean | null;
  readonly within?: Box | null;
}

export function filterShops<Shop extends FilterableShop>(
  shops: readonly Shop[],
  filter: ShopFilter,
): Shop[] {
  const terms = shopTermsOf(filter.search ?? "");
  const features = [...new Set(filter.features)];
  const hasBrand = anyOf(filter.brands);
  const hasType = anyOf(filter.types);
  const hasPriceRange = anyOf<PriceRange | null>(filter.priceRanges);

  return shops.filter(
    (shop) =>
      hasBrand(shop.brandId) &&
      hasType(shop.type) &&
      hasPriceRange(shop.priceRange) &&
      features.every((feature) => shop.features.includes(feature)) &&
      (shop.rating ?? 0) >= (filter.minRating ?? 0) &&
      shop.servesCoffee === (filter.servesCoffee ?? shop.servesCoffee) &&
      (!filter.within || boxContains(filter.within, shop.coordinates)) &&
      terms.every(({ pattern }) => pattern.test(shop.searchText)),
  );
}

function anyOf<Value>(chosen: readonly Value[] | null | undefined): (value: Value) => boolean {
  const values = new Set(chosen);
  return (value) => values.size === 0 || values.has(value);
}

/** A shop that is not trading is closed, whatever its hours say. */
export function isTrading(state: ShopState): boolean {
  return state === "OPERATING" || state === "RESTRICTED";
}
