import { daysBetween, toWallTime } from "./city-time.ts";

/** The moment for which open statuses are shown: the present, or one that the reader chose. */
export interface Moment {
  readonly at: Date;
  readonly isNow: boolean;
  readonly timeZone: string;
}

export type NextChange =
  | { readonly when: "soon"; readonly count: number }
  | { readonly when: "today" | "tomorrow" | "weekday"; readonly time: string };

const SOON_MINUTES = 60;
/** A café that closes at 02:00 closes tonight, whatever the calendar says. */
const SAME_NIGHT_UNTIL = "06:00";

/** How to say when a shop next opens or closes, on the shop's own clock. */
export function nextChange(changesAt: Date, isOpen: boolean, moment: Moment): NextChange {
  const minutes = Math.ceil((changesAt.getTime() - moment.at.getTime()) / 60_000);
  if (moment.isNow && minutes <= SOON_MINUTES) return { when: "soon", count: Math.max(1, minutes) };

  const time = toWallTime(changesAt, moment.timeZone).slice(-5);
  const days = daysBetween(moment.at, changesAt, moment.timeZone);
  if (days === 0 || (isOpen && days === 1 && time < SAME_NIGHT_UNTIL))
    return { when: "today", time };
  return { when: days === 1 && moment.isNow ? "tomorrow" : "weekday", time };
}
