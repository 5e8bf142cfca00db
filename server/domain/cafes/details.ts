/** What an admin may say of a shop, and the rules that it must meet. */
import type { City } from "./cities.ts";
import { boxContains, type Coordinates } from "./geo.ts";
import { LOCALES } from "#server/domain/locales.ts";
import type { PriceRange, ShopFeature, ShopState, ShopType } from "./shops.ts";
import {
  checkText,
  type FieldError,
  fieldErrorsOf,
  tidy,
  type Verdict,
} from "#server/domain/validation.ts";

/** In code points. */
export const SHOP_MAX_LENGTHS = {
  name: 200,
  address: 300,
  district: 100,
  description: 1000,
  openingHours: 500,
  website: 500,
} as const;

const SHOP_TEXTS = ["name", "address", "district", "description"] as const;
export type ShopText = (typeof SHOP_TEXTS)[number];

export const TEXT_LANGUAGES = ["local", ...LOCALES] as const;
export type TextLanguage = (typeof TEXT_LANGUAGES)[number];

/** A language that is null, empty or left out has no text. */
export type TextDraft = Readonly<Partial<Record<TextLanguage, string | null>>>;

export interface ShopDetails extends Readonly<Partial<Record<ShopText, TextDraft | null>>> {
  readonly coordinates: Coordinates;
  readonly brandId?: string | null;
  readonly type?: ShopType | null;
  readonly state?: ShopState | null;
  readonly priceRange?: PriceRange | null;
  readonly features?: readonly ShopFeature[] | null;
  readonly absentFeatures?: readonly ShopFeature[] | null;
  readonly openingHours?: string | null;
  readonly website?: string | null;
}

export function checkShopDetails(city: City, details: ShopDetails): FieldError[] {
  const textErrors = SHOP_TEXTS.flatMap((field) =>
    TEXT_LANGUAGES.flatMap((language) => {
      const rule = { maxLength: SHOP_MAX_LENGTHS[field], optional: true };
      const code = checkText(details[field]?.[language], rule);
      return code ? { path: [field, language], code } : [];
    }),
  );
  const isNamed = TEXT_LANGUAGES.some((language) => tidy(details.name?.[language]) !== "");
  return [
    ...textErrors,
    ...fieldErrorsOf({
      name: isNamed ? undefined : "REQUIRED",
      coordinates: boxContains(city.box, details.coordinates) ? undefined : "OUTSIDE_CITY",
      openingHours: checkText(details.openingHours, {
        maxLength: SHOP_MAX_LENGTHS.openingHours,
        optional: true,
        multiline: true,
      }),
      website: checkWebsite(tidy(details.website)),
    }),
  ];
}

function checkWebsite(address: string): Verdict {
  if (address === "") return undefined;
  const verdict = checkText(address, { maxLength: SHOP_MAX_LENGTHS.website });
  return (
    verdict ?? (/^https?:\/\/[^\s/?#@]+([/?#]\S*)?$/i.test(address) ? undefined : "INVALID_URL")
  );
}
