import fc from "fast-check";
import { CITIES } from "./cities.ts";
import { overpassAnswer } from "./cafes.ts";

export const WORDS = [
  "Aurore",
  "Brûlerie",
  "Comptoir",
  "Étoile",
  "Filtre",
  "Grain",
  "珈琲",
  "Moka",
  "Tasse",
];

/** An Overpass answer with this many cafés, spread over the city. */
export function madeUpCity(cityId, count, firstId = 0) {
  const [west, south, east, north] = CITIES[cityId].box;
  const random = fc.sample(fc.noBias(fc.nat(99_999)), { seed: 1, numRuns: count * 2 });
  const time = (hour, quarter) => `${String(hour).padStart(2, "0")}:${quarter * 15 || "00"}`;
  const cafes = Array.from({ length: count }, (_, n) => ({
    id: firstId + n + 1,
    lon: west + ((east - west) * random[2 * n]) / 100_000,
    lat: south + ((north - south) * random[2 * n + 1]) / 100_000,
    name: `${WORDS[n % 9]} ${WORDS[n % 7]} ${n}`,
    "addr:street": `Rue ${WORDS[n % 8]} ${n % 500}`,
    internet_access: n % 3 ? "wlan" : "no",
    opening_hours: `Mo-Fr ${time(6 + (n % 5), n % 4)}-${time(15 + (n % 7), n % 3)}; Sa 09:00-${time(12 + (n % 11), 0)}`,
  }));
  return overpassAnswer(cityId, cafes);
}
