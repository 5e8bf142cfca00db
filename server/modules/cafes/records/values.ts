import type { BrandId } from "#server/domain/cafes/brands.ts";
import type { Coordinates } from "#server/domain/cafes/geo.ts";
import type { KnownFeatures, PriceRange, ShopState, ShopType } from "#server/domain/cafes/shops.ts";
import type { LocalText } from "#server/domain/locales.ts";

export interface ShopValues {
  readonly name: LocalText;
  readonly address: LocalText;
  readonly district: LocalText;
  readonly description: LocalText;
  readonly features: KnownFeatures;
  readonly coordinates: Coordinates;
  readonly brandId: BrandId;
  readonly type: ShopType;
  readonly state: ShopState;
  readonly priceRange: PriceRange | null;
  readonly openingHours: string | null;
  readonly website: string | null;
}

/** What a source says of a shop. */
export type Claims = Partial<ShopValues> & Pick<ShopValues, "name" | "coordinates">;

export function newValues(claims: Claims): ShopValues {
  const brandId = claims.brandId ?? "independent";
  return {
    address: {},
    district: {},
    description: {},
    features: {},
    brandId,
    type: brandId === "independent" ? "CAFE" : "CHAIN",
    state: "OPERATING",
    priceRange: null,
    openingHours: null,
    website: null,
    ...claims,
  };
}
