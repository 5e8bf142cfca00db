import type { BrandId } from "#server/domain/cafes/brands/brands.ts";
import {
  LOCAL_TEXT_FIELDS,
  PLAIN_FIELDS,
  SHOP_FIELD_NAMES,
  type ShopField,
  type ShopValues,
} from "#server/domain/cafes/fields.ts";
import { recordOf } from "#server/domain/field-table.ts";

/** What a source says of a shop. */
export type Claims = Partial<ShopValues> & Pick<ShopValues, "name" | "coordinates">;

/** Claims, with the hours as they were written if `openingHours` is our reading of them. */
export type Said = Partial<Claims> & { readonly writtenHours?: string };

/** A field whose entries, one a language or a feature, are edited and imported one by one. */
type Group = ShopField<{ kind: "localText" | "features" }>;

export const GROUPS: readonly Group[] = [...LOCAL_TEXT_FIELDS, "features"];

export function isGroup(name: string): name is Group {
  return GROUPS.some((group) => group === name);
}

/** `valueOf` must give each field a value of that field's own type. */
export function buildValues(valueOf: (name: ShopField) => unknown): ShopValues {
  return recordOf(SHOP_FIELD_NAMES, valueOf) as ShopValues;
}

/** What a shop is taken to be where nothing says otherwise. */
export function assumedOf(
  brandId: BrandId = "independent",
): Pick<ShopValues, "brandId" | "type" | "state"> {
  return {
    brandId: "independent",
    type: brandId === "independent" ? "CAFE" : "CHAIN",
    state: "OPERATING",
  };
}

export function newValues(claims: Claims): ShopValues {
  return {
    ...recordOf(GROUPS, () => ({})),
    ...recordOf(PLAIN_FIELDS, () => null),
    ...assumedOf(claims.brandId),
    priceRange: null,
    mainDrink: null,
    openingHours: null,
    ...claims,
  };
}
