import type { Box, Coordinates } from "./geo.ts";
import type { Locale, Translated } from "#server/domain/locales.ts";

export const CITY_IDS = ["hong-kong", "tokyo", "new-york", "london", "paris", "melbourne"] as const;
export type CityId = (typeof CITY_IDS)[number];

export interface City {
  readonly id: CityId;
  readonly name: Translated;
  readonly country: Translated;
  readonly coordinates: Coordinates;
  /** Shops outside the box do not belong to the city. */
  readonly box: Box;
  readonly timezone: string;
  /** The language of its street signs. */
  readonly language: Locale;
}

export const CITIES: Readonly<Record<CityId, City>> = {
  "hong-kong": {
    id: "hong-kong",
    name: { en: "Hong Kong", fr: "Hong Kong", zh: "香港", ja: "香港" },
    country: { en: "Hong Kong", fr: "Hong Kong", zh: "香港", ja: "香港" },
    coordinates: { longitude: 114.1694, latitude: 22.2963 },
    box: [113.82, 22.14, 114.45, 22.57],
    timezone: "Asia/Hong_Kong",
    language: "zh",
  },
  tokyo: {
    id: "tokyo",
    name: { en: "Tokyo", fr: "Tokyo", zh: "東京", ja: "東京" },
    country: { en: "Japan", fr: "Japon", zh: "日本", ja: "日本" },
    coordinates: { longitude: 139.7371, latitude: 35.6762 },
    box: [139.5, 35.5, 139.95, 35.85],
    timezone: "Asia/Tokyo",
    language: "ja",
  },
  "new-york": {
    id: "new-york",
    name: { en: "New York", fr: "New York", zh: "紐約", ja: "ニューヨーク" },
    country: { en: "United States", fr: "États-Unis", zh: "美國", ja: "アメリカ" },
    coordinates: { longitude: -73.9857, latitude: 40.7284 },
    box: [-74.26, 40.49, -73.7, 40.92],
    timezone: "America/New_York",
    language: "en",
  },
  london: {
    id: "london",
    name: { en: "London", fr: "Londres", zh: "倫敦", ja: "ロンドン" },
    country: { en: "United Kingdom", fr: "Royaume-Uni", zh: "英國", ja: "イギリス" },
    coordinates: { longitude: -0.1176, latitude: 51.5142 },
    box: [-0.52, 51.28, 0.34, 51.7],
    timezone: "Europe/London",
    language: "en",
  },
  paris: {
    id: "paris",
    name: { en: "Paris", fr: "Paris", zh: "巴黎", ja: "パリ" },
    country: { en: "France", fr: "France", zh: "法國", ja: "フランス" },
    coordinates: { longitude: 2.3522, latitude: 48.8606 },
    box: [2.22, 48.81, 2.47, 48.91],
    timezone: "Europe/Paris",
    language: "fr",
  },
  melbourne: {
    id: "melbourne",
    name: { en: "Melbourne", fr: "Melbourne", zh: "墨爾本", ja: "メルボルン" },
    country: { en: "Australia", fr: "Australie", zh: "澳洲", ja: "オーストラリア" },
    coordinates: { longitude: 144.9631, latitude: -37.8136 },
    box: [144.7, -38.05, 145.25, -37.6],
    timezone: "Australia/Melbourne",
    language: "en",
  },
};

export function isCityId(value: unknown): value is CityId {
  return CITY_IDS.some((id) => id === value);
}

export function findCity(id: string | undefined): City | undefined {
  return isCityId(id) ? CITIES[id] : undefined;
}
