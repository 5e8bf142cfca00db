import { DEFAULT_LOCALE, isLocale, type LocalText, pickText } from "#server/domain/locales.ts";
import type { Box, Coordinates } from "#server/domain/cafes/geo.ts";

/** Where a city is. */
export interface CityArea {
  /** Its center. */
  readonly coordinates: Coordinates;
  /** A shop belongs to the city when it is inside the box, and in the city's country. */
  readonly box: Box;
}

/** What an admin may say of a city. */
export interface CityDetails extends CityArea {
  readonly name: LocalText & { readonly en: string };
  /** ISO 3166-1 alpha-2. A territory with a code of its own, such as Hong Kong, goes by that. */
  readonly countryCode: string;
  /** The ISO 639 code of the language of its street signs. */
  readonly language: string;
  readonly timezone: string;
  /** The part of the country whose public holidays it keeps. Null for the national ones alone. */
  readonly holidayRegion: string | null;
  readonly isHidden: boolean;
}

export type CityInCountry = CityArea & Pick<CityDetails, "countryCode">;

export interface City extends CityDetails {
  readonly id: string;
}

/** A text as it is written in the city, or else as near to that as we have it. */
export function localText(text: LocalText, { language }: City): string | undefined {
  return text.local ?? pickText(text, isLocale(language) ? language : DEFAULT_LOCALE);
}

/** Up to this many cities are listed in the menu. The rest are found by search. */
export const MENU_CITIES = 12;
