import { isLikelyDuplicate } from "#server/domain/cafes/duplicates.ts";
import { type Coordinates, metersBetween } from "#server/domain/cafes/geo.ts";
import type { ShopFeature } from "#server/domain/cafes/shops.ts";
import type { ShopSummary } from "#web/features/cafes/listing/shop-summary.ts";
import type { TypedPoint } from "#web/ui/map/typed-point.ts";

/** The suggestion form's fields, as typed. */
export interface Draft extends TypedPoint {
  readonly name: string;
  readonly localAddress: string;
  readonly englishAddress: string;
  readonly openingHours: string;
  readonly features: readonly ShopFeature[];
}

export const EMPTY_DRAFT: Draft = {
  name: "",
  localAddress: "",
  englishAddress: "",
  latitude: "",
  longitude: "",
  openingHours: "",
  features: [],
};

/** Listed shops that may be the one being suggested: like-named and close, or at the very spot. */
export function likelyDuplicates(
  name: string,
  point: Coordinates,
  shops: readonly ShopSummary[],
): ShopSummary[] {
  return shops.filter((shop) =>
    isLikelyDuplicate(
      [name],
      [shop.name, shop.englishName, shop.localName],
      metersBetween(point, shop.coordinates),
    ),
  );
}
