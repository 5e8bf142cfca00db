import type { CityInCountry } from "./cities.ts";
import { type Coordinates, metersBetween, metersToBox } from "#server/domain/cafes/geo.ts";

/** Someone this far outside a city's box is still near the city. */
export const NEAR_CITY_METERS = 50_000;

/** The city that a point is in, or else near. Where boxes overlap, the border decides, then the nearer center. */
export async function cityNear<One extends CityInCountry>(
  cities: readonly One[],
  point: Coordinates,
): Promise<One | undefined> {
  const near = cities
    .map((city) => ({
      city,
      toBox: metersToBox(point, city.box),
      toCenter: metersBetween(point, city.coordinates),
    }))
    .filter(({ toBox }) => toBox <= NEAR_CITY_METERS)
    .sort((one, other) => one.toBox - other.toBox || one.toCenter - other.toCenter);
  const around = near.filter(({ toBox }) => toBox === 0).map(({ city }) => city);
  if (new Set(around.map((city) => city.countryCode)).size < 2) return near[0]?.city;
  const { isInCity } = await import("./borders.ts");
  return around.find((city) => isInCity(city, point)) ?? around[0];
}
