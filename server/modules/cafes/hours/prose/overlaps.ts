import { isDeepStrictEqual } from "node:util";
import { WEEKDAYS } from "#server/domain/cafes/weekly-hours.ts";
import { DAY } from "#server/modules/cafes/hours/clock.ts";
import type { Opening } from "./clauses.ts";
import type { Range } from "./times.ts";

export interface DayHours {
  readonly certain: readonly Range[];
  readonly possible: readonly Range[];
}

/** What a clause does to an earlier one on a day that both name. */
type Effect = "ADDS" | "REPLACES" | "MAY_REPLACE" | "COMPETES" | "CONTRADICTS";

/** The hours of a day that all these clauses name, or null if they contradict each other. */
export function combine(openings: readonly Opening[]): DayHours | null {
  const certain: Range[] = [];
  const possible: Range[] = [];
  for (const [index, opening] of openings.entries()) {
    const suffered = openings.slice(index + 1).map((later) => effectOf(later, opening));
    const caused = openings.slice(0, index).map((earlier) => effectOf(opening, earlier));
    if (suffered.includes("CONTRADICTS")) return null;
    if (suffered.includes("REPLACES")) continue;
    const isCertain = suffered.every((effect) => effect === "ADDS") && !caused.includes("COMPETES");
    (isCertain ? certain : possible).push(...opening.ranges);
    for (const { to, orUntil } of opening.ranges) {
      if (orUntil) possible.push({ from: to, to: orUntil, openEnd: false });
    }
  }
  return { certain, possible };
}

function effectOf(later: Opening, earlier: Opening): Effect {
  const [own, others] = [weekdaysOf(later), weekdaysOf(earlier)];
  const sharedDays = own.filter((day) => others.includes(day)).length;
  const isNarrower = sharedDays === own.length && sharedDays < others.length;

  const shared = minutesShared(later, earlier);
  const isMostlyApart =
    2 * shared < Math.min(minutesShared(later, later), minutesShared(earlier, earlier));

  if (later.service && later.service !== earlier.service) {
    return isNarrower && !isMostlyApart ? "MAY_REPLACE" : "ADDS";
  }
  // Nobody words most days as an exception, but "daily 8-12, Sunday 14-18" may be one.
  if (shared === 0) return isNarrower && 2 * sharedDays <= others.length ? "MAY_REPLACE" : "ADDS";
  if (isNarrower) return isMostlyApart ? "MAY_REPLACE" : "REPLACES";
  if (isDeepStrictEqual(later.ranges, earlier.ranges)) return "ADDS";
  // Friday in "Mon-Fri 8-18, Fri-Sat 8-22" has one or the other.
  return sharedDays < others.length ? "COMPETES" : "CONTRADICTS";
}

function weekdaysOf({ days }: Opening): string[] {
  return WEEKDAYS.filter((day) => days.includes(day));
}

function minutesShared(one: Opening, other: Opening): number {
  const endOf = ({ from, to }: Range): number => (to === from ? DAY : to);
  return one.ranges
    .flatMap((a) =>
      other.ranges.map((b) => Math.min(endOf(a), endOf(b)) - Math.max(a.from, b.from)),
    )
    .reduce((sum, minutes) => sum + Math.max(0, minutes), 0);
}
