import type { City } from "./cities/cities.ts";
import { boxContains, type Coordinates } from "./geo.ts";
import type { ShopFeature } from "./shops.ts";
import { checkText, type FieldError, fieldErrorsOf, tidy } from "#server/domain/validation.ts";

export const SUGGESTION_MAX_LENGTHS = { name: 120, address: 300, openingHours: 500 } as const;

export interface SuggestionDraft {
  readonly name: string;
  readonly localAddress?: string | null;
  readonly englishAddress?: string | null;
  readonly coordinates: Coordinates;
  readonly features: readonly ShopFeature[];
  readonly openingHours: string;
}

/** Where the street signs are not in Latin letters, both addresses are needed; elsewhere, one. */
export function needsBothAddresses({ language }: Pick<City, "language">): boolean {
  return new Intl.Locale(language).maximize().script !== "Latn";
}

export function checkSuggestion(
  city: Pick<City, "box" | "language">,
  draft: SuggestionDraft,
): FieldError[] {
  const both = needsBothAddresses(city);
  const limits = SUGGESTION_MAX_LENGTHS;
  return fieldErrorsOf({
    name: checkText(draft.name, { maxLength: limits.name }),
    localAddress: checkText(draft.localAddress, {
      maxLength: limits.address,
      optional: !both && tidy(draft.englishAddress) !== "",
    }),
    englishAddress: checkText(draft.englishAddress, { maxLength: limits.address, optional: !both }),
    coordinates: boxContains(city.box, draft.coordinates) ? undefined : "OUTSIDE_CITY",
    features: draft.features.length > 0 ? undefined : "REQUIRED",
    openingHours: checkText(draft.openingHours, {
      maxLength: limits.openingHours,
      multiline: true,
    }),
  });
}
