import { setImmediate as nextTurn } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import type { OpenStatus } from "#server/domain/cafes/shops.ts";
import { checkText } from "#server/domain/validation.ts";
import { UserError } from "#server/platform/user-error.ts";
import { calendarDay, type CalendarDay, calendarKey } from "./calendar.ts";
import { DAY, dayAt, formatTime, isoDate, MINUTE_MS, weekdayOf } from "./clock.ts";
import { isPublicHoliday } from "./holidays.ts";
import { translateProse } from "./prose/translate.ts";
import { parseRules, type Rule } from "./rules.ts";
import { selects } from "./selectors.ts";
import { type Span, spansOn } from "./spans.ts";
import { nextSpan, type Timeline, timelineOf } from "./timeline.ts";

export interface Opening {
  readonly status: OpenStatus;
  /** The next opening or closing. Null if there is none within eight days, or it is unknown. */
  readonly changesAt: Date | null;
}

export interface Period {
  /** HH:MM on the shop's clock. */
  readonly opens: string;
  /** No later than `opens` when it is on the next day. Null for an open end. */
  readonly closes: string | null;
  /** False where the status is UNKNOWN. */
  readonly certain: boolean;
}

export interface WeekDay {
  /** YYYY-MM-DD. */
  readonly date: string;
  /** Monday is 1 and Sunday is 7. */
  readonly weekday: number;
  readonly isPublicHoliday: boolean;
  readonly periods: readonly Period[];
}

export interface Week {
  /** Seven days from the shop's today. */
  readonly days: readonly WeekDay[];
  /** The same seven days from Monday, as they would be if none were a holiday. */
  readonly usualDays: readonly (readonly Period[])[];
  /** Null if the hours say nothing of public holidays; empty if the shop is closed on them. */
  readonly publicHoliday: readonly Period[] | null;
}

const MAX_LENGTH = 500;
const EARLIEST = Date.UTC(2000, 0);
const LATEST = Date.UTC(2100, 0);
const TURN_MILLISECONDS = 10;
const LOOKAHEAD_DAYS = 8;
/** An earlier day's hours can reach this far: 48 hours, an open end and the zone's offset. */
const LOOKBACK_DAYS = 3;

const UNKNOWN: Opening = { status: "UNKNOWN", changesAt: null };

const schedules = new LRUCache<string, readonly Rule[] | false>({
  max: 5000,
  memoMethod: readSchedule,
});
/** The key holds all that a timeline depends on, so no entry ever goes stale. */
const timelines = new LRUCache<string, Timeline>({ max: 10_000 });

/** The text in OpenStreetMap's opening_hours syntax, or null if it is not understood. */
export function toOsmSyntax(text: string): string | null {
  if (text.length > MAX_LENGTH) return null;
  if (parseRules(text)) return text;
  const translated = translateProse(text);
  const fits = translated !== null && translated.length <= MAX_LENGTH;
  return fits && parseRules(translated) ? translated : null;
}

/** For hours that a member gives, which reach the public unread and so may hold no comment. */
export function readHours(text: string): string {
  const hours = checkText(text, { maxLength: MAX_LENGTH }) ? null : toOsmSyntax(text.trim());
  if (hours !== null && !hours.includes('"') && schedules.memo(hours)) return hours;
  const issues = [{ path: ["openingHours"], code: "INVALID_HOURS" }] as const;
  throw new UserError("INVALID_INPUT", "These opening hours are not understood.", { issues });
}

/** Whether a shop with these hours is open at an instant, and when that changes. */
export function openingAt(hours: string | null, city: City, at: Date): Opening {
  if (!isInScope(hours, at)) return UNKNOWN;
  const now = at.getTime() / MINUTE_MS;
  const timeline = unlessItThrows(() => timelineAround(hours, city, now));
  if (!timeline) return UNKNOWN;

  const open = nextSpan(timeline, "open", now);
  if (open && open.from <= now) return { status: "OPEN", changesAt: ifSoon(open.to, now) };

  const uncertain = nextSpan(timeline, "uncertain", now);
  if (uncertain && uncertain.from <= now) return UNKNOWN;

  const next = uncertain && (!open || uncertain.from < open.from) ? uncertain : open;
  const opens = next && next.kind !== "UNKNOWN";
  return { status: "CLOSED", changesAt: opens ? ifSoon(next.from, now) : null };
}

/** As `openingAt` for each text. A new one takes a while to read, so requests are answered in between. */
export async function openingsAt(
  texts: readonly string[],
  city: City,
  at: Date,
): Promise<Map<string, Opening>> {
  const openings = new Map<string, Opening>();
  let turnEnds = performance.now() + TURN_MILLISECONDS;
  for (const text of texts) {
    openings.set(text, openingAt(text, city, at));
    if (performance.now() < turnEnds) continue;
    await nextTurn();
    turnEnds = performance.now() + TURN_MILLISECONDS;
  }
  return openings;
}

/** The hours of the shop's next seven days, or null if the text does not tell them. */
export function weekOf(hours: string | null, city: City, at: Date): Week | null {
  if (!isInScope(hours, at)) return null;
  const rules = schedules.memo(hours);
  return rules ? unlessItThrows(() => weekFrom(rules, city, at)) : null;
}

/** The parser finds some faults in a text only when it is asked about a particular day. */
function unlessItThrows<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}

function weekFrom(rules: readonly Rule[], city: City, at: Date): Week {
  const today = dayAt(city.timezone, at.getTime() / MINUTE_MS);
  const days = Array.from({ length: 7 }, (_, index) => today + index);
  return {
    days: days.map((day) => ({
      date: isoDate(day),
      weekday: weekdayOf(day),
      isPublicHoliday: isPublicHoliday(city, day),
      periods: spansOn(rules, calendarDay(city, day)).map(toPeriod),
    })),
    usualDays: days
      .toSorted((one, other) => weekdayOf(one) - weekdayOf(other))
      .map((day) => spansOn(rules, ordinaryDay(city, day)).map(toPeriod)),
    publicHoliday: holidayPeriods(rules, city, days),
  };
}

function ordinaryDay(city: City, day: number): CalendarDay {
  const matches = (selector: string): boolean =>
    selector === "" || selects(selector, day, () => false);
  return { ...calendarDay(city, day), matches };
}

function isInScope(hours: string | null, at: Date): hours is string {
  const time = at.getTime();
  return hours !== null && hours.length <= MAX_LENGTH && time >= EARLIEST && time < LATEST;
}

function readSchedule(hours: string): readonly Rule[] | false {
  const rules = parseRules(hours) ?? parseRules(translateProse(hours) ?? "");
  // There is no calendar of school holidays to judge SH by.
  if (!rules || rules.some(({ selector }) => selector.includes("SH"))) return false;
  const saysNothing = rules.every(
    ({ selector, ranges, status }) => !selector && ranges.length === 0 && status === "UNKNOWN",
  );
  return saysNothing ? false : rules;
}

/** One timeline answers for every instant of a block of seven days. */
function timelineAround(hours: string, city: City, instant: number): Timeline | null {
  const firstDay = 7 * Math.floor(instant / (7 * DAY));
  const key = `${calendarKey(city)} ${firstDay} ${hours}`;
  const cached = timelines.get(key);
  if (cached) return cached;

  const rules = schedules.memo(hours);
  if (!rules) return null;
  const days = Array.from({ length: LOOKBACK_DAYS + 7 + LOOKAHEAD_DAYS + 1 }, (_, index) =>
    calendarDay(city, firstDay - LOOKBACK_DAYS + index),
  );
  const timeline = timelineOf(rules, days);
  timelines.set(key, timeline);
  return timeline;
}

function ifSoon(instant: number, now: number): Date | null {
  return instant - now <= LOOKAHEAD_DAYS * DAY ? new Date(instant * MINUTE_MS) : null;
}

/** What the holiday rules would give if the first day that they can apply to were a holiday. */
function holidayPeriods(rules: readonly Rule[], city: City, days: number[]): Period[] | null {
  const holidayRules = rules.filter(({ selector }) => /PH(?! [+-])/.test(selector));
  for (const day of days) {
    const holiday: CalendarDay = {
      ...calendarDay(city, day),
      matches: (selector) => selects(selector, day, (other) => other === day),
    };
    if (holidayRules.some(({ selector }) => holiday.matches(selector))) {
      return spansOn(holidayRules, holiday).map(toPeriod);
    }
  }
  return null;
}

function toPeriod({ from, to, kind }: Span): Period {
  // Only a period of more than 24 hours needs a time past 24:00 to be told from a short one.
  const closes = to - from > DAY ? to : to % DAY || DAY;
  return {
    opens: formatTime(from % DAY),
    closes: kind === "OPEN_END" ? null : formatTime(closes),
    certain: kind === "OPEN",
  };
}
