/** What an admin may say of a shop, and the rules that it must meet. */
import { recordOf } from "#server/domain/field-table.ts";
import { LOCALES } from "#server/domain/locales.ts";
import {
  checkText,
  type FieldError,
  fieldErrorsOf,
  tidy,
  type Verdict,
} from "#server/domain/validation.ts";
import { isBrandId } from "./brands/brands.ts";
import type { CityArea } from "./cities/cities.ts";
import {
  LOCAL_TEXT_FIELDS,
  PLAIN_FIELDS,
  type PlainField,
  SHOP_FIELDS,
  type ShopField,
  type ShopValues,
} from "./fields.ts";
import { boxContains } from "./geo.ts";
import type { ShopFeature } from "./shops.ts";

export const SHOP_MAX_LENGTHS = recordOf(
  [...LOCAL_TEXT_FIELDS, ...PLAIN_FIELDS, "openingHours"],
  (name) => SHOP_FIELDS[name].maxLength,
);

export const TEXT_LANGUAGES = ["local", ...LOCALES] as const;
export type TextLanguage = (typeof TEXT_LANGUAGES)[number];

/** A language that is null, empty or left out has no text. */
export type TextDraft = Readonly<Partial<Record<TextLanguage, string | null>>>;

type Drafts = Record<ShopField<{ kind: "localText" }>, TextDraft> &
  Record<ShopField<{ kind: "text" | "hours" | "brand" }>, string> &
  Pick<ShopValues, ShopField<{ kind: "choice" }>> &
  Record<"features" | "absentFeatures", readonly ShopFeature[]>;

export type ShopDetails = Pick<ShopValues, "coordinates"> & {
  readonly [Name in keyof Drafts]?: Drafts[Name] | null;
};

const WEB_ADDRESS = /^https?:\/\/[^\s/?#@]+([/?#]\S*)?$/i;

export function checkShopDetails(city: Pick<CityArea, "box">, details: ShopDetails): FieldError[] {
  const textErrors = LOCAL_TEXT_FIELDS.flatMap((name) =>
    TEXT_LANGUAGES.flatMap((language) => {
      const code = checkText(details[name]?.[language], { ...SHOP_FIELDS[name], optional: true });
      return code ? { path: [name, language], code } : [];
    }),
  );
  const isNamed = TEXT_LANGUAGES.some((language) => tidy(details.name?.[language]) !== "");
  const hoursRule = { ...SHOP_FIELDS.openingHours, optional: true, multiline: true };
  return [
    ...textErrors,
    ...fieldErrorsOf({
      name: isNamed ? undefined : "REQUIRED",
      coordinates: boxContains(city.box, details.coordinates) ? undefined : "OUTSIDE_CITY",
      openingHours: checkText(details.openingHours, hoursRule),
      ...recordOf(PLAIN_FIELDS, (name) => checkPlain(tidy(details[name]), SHOP_FIELDS[name])),
      brandId: details.brandId == null || isBrandId(details.brandId) ? undefined : "UNKNOWN_VALUE",
    }),
  ];
}

function checkPlain(text: string, { maxLength, format }: PlainField): Verdict {
  if (text === "") return undefined;
  const isMalformed = format === "url" && !WEB_ADDRESS.test(text);
  return checkText(text, { maxLength }) ?? (isMalformed ? "INVALID_URL" : undefined);
}
