import { isBrandId } from "#server/domain/cafes/brands/brands.ts";
import { TEXT_LANGUAGES, type TextDraft } from "#server/domain/cafes/details.ts";
import {
  LOCAL_TEXT_FIELDS,
  PLAIN_FIELDS,
  type ShopField,
  type ShopValues,
} from "#server/domain/cafes/fields.ts";
import {
  type MainDrink,
  type PriceRange,
  SHOP_FEATURES,
  type ShopFeature,
} from "#server/domain/cafes/shops.ts";
import { recordOf } from "#server/domain/field-table.ts";
import type { ShopDetailsInput } from "#web/lib/api/schema.generated.ts";
import { coordinatesOf, type TypedPoint } from "#web/ui/map/typed-point.ts";
import type { OwnDetailsFragment, TextsFragment } from "./shop-form.generated.ts";

export const FEATURE_ANSWERS = ["unknown", "yes", "no"] as const;

/** The form's values, as typed. A text has a key for each language that has a box. */
export interface ShopFields
  extends
    TypedPoint,
    Record<ShopField<{ kind: "localText" }>, TextDraft>,
    Record<ShopField<{ kind: "text" | "hours" }>, string>,
    Pick<ShopValues, "brandId" | "type" | "state"> {
  readonly priceRange: PriceRange | "";
  readonly mainDrink: MainDrink | "";
  /** One of `FEATURE_ANSWERS` for each. */
  readonly features: Record<ShopFeature, string>;
}

/** Outside every city, so coordinates that cannot be read fail the check. */
const NOWHERE = { longitude: 0, latitude: 0 };

export function fieldsOf(details: OwnDetailsFragment): ShopFields {
  return {
    ...recordOf(LOCAL_TEXT_FIELDS, (name) => textOf(details[name])),
    ...recordOf(PLAIN_FIELDS, (name) => details[name] ?? ""),
    latitude: String(details.coordinates.latitude),
    longitude: String(details.coordinates.longitude),
    brandId: isBrandId(details.brandId) ? details.brandId : "other-chain",
    type: details.type,
    state: details.state,
    priceRange: details.priceRange ?? "",
    mainDrink: details.mainDrink ?? "",
    features: recordOf(SHOP_FEATURES, (feature) => {
      if (details.features.includes(feature)) return "yes";
      return details.absentFeatures.includes(feature) ? "no" : "unknown";
    }),
    openingHours: details.openingHours ?? "",
  };
}

export function detailsOf(fields: ShopFields): ShopDetailsInput {
  const { latitude, longitude, features, priceRange, mainDrink, ...rest } = fields;
  return {
    ...rest,
    coordinates: coordinatesOf({ latitude, longitude }) ?? NOWHERE,
    priceRange: priceRange || null,
    mainDrink: mainDrink || null,
    features: SHOP_FEATURES.filter((feature) => features[feature] === "yes"),
    absentFeatures: SHOP_FEATURES.filter((feature) => features[feature] === "no"),
  };
}

function textOf(texts: TextsFragment): TextDraft {
  const written = TEXT_LANGUAGES.filter((language) => texts[language] !== null);
  return Object.fromEntries(written.map((language) => [language, texts[language]]));
}

/** The name of the draft that edits a shop. */
export function shopDraftName(shopId: string): string {
  return `shop.${shopId}`;
}
