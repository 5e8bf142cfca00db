import { createRequire } from "node:module";
import type Holidays from "date-holidays";
import type OpeningHours from "opening_hours";

/* Both libraries are slow to load, so they wait for their first use. */
const load = createRequire(import.meta.url);

export function loadParser(): typeof OpeningHours {
  return load("opening_hours") as typeof OpeningHours;
}

export function loadHolidays(): typeof Holidays {
  // The CommonJS build looks for the Earth's orbit on this module instead of on its default
  // export, and would throw on every lunar date.
  const loadDependency = createRequire(load.resolve("date-holidays"));
  const orbit = loadDependency("astronomia/data/vsop87Bearth") as { default?: object };
  Object.assign(orbit, orbit.default);
  return load("date-holidays") as typeof Holidays;
}
