import { isBrandId } from "#server/domain/cafes/brands.ts";
import { chainAmong } from "#server/domain/cafes/chains.ts";
import { type ShopDetails, TEXT_LANGUAGES, type TextDraft } from "#server/domain/cafes/details.ts";
import {
  CHOICE_FIELDS,
  LOCAL_TEXT_FIELDS,
  PLAIN_FIELDS,
  type ShopValues,
} from "#server/domain/cafes/fields.ts";
import { oneLine } from "#server/domain/cafes/text.ts";
import { recordOf } from "#server/domain/field-table.ts";
import type { LocalText } from "#server/domain/locales.ts";
import { tidy } from "#server/domain/validation.ts";
import { toOsmSyntax } from "#server/modules/cafes/hours/service.ts";
import { newValues } from "#server/modules/cafes/records/values.ts";

/** Details as they are stored. Where they name no brand, the shop's name may reveal one. */
export function valuesOf(details: ShopDetails): ShopValues {
  const name = textOf(details.name);
  const { longitude, latitude } = details.coordinates;
  const brandId = isBrandId(details.brandId) ? details.brandId : chainAmong(Object.values(name));
  const usual = newValues({
    name,
    coordinates: { longitude, latitude },
    brandId: brandId ?? "independent",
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

export function textOf(draft: TextDraft | null | undefined): LocalText {
  const entries = TEXT_LANGUAGES.map((language) => [language, tidy(draft?.[language])] as const);
  return Object.fromEntries(entries.filter(([, text]) => text !== ""));
}
