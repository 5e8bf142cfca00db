import type { City } from "#server/domain/cafes/cities/cities.ts";
import type { Coordinates } from "#server/domain/cafes/geo.ts";
import { withSubprocess } from "#server/platform/work/subprocess.ts";

/** A place of a thousand people or more, from GeoNames (CC BY 4.0). */
export interface Town {
  readonly placeId: string;
  /** With what tells it from its namesakes, as in "Halle (Saale)". */
  readonly fullName: string;
  readonly name: City["name"];
  readonly countryCode: string;
  /** GeoNames' code of its state or region. */
  readonly adminCode: string;
  readonly population: number;
  readonly coordinates: Coordinates;
}

export interface GazetteerCalls {
  find: (name: string, countryCode: string | undefined) => Town[];
}

/** The places of this name, the most populous first. It needs no network. */
export function findTowns(name: string, countryCode?: string): Promise<Town[]> {
  return withSubprocess<GazetteerCalls, object, Town[]>("gazetteer", { events: {} }, (gazetteer) =>
    gazetteer.find(name, countryCode),
  );
}
