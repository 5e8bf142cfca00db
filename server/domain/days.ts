/** Calendar days, written YYYY-MM-DD, and where they fall in a member's time zone. */
import { TZDate } from "@date-fns/tz";

export const DAY_MILLISECONDS = 24 * 60 * 60_000;

export function isDay(text: string): boolean {
  const midnight = new Date(text);
  return !Number.isNaN(midnight.getTime()) && utcDay(midnight) === text;
}

/** The day of a database's date, which arrives as midnight UTC. */
export function utcDay(date: Date): string {
  return date.toISOString().slice(0, 10);
}

export function dayIn(timezone: string, instant: Date): string {
  return new TZDate(instant, timezone).toISOString().slice(0, 10);
}

/** The first instant of a day, which is not midnight where the clocks skip it. */
export function startOfDayIn(timezone: string, day: string): Date {
  const date = new Date(day);
  const start = new TZDate(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), timezone);
  return new Date(start.getTime());
}

export function addDays(day: string, days: number): string {
  return utcDay(new Date(Date.parse(day) + days * DAY_MILLISECONDS));
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY_MILLISECONDS;
}
