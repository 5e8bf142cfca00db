import type { City } from "#server/domain/cafes/cities/cities.ts";

// prettier-ignore
const ROWS = [
  ["hong-kong", "Hong Kong", "HK", "zh", "Asia/Hong_Kong", null, [114.1694, 22.2963], [113.82, 22.14, 114.45, 22.57]],
  ["tokyo", "Tokyo", "JP", "ja", "Asia/Tokyo", null, [139.7371, 35.6762], [139.5, 35.5, 139.95, 35.85]],
  ["new-york", "New York", "US", "en", "America/New_York", "NY", [-73.9857, 40.7284], [-74.26, 40.49, -73.7, 40.92]],
  ["london", "London", "GB", "en", "Europe/London", "ENG", [-0.1176, 51.5142], [-0.52, 51.28, 0.34, 51.7]],
  ["paris", "Paris", "FR", "fr", "Europe/Paris", null, [2.3522, 48.8606], [2.22, 48.81, 2.47, 48.91]],
  ["melbourne", "Melbourne", "AU", "en", "Australia/Melbourne", "VIC", [144.9631, -37.8136], [144.7, -38.05, 145.25, -37.6]],
  ["salzburg", "Salzburg", "AT", "de", "Europe/Vienna", "5", [13.044, 47.7994], [12.93, 47.72, 13.15, 47.87]],
  ["halle", "Halle", "DE", "de", "Europe/Berlin", "ST", [11.9795, 51.4816], [11.85, 51.4, 12.11, 51.56]],
  ["taipei", "Taipei", "TW", "zh", "Asia/Taipei", null, [121.5319, 25.0478], [121.3, 24.85, 121.75, 25.25]],
  ["seoul", "Seoul", "KR", "ko", "Asia/Seoul", null, [126.9784, 37.566], [126.7, 37.35, 127.25, 37.78]],
] as const;

/** The six cities that every site starts with, and four that a test may add. */
export const CITIES: Record<string, City> = Object.fromEntries(
  ROWS.map(
    ([id, en, countryCode, language, timezone, holidayRegion, [longitude, latitude], box]) => [
      id,
      {
        id,
        name: { en },
        countryCode,
        language,
        timezone,
        holidayRegion,
        coordinates: { longitude, latitude },
        box,
        isHidden: false,
      },
    ],
  ),
);

export const CITY_IDS = Object.keys(CITIES).slice(0, 6);
