import type { CityArea } from "#server/domain/cafes/cities/cities.ts";
import { toBox } from "#server/domain/cafes/geo.ts";
import type { CityFactsFragment } from "./cities.generated.ts";

/** A city, with its name in the reader's language. */
export type City = Pick<CityFactsFragment, "id" | "name" | "language" | "timezone" | "isHidden"> &
  CityArea;

export function toCity({ coordinates, box, ...city }: CityFactsFragment): City {
  const { longitude, latitude } = coordinates;
  return { ...city, coordinates: { longitude, latitude }, box: toBox(box) };
}
