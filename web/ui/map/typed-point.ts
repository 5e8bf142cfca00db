import type { Coordinates } from "#server/domain/cafes/geo.ts";

/** Coordinates as a form holds them. */
export interface TypedPoint {
  readonly latitude: string;
  readonly longitude: string;
}

/** Degrees have no thousands, so a comma is always a decimal one: `2,352` is in Paris. */
export function parseDegrees(text: string): number | undefined {
  const plain = text
    .normalize("NFKC")
    .trim()
    .replace(/^[−–ー]/, "-")
    .replace(/[,。]/, ".")
    .replace(/\s*°$/, "");
  return /^[-+]?\d{1,3}(\.\d*)?$/.test(plain) ? Number(plain) : undefined;
}

/** Splits `48.8606, 2.3522`, as map apps copy a place. */
export function splitPair(text: string): TypedPoint | undefined {
  const pair = /^\(?(-?\d+\.\d+)\s*[,;\s]\s*(-?\d+\.\d+)\)?$/.exec(text.normalize("NFKC").trim());
  const [, latitude, longitude] = pair ?? [];
  return latitude && longitude ? { latitude, longitude } : undefined;
}

export function coordinatesOf(typed: TypedPoint): Coordinates | undefined {
  const [longitude, latitude] = [parseDegrees(typed.longitude), parseDegrees(typed.latitude)];
  return longitude === undefined || latitude === undefined ? undefined : { longitude, latitude };
}
