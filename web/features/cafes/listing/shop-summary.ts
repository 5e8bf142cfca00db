import { type BrandId, isBrandId } from "#server/domain/cafes/brands/brands.ts";
import type { Coordinates } from "#server/domain/cafes/geo.ts";
import type { Locale } from "#server/domain/locales.ts";
import type { ShopSummaryFragment } from "./shop-summary.generated.ts";

export interface ShopSummary extends ShopSummaryFragment {
  readonly brandId: BrandId;
}

export type RatedShop = Pick<ShopSummary, "id" | "rating" | "ratingCount" | "score" | "typical">;

export function toSummary<Shop extends ShopSummaryFragment>(shop: Shop): Shop & ShopSummary {
  return { ...shop, brandId: isBrandId(shop.brand.id) ? shop.brand.id : "other-chain" };
}

/** In English, the English name. Otherwise the local name, then the English one if it differs. */
export function namesOf(shop: ShopSummary, locale: Locale): [main: string, second?: string] {
  if (locale === "en") return [shop.name];
  const local = shop.name === shop.englishName ? shop.localName : shop.name;
  const isSame = local.toLowerCase() === shop.englishName.toLowerCase();
  return isSame ? [shop.name] : [local, shop.englishName];
}

/** Opens the reader's maps app where there is one, and otherwise a web page. */
export function directionsUrl({ latitude, longitude }: Coordinates): string {
  return `https://www.google.com/maps/dir/?api=1&destination=${latitude},${longitude}`;
}
