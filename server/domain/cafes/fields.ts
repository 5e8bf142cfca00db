/** A shop's own values: what an admin edits and an import brings. */
import { type FieldName, fieldNames } from "#server/domain/field-table.ts";
import type { LocalText } from "#server/domain/locales.ts";
import type { BrandId } from "./brands/brands.ts";
import type { Coordinates } from "./geo.ts";
import { type KnownFeatures, MAIN_DRINKS, PRICE_RANGES, SHOP_STATES, SHOP_TYPES } from "./shops.ts";

/** Lengths are in code points. A `description` is the API's. */
type Field =
  | { kind: "localText"; maxLength: number; description: string; required?: true }
  | PlainField
  | { kind: "hours"; maxLength: number }
  | { kind: "choice"; options: readonly string[]; required?: true }
  | { kind: "brand" | "features" | "point" };

/** One line that is stored and served as it is. */
export interface PlainField {
  kind: "text";
  maxLength: number;
  format?: "url";
  description: string;
  /** An import takes the first of these that OpenStreetMap has. */
  osmTags: readonly [string, ...string[]];
}

/**
 * Validation, storage, edits, merges, imports, the API and the GeoJSON download follow this table.
 * A field's column is its name in snake case.
 */
export const SHOP_FIELDS = {
  name: { kind: "localText", maxLength: 200, required: true, description: "Its name." },
  address: { kind: "localText", maxLength: 300, description: "Its street address." },
  district: { kind: "localText", maxLength: 100, description: "Its neighborhood." },
  description: { kind: "localText", maxLength: 1000, description: "A few words." },
  coordinates: { kind: "point" },
  brandId: { kind: "brand" },
  type: { kind: "choice", options: SHOP_TYPES, required: true },
  state: { kind: "choice", options: SHOP_STATES, required: true },
  priceRange: { kind: "choice", options: PRICE_RANGES },
  mainDrink: { kind: "choice", options: MAIN_DRINKS },
  features: { kind: "features" },
  openingHours: { kind: "hours", maxLength: 500 },
  website: {
    kind: "text",
    maxLength: 500,
    format: "url",
    description: "An http(s) address.",
    osmTags: ["website", "contact_website", "url"],
  },
} as const satisfies Record<string, Field>;

export type ShopField<Pattern = unknown> = FieldName<typeof SHOP_FIELDS, Pattern>;

export const SHOP_FIELD_NAMES = fieldNames(SHOP_FIELDS);
export const LOCAL_TEXT_FIELDS = fieldNames(SHOP_FIELDS, { kind: "localText" });
export const PLAIN_FIELDS = fieldNames(SHOP_FIELDS, { kind: "text" });
export const CHOICE_FIELDS = fieldNames(SHOP_FIELDS, { kind: "choice" });

type ValueOf<One extends Field> = {
  localText: LocalText;
  text: string | null;
  hours: string | null;
  choice: One extends { options: readonly (infer Option)[] }
    ? Option | (One extends { required: true } ? never : null)
    : never;
  brand: BrandId;
  features: KnownFeatures;
  point: Coordinates;
}[One["kind"]];

export type ShopValues = { readonly [Name in ShopField]: ValueOf<(typeof SHOP_FIELDS)[Name]> };
