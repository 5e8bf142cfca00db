import { LRUCache } from "lru-cache";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import { DAY_MILLISECONDS } from "#server/domain/days.ts";
import { utcDate } from "./clock.ts";
import { loadHolidays } from "./libraries.ts";

type Region = Pick<City, "countryCode" | "holidayRegion">;

/** The library calls this a public holiday in New York, where it is a day of commemoration. */
const COMMEMORATION = "Susan B. Anthony Day";

const years = new LRUCache<string, ReadonlySet<number>>({ max: 600 });

export function isPublicHoliday(region: Region, day: number): boolean {
  const year = utcDate(day).getUTCFullYear();
  const key = `${region.countryCode} ${region.holidayRegion} ${year}`;
  let days = years.get(key);
  if (!days) years.set(key, (days = holidaysOf(region, year)));
  return days.has(day);
}

/** The parts of a country that have holidays of their own: each one's name by its code. */
export function holidayRegionsOf(countryCode: string): Readonly<Record<string, string>> {
  const Holidays = loadHolidays();
  return { ...new Holidays().getStates(countryCode, "en") };
}

function holidaysOf({ countryCode, holidayRegion }: Region, year: number): Set<number> {
  const Holidays = loadHolidays();
  const place = { country: countryCode, state: holidayRegion ?? undefined };
  return new Set(
    new Holidays(place, { types: ["public"] })
      .getHolidays(year, "en")
      .filter(({ name }) => name !== COMMEMORATION)
      .flatMap(({ date, start, end }) => {
        const first = Date.parse(date.slice(0, "YYYY-MM-DD".length)) / DAY_MILLISECONDS;
        // Some last several days, as Korea's Chuseok does.
        const length = Math.max(
          1,
          Math.round((end.getTime() - start.getTime()) / DAY_MILLISECONDS),
        );
        return Array.from({ length }, (_, index) => first + index);
      }),
  );
}
