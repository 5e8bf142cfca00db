import { isBrandId } from "#server/domain/cafes/brands.ts";
import { chainAmong } from "#server/domain/cafes/chains.ts";
import type { City } from "#server/domain/cafes/cities.ts";
import {
  checkShopDetails,
  type ShopDetails,
  TEXT_LANGUAGES,
  type TextDraft,
} from "#server/domain/cafes/details.ts";
import { oneLine } from "#server/domain/cafes/text.ts";
import type { LocalText } from "#server/domain/locales.ts";
import { fieldErrorsOf, tidy } from "#server/domain/validation.ts";
import { toOsmSyntax } from "#server/modules/cafes/hours/service.ts";
import { newValues, type ShopValues } from "#server/modules/cafes/records/values.ts";
import { refuseInvalid } from "#server/platform/user-error.ts";

export function refuseInvalidDetails(city: City, details: ShopDetails): void {
  const { brandId } = details;
  refuseInvalid([
    ...checkShopDetails(city, details),
    ...fieldErrorsOf({
      brandId: brandId == null || isBrandId(brandId) ? undefined : "UNKNOWN_VALUE",
    }),
  ]);
}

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
    address: textOf(details.address),
    district: textOf(details.district),
    description: textOf(details.description),
    type: details.type ?? usual.type,
    state: details.state ?? usual.state,
    priceRange: details.priceRange ?? null,
    features: Object.fromEntries([
      ...(details.absentFeatures ?? []).map((feature) => [feature, false] as const),
      ...(details.features ?? []).map((feature) => [feature, true] as const),
    ]),
    openingHours: hours === "" ? null : (toOsmSyntax(hours) ?? hours),
    website: tidy(details.website) || null,
  };
}

export function textOf(draft: TextDraft | null | undefined): LocalText {
  const entries = TEXT_LANGUAGES.map((language) => [language, tidy(draft?.[language])] as const);
  return Object.fromEntries(entries.filter(([, text]) => text !== ""));
}
