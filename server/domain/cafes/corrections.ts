/** The new values that a member may propose for a shop, which an admin accepts as they are. */
import { type FieldError, tidy } from "#server/domain/validation.ts";
import type { CityArea } from "./cities/cities.ts";
import { checkShopDetails } from "./details.ts";
import type { Coordinates } from "./geo.ts";

type CorrectedText = "name" | "address" | "website" | "openingHours";

/** What is null, empty or left out stays as it is. */
export type Correction = Partial<Record<CorrectedText, string | null>> & {
  readonly coordinates?: Coordinates | null;
};

export function checkCorrection(city: CityArea, correction: Correction): FieldError[] {
  const { name, address, coordinates, ...rest } = correction;
  return checkShopDetails(city, {
    ...rest,
    name: { local: name },
    address: { local: address },
    coordinates: coordinates ?? city.coordinates,
  })
    .map(({ path, code }) => ({ path: path.slice(0, 1), code }))
    .filter(({ path }) => path[0] !== "name" || tidy(name) !== "");
}
