import type { BrandId } from "#server/domain/cafes/brands/brands.ts";
import type { ShopType } from "#server/domain/cafes/shops.ts";

interface MarkerColor {
  readonly fill: string;
  /** For the cup drawn on it. */
  readonly ink: string;
}

const LIGHT = "#fffcf6";
const DARK = "#2b1d16";

const BY_BRAND: Partial<Record<BrandId, MarkerColor>> = {
  starbucks: { fill: "#00704a", ink: LIGHT },
  noc: { fill: "#ffffff", ink: DARK },
};

const BY_TYPE: Record<ShopType, MarkerColor> = {
  SPECIALTY: { fill: "#6f4426", ink: LIGHT },
  CHAIN: { fill: "#d2691e", ink: LIGHT },
  ROASTERY: { fill: "#a0522d", ink: LIGHT },
  CAFE: { fill: "#d2b48c", ink: DARK },
};

export function markerColor(shop: { brandId: BrandId; type: ShopType }): MarkerColor {
  return BY_BRAND[shop.brandId] ?? BY_TYPE[shop.type];
}
