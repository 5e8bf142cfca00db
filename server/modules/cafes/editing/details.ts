import { isBrandId } from "#server/domain/cafes/brands/brands.ts";
import { chainAmong } from "#server/domain/cafes/brands/chains.ts";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import { type ShopDetails, TEXT_LANGUAGES, type TextDraft } from "#server/domain/cafes/details.ts";
import {
  CHOICE_FIELDS,
  LOCAL_TEXT_FIELDS,
  PLAIN_FIELDS,
  type ShopValues,
} from "#server/domain/cafes/fields.ts";
import { oneLine, withLanguages } from "#server/domain/cafes/text.ts";
import { recordOf } from "#server/domain/field-table.ts";
import { LOCALES, type LocalText } from "#server/domain/locales.ts";
import { tidy } from "#server/domain/validation.ts";
import { toOsmSyntax } from "#server/modules/cafes/hours/service.ts";
import { newValues } from "#server/modules/cafes/records/values.ts";

/** Details as they are stored. Where they name no brand, the shop's name may reveal one. */
export function valuesOf(details: ShopDetails, city: City): ShopValues {
  const name = textOf(details.name);
  const { longitude, latitude } = details.coordinates;
  const chain = isBrandId(details.brandId)
    ? undefined
    : chainAmong(Object.values(name), city.countryCode);
  const usual = newValues({
    name,
    coordinates: { longitude, latitude },
    brandId: isBrandId(details.brandId) ? details.brandId : (chain?.brandId ?? "independent"),
    mainDrink: chain?.mainDrink === "TEA" ? "TEA" : null,
  });
  const hours = oneLine(tidy(details.openingHours), "; ");

  return {
    ...usual,
    ...recordOf(LOCAL_TEXT_FIELDS, (field) => textOf(details[field])),
    ...recordOf(PLAIN_FIELDS, (field) => tidy(details[field]) || null),
    ...Object.fromEntries(CHOICE_FIELDS.map((field) => [field, details[field] ?? usual[field]])),
    features: Object.fromEntries([
      ...(details.absentFeatures ?? []).map((feature) => [feature, false] as const),
      ...(details.features ?? []).map((feature) => [feature, true] as const),
    ]),
    openingHours: hours === "" ? null : (toOsmSyntax(hours) ?? hours),
  };
}

/** What a client that sends no `mainDrink` is too old to know of, and must not erase. */
const LATER_FEATURES = ["QUIET", "STEP_FREE", "FILTER_COFFEE", "BEANS_FOR_SALE"] as const;

export function withDetails(before: ShopValues, details: ShopDetails, city: City): ShopValues {
  const given = valuesOf({ mainDrink: before.mainDrink, ...details }, city);
  const unknown = details.mainDrink === undefined ? LATER_FEATURES : [];
  const kept = unknown.filter((feature) => feature in before.features);
  const features = { ...recordOf(kept, (feature) => before.features[feature]), ...given.features };
  return withCopiesUpdated(before, { ...given, features }, city);
}

/**
 * A local text is also filed under its language. Where an edit changes the local text and leaves
 * such a copy as it was, the copy follows, or that language's readers would keep the wrong one.
 */
export function withCopiesUpdated(before: ShopValues, after: ShopValues, city: City): ShopValues {
  const texts = recordOf(LOCAL_TEXT_FIELDS, (field): LocalText => {
    const [was, is] = [before[field], after[field]];
    if (was.local === undefined || is.local === undefined || was.local === is.local) return is;
    const [old, fresh] = [was.local, is.local].map((local) => withLanguages({ local }, city));
    const entries = LOCALES.flatMap((locale) => {
      const text = is[locale];
      if (text === undefined) return [];
      if (text === old?.[locale]) return fresh?.[locale] ? [[locale, fresh[locale]]] : [];
      return [[locale, text === was.local ? is.local : text]];
    });
    return { local: is.local, ...(Object.fromEntries(entries) as LocalText) };
  });
  return { ...after, ...texts };
}

export function textOf(draft: TextDraft | null | undefined): LocalText {
  const entries = TEXT_LANGUAGES.map((language) => [language, tidy(draft?.[language])] as const);
  return Object.fromEntries(entries.filter(([, text]) => text !== ""));
}
