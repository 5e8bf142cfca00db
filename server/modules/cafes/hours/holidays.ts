import type { HolidaysTypes } from "date-holidays";
import { LRUCache } from "lru-cache";
import type { CityId } from "#server/domain/cafes/cities.ts";
import { isoDate, utcDate } from "./clock.ts";
import { loadHolidays } from "./libraries.ts";

const REGIONS: Readonly<Record<CityId, HolidaysTypes.Country>> = {
  "hong-kong": { country: "HK" },
  tokyo: { country: "JP" },
  "new-york": { country: "US", state: "NY" },
  london: { country: "GB", state: "ENG" },
  paris: { country: "FR" },
  melbourne: { country: "AU", state: "VIC" },
};

/** The library calls this a public holiday in New York, where it is a day of commemoration. */
const COMMEMORATION = "Susan B. Anthony Day";

const years = new LRUCache<string, ReadonlySet<string>>({ max: 600 });

export function isPublicHoliday(city: CityId, day: number): boolean {
  const year = utcDate(day).getUTCFullYear();
  const key = `${city} ${year}`;
  let dates = years.get(key);
  if (!dates) years.set(key, (dates = holidayDates(city, year)));
  return dates.has(isoDate(day));
}

function holidayDates(city: CityId, year: number): Set<string> {
  const Holidays = loadHolidays();
  return new Set(
    new Holidays(REGIONS[city], { types: ["public"] })
      .getHolidays(year, "en")
      .filter(({ name }) => name !== COMMEMORATION)
      .map(({ date }) => date.slice(0, "YYYY-MM-DD".length)),
  );
}
