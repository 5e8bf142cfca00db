/** Works out a new city's details from little more than its name. */
import timezoneAt from "@photostructure/tz-lookup";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import {
  CITY_ID_MAX_LENGTH,
  checkBox,
  checkPlace,
  isCityId,
} from "#server/domain/cafes/cities/city-details.ts";
import { type Box, boxAround, boxContains, centerOf } from "#server/domain/cafes/geo.ts";
import { foldText } from "#server/domain/search-text.ts";
import { fieldErrorsOf, tidy } from "#server/domain/validation.ts";
import { textOf } from "#server/modules/cafes/editing/details.ts";
import { holidayRegionsOf } from "#server/modules/cafes/hours/holidays.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";
import { findTowns, type Town } from "./towns.ts";

export interface NewCity {
  readonly name: string;
  readonly countryCode: string;
  readonly id?: string | null;
  /** Chooses among namesakes. The most populous otherwise. */
  readonly placeId?: string | null;
  readonly box?: Box | null;
  readonly isHidden?: boolean | null;
}

/** GeoNames numbers these countries' states, from 1. Elsewhere its code is the holidays' own, or none. */
const NUMBERED_REGIONS: Readonly<Record<string, string>> = {
  AU: "ACT NSW NT QLD SA TAS VIC WA",
  AT: "1 2 3 4 5 6 7 8 9",
  CA: "AB BC MB NB NL - NS ON PE QC SK YT NT NU",
  DE: "BW BY HB HH HE NI NW RP SL SH BB MV SN ST TH BE",
};

export async function draftCity(input: NewCity): Promise<City> {
  const [name, countryCode] = [tidy(input.name), tidy(input.countryCode).toUpperCase()];
  refuseInvalid([
    ...checkPlace(name, countryCode),
    ...fieldErrorsOf({
      id: input.id == null || isCityId(input.id) ? undefined : "INVALID_CHARACTERS",
      box: input.box ? checkBox(input.box) : undefined,
    }),
  ]);

  const town = (await findTowns(name, countryCode)).find(
    ({ placeId, coordinates }) =>
      placeId === (input.placeId ?? placeId) && (!input.box || boxContains(input.box, coordinates)),
  );
  const box = input.box ?? (town && boxOf(town));
  if (!box)
    throw new UserError(
      "NOT_FOUND",
      `No place called ${name} is known in ${countryCode}. Check the spelling, or give its box.`,
    );

  const id = input.id ?? [name, town?.name.en ?? ""].map(toKebabCase).find(isCityId);
  if (id === undefined)
    throw new UserError(
      "INVALID_INPUT",
      "The name has no Latin letters to make an id of. Give an id.",
      { issues: [{ path: ["id"], code: "REQUIRED" }] },
    );

  const coordinates = town?.coordinates ?? centerOf(box);
  return {
    id,
    name: { en: name, ...textOf(town?.name) },
    countryCode,
    language: new Intl.Locale("und", { region: countryCode }).maximize().language,
    timezone: timezoneAt(coordinates.latitude, coordinates.longitude),
    holidayRegion: town ? holidayRegionOf(town) : null,
    coordinates,
    box,
    isHidden: input.isHidden ?? false,
  };
}

/** A town's width grows about as the root of its population: 8 km around Salzburg, and 23 around Berlin. */
function boxOf({ coordinates, population }: Town): Box {
  return boxAround(coordinates, Math.min(4000 + 10 * Math.sqrt(population), 25_000));
}

function holidayRegionOf({ countryCode, adminCode }: Town): string | null {
  const numbered = NUMBERED_REGIONS[countryCode]?.split(" ")[Number(adminCode) - 1];
  // Any other number is GeoNames' own, and may be another region's among the holidays.
  const code = numbered ?? (/^[A-Z]+$/.test(adminCode) ? adminCode : "");
  return Object.hasOwn(holidayRegionsOf(countryCode), code) ? code : null;
}

function toKebabCase(name: string): string {
  return foldText(name).slice(0, CITY_ID_MAX_LENGTH).trim().replaceAll(" ", "-");
}
