import { LRUCache } from "lru-cache";
import { getTimes } from "suncalc";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import { clockOf, HOUR, MINUTE_MS } from "./clock.ts";
import { isPublicHoliday } from "./holidays.ts";
import type { SunEvent } from "./rules.ts";
import { selects } from "./selectors.ts";

/** One day in one city: what all of its shops' rules need to know, worked out once. */
export interface CalendarDay {
  readonly matches: (selector: string) => boolean;
  /** The instant of a time on the city's clocks, given in minutes after this day's midnight. */
  readonly instantOf: (minutes: number) => number;
  readonly minutesOf: (event: SunEvent) => number;
  readonly plusDays: (count: number) => CalendarDay;
}

const MAX_SELECTORS = 2000;

const days = new LRUCache<string, CalendarDay>({ max: 2000 });

const keys = new WeakMap<City, string>();

/** All that a city's days depend on, so that an edit of the city leaves no cache stale. */
export function calendarKey(city: City): string {
  let key = keys.get(city);
  if (key === undefined) {
    const { timezone, countryCode, holidayRegion, coordinates } = city;
    key = [
      timezone,
      countryCode,
      holidayRegion,
      coordinates.longitude,
      coordinates.latitude,
    ].join();
    keys.set(city, key);
  }
  return key;
}

export function calendarDay(city: City, day: number): CalendarDay {
  const key = `${calendarKey(city)} ${day}`;
  let found = days.get(key);
  if (!found) days.set(key, (found = createDay(city, day)));
  return found;
}

function createDay(city: City, day: number): CalendarDay {
  const instantOf = clockOf(city.timezone, day);
  const matched = new Map([["", true]]);

  function matches(selector: string): boolean {
    let answer = matched.get(selector);
    if (answer === undefined) {
      answer = selects(selector, day, (other) => isPublicHoliday(city, other));
      if (matched.size < MAX_SELECTORS) matched.set(selector, answer);
    }
    return answer;
  }

  function minutesOf(event: SunEvent): number {
    const { latitude, longitude } = city.coordinates;
    const noon = instantOf(12 * HOUR);
    const time = getTimes(new Date(noon * MINUTE_MS), latitude, longitude)[event];
    if (!time) throw new RangeError(`${city.name.en} has no ${event} on this day.`);
    return 12 * HOUR + Math.round(time.getTime() / MINUTE_MS) - noon;
  }

  return { matches, instantOf, minutesOf, plusDays: (count) => calendarDay(city, day + count) };
}
