import type { City } from "#server/domain/cafes/cities/cities.ts";
import { boxContains, type Coordinates, WHOLE_EARTH } from "#server/domain/cafes/geo.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";

export function refuseIfOffEarth(name: string, point: Coordinates): void {
  if (!boxContains(WHOLE_EARTH, point)) {
    throw new UserError("INVALID_INPUT", `\`${name}\` is not a point on the earth.`);
  }
}

/** Forms check the box. Only the server checks the borders. */
export async function refuseIfAbroad(city: City, point: Coordinates): Promise<void> {
  const { isInCity } = await import("#server/domain/cafes/cities/borders.ts");
  if (!isInCity(city, point)) refuseInvalid([{ path: ["coordinates"], code: "OUTSIDE_CITY" }]);
}
