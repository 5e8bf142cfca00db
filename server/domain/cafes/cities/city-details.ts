/** The rules that a city must meet. */
import { recordOf } from "#server/domain/field-table.ts";
import { isLocale, LOCALES } from "#server/domain/locales.ts";
import { knownTimezone } from "#server/domain/timezone.ts";
import {
  checkText,
  type FieldError,
  fieldErrorsOf,
  type Verdict,
} from "#server/domain/validation.ts";
import type { CityDetails } from "./cities.ts";
import { isCountryCode } from "./countries.ts";
import { type Box, boxContains, WHOLE_EARTH } from "#server/domain/cafes/geo.ts";

export const CITY_NAME_MAX_LENGTH = 80;
export const CITY_ID_MAX_LENGTH = 36;

/** A larger box is a region, and too much to ask of Overpass at once. */
export const LARGEST_BOX_DEGREES = 3;

/** A language's code cannot be one, since `/map/fr` is the list of cities in French. */
export function isCityId(id: string): boolean {
  return /^[a-z\d]+(-[a-z\d]+)*$/.test(id) && id.length <= CITY_ID_MAX_LENGTH && !isLocale(id);
}

export function checkCityName(name: string | undefined, optional = false): Verdict {
  return checkText(name, { maxLength: CITY_NAME_MAX_LENGTH, optional });
}

/** A place as someone names it. Its country is checked only if one is given. */
export function checkPlace(name: string, countryCode: string | null | undefined): FieldError[] {
  return fieldErrorsOf({
    name: checkCityName(name),
    countryCode: countryCode == null ? undefined : checkCountry(countryCode),
  });
}

function checkCountry(code: string): Verdict {
  if (code === "") return "REQUIRED";
  return isCountryCode(code) ? undefined : "UNKNOWN_VALUE";
}

export function checkBox([west, south, east, north]: Box): Verdict {
  const corners = [
    { longitude: west, latitude: south },
    { longitude: east, latitude: north },
  ];
  const isBox =
    corners.every((corner) => boxContains(WHOLE_EARTH, corner)) &&
    [east - west, north - south].every((side) => side > 0 && side <= LARGEST_BOX_DEGREES);
  return isBox ? undefined : "INVALID_BOX";
}

export function checkCity(city: Omit<CityDetails, "countryCode">): FieldError[] {
  const names = recordOf(["local", ...LOCALES] as const, (language) =>
    checkCityName(city.name[language], language !== "en"),
  );
  return [
    ...fieldErrorsOf(names).map(({ path, code }) => ({ path: ["name", ...path], code })),
    ...fieldErrorsOf({
      box: checkBox(city.box),
      coordinates: boxContains(city.box, city.coordinates) ? undefined : "OUTSIDE_CITY",
      language: /^[a-z]{2,3}$/.test(city.language) ? undefined : "UNKNOWN_VALUE",
      timezone: knownTimezone(city.timezone) ? undefined : "UNKNOWN_VALUE",
    }),
  ];
}
