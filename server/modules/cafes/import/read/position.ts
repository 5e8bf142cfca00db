import type { City } from "#server/domain/cafes/cities/cities.ts";
import { boxContains, type Coordinates } from "#server/domain/cafes/geo.ts";
import { isInCity } from "#server/domain/cafes/cities/borders.ts";
import type { Objection } from "#server/modules/cafes/import/listing.ts";
import { quote } from "#server/platform/tables/quoting.ts";
import { ShopFileError } from "./shop-file-error.ts";

/** A point as the file gives it, the text that should have been one, or nothing. */
export type Position = Coordinates | string | undefined;

const NUMBER = String.raw`\d+(?:[.,]\d+)?`;
const DECIMAL = new RegExp(String.raw`^[+-]?(?:${NUMBER}|[.,]\d+)(?:E[+-]?\d+)?$`, "u");
const SEXAGESIMAL = new RegExp(
  `^([NSEWO+-]?)(${NUMBER})(?:[°度](?:(${NUMBER})['′’分](?:(${NUMBER})(?:["”秒]|['′’]{2}))?)?)?([NSEWO]?)$`,
  "u",
);
/** Tried in turn, since a comma may also be the decimal mark. */
const PAIR_SEPARATORS = [/[;/|\n]/u, /, /u, /,/u, / /u, /(?<=[NS]) /u, /(?<=^[^,]+,[^,]+),/u];
const LONGEST_POSITION = 100;

/** Degrees with a decimal point or comma, or with minutes, seconds and a compass letter. */
export function parseDegrees(value: string): number | undefined {
  if (value.length > LONGEST_POSITION) return undefined;
  const text = value
    .replaceAll("º", "°")
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[−–]/gu, "-")
    .replace(/^'|(?<!\d) | (?!\d)/gu, "");
  if (DECIMAL.test(text)) return decimal(text);

  const [, before, degrees, minutes = "0", seconds = "0", after] = SEXAGESIMAL.exec(text) ?? [];
  if (degrees === undefined || decimal(minutes) >= 60 || decimal(seconds) > 60) return undefined;
  const size = decimal(degrees) + decimal(minutes) / 60 + decimal(seconds) / 3600;
  return [before, after].some((sign) => /[SWO-]/u.test(sign ?? "")) ? -size : size;
}

/** One "lat, lon" value, or WKT's `POINT (lon lat)`. */
export function parsePoint(value: string): Coordinates | undefined {
  if (value.length > LONGEST_POSITION) return undefined;
  const text = value.replace(/^point|[()[\]]/giu, "").replace(/[，、]/gu, ", ");
  for (const separator of PAIR_SEPARATORS) {
    const [latitude, longitude, ...more] = text.trim().split(separator).map(parseDegrees);
    if (latitude === undefined || longitude === undefined || more.length > 0) continue;
    // "48,85" is one number, not two.
    if (Number.isInteger(latitude) && Number.isInteger(longitude) && /^-?\d+,\d+$/u.test(text))
      break;
    return /^point/iu.test(value) ? swap({ latitude, longitude }) : { latitude, longitude };
  }
  return undefined;
}

export function swap({ latitude, longitude }: Coordinates): Coordinates {
  return { latitude: longitude, longitude: latitude };
}

/** The coordinates if they lie in the city, else why the row is skipped. */
export function locate(position: Position, city: City): Coordinates | Objection {
  if (typeof position === "string")
    return {
      code: "UNREADABLE_COORDINATES",
      reason: `Its coordinates ${quote(position)} cannot be read.`,
    };
  if (position === undefined || (position.latitude === 0 && position.longitude === 0)) {
    return { code: "NO_COORDINATES", reason: "It has no coordinates." };
  }
  if (isInCity(city, position)) return position;
  if (boxContains(city.box, position))
    return { code: "OUTSIDE_CITY", reason: `It lies across the border from ${city.name.en}.` };
  if (boxContains(city.box, swap(position)))
    return { code: "SWAPPED", reason: "Its latitude and longitude are swapped." };
  if (isProjected(position))
    return {
      code: "UNREADABLE_COORDINATES",
      reason: "Its coordinates are not degrees of latitude and longitude.",
    };
  return { code: "OUTSIDE_CITY", reason: `It lies outside ${city.name.en}.` };
}

/** Refuses a file whose coordinates are wrong as a whole, which no list of rows would explain. */
export function checkPositions(positions: readonly Position[], city: City): void {
  const points = positions.filter((position) => typeof position === "object");
  if (points.some((point) => boxContains(city.box, point))) return;

  if (points.some((point) => boxContains(city.box, swap(point)))) {
    throw new ShopFileError(
      "SWAPPED",
      `Latitude and longitude are swapped: the places lie in ${city.name.en} only when read the other way round. Exchange them (GeoJSON puts longitude first).`,
    );
  }
  const [example, ...others] = points.filter(isProjected);
  if (example && others.length + 1 > points.length / 2) {
    throw new ShopFileError(
      "NOT_DEGREES",
      `Coordinates such as ${example.longitude}, ${example.latitude} are not degrees: they are projected, or lost their decimal mark. Export the file again in WGS 84 (EPSG:4326).`,
    );
  }
  if (points.length === 0) {
    const unreadable = positions.find((position) => typeof position === "string");
    throw new ShopFileError(
      "NO_COORDINATES",
      unreadable === undefined
        ? "No place in the file has coordinates."
        : `No coordinates can be read, such as ${quote(unreadable)}. Write degrees: 48.8566, 2.3522.`,
    );
  }
}

function isProjected({ latitude, longitude }: Coordinates): boolean {
  return Math.max(Math.abs(latitude), Math.abs(longitude)) > 180;
}

function decimal(text: string): number {
  return Number(text.replace(",", "."));
}
