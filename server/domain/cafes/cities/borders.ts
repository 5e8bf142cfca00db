/** The world's borders take time and memory to load, so this is imported on first use. */
import { iso1A2Code } from "@rapideditor/country-coder";
import type { CityInCountry } from "./cities.ts";
import { boxContains, type Coordinates } from "#server/domain/cafes/geo.ts";

function countryAt({ longitude, latitude }: Coordinates): string | null {
  return iso1A2Code([longitude, latitude], { level: "territory" });
}

/** Inside the box, and not across a border. */
export function isInCity(city: CityInCountry, point: Coordinates): boolean {
  if (!boxContains(city.box, point)) return false;
  const country = countryAt(point);
  // In a disputed place, the borders may put the city itself in another country, or in none.
  return (
    country === null || country === city.countryCode || country === countryAt(city.coordinates)
  );
}
