export interface Coordinates {
  readonly longitude: number;
  readonly latitude: number;
}

export type Box = readonly [west: number, south: number, east: number, north: number];

const EARTH_RADIUS_METERS = 6_371_008.8;

export function boxContains([west, south, east, north]: Box, point: Coordinates): boolean {
  return (
    point.longitude >= west &&
    point.longitude <= east &&
    point.latitude >= south &&
    point.latitude <= north
  );
}

/** Great-circle distance, by the haversine formula. */
export function metersBetween(from: Coordinates, to: Coordinates): number {
  const haversine = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2;
  const angle =
    haversine(to.latitude - from.latitude) +
    Math.cos(radians(from.latitude)) *
      Math.cos(radians(to.latitude)) *
      haversine(to.longitude - from.longitude);
  return 2 * EARTH_RADIUS_METERS * Math.asin(Math.sqrt(Math.min(1, angle)));
}

function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}
