/** Divides a span of calendar days into the periods of a chart. */
import { addDays, daysBetween, utcDay } from "#server/domain/days.ts";

export type PeriodUnit = "DAY" | "WEEK" | "MONTH" | "YEAR";

/** The longest span, in days, that each unit serves: a chart has three dozen bars or so at most. */
const LONGEST_SPANS = [
  ["DAY", 31],
  ["WEEK", 26 * 7],
  ["MONTH", 3 * 366],
] as const;

/** The first day of every period from the one that holds `first` to the one that holds `last`. */
export function periodsBetween(
  first: string,
  last: string,
): { unit: PeriodUnit; starts: string[] } {
  const span = daysBetween(first, last) + 1;
  const unit = LONGEST_SPANS.find(([, longest]) => span <= longest)?.[0] ?? "YEAR";
  const starts = [];
  for (let day = startOf(unit, first); day <= last; day = next(unit, day)) starts.push(day);
  return { unit, starts };
}

/** Weeks start on Monday. */
function startOf(unit: PeriodUnit, day: string): string {
  switch (unit) {
    case "DAY":
      return day;
    case "WEEK":
      return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
    case "MONTH":
      return `${day.slice(0, 7)}-01`;
    case "YEAR":
      return `${day.slice(0, 4)}-01-01`;
  }
}

function next(unit: PeriodUnit, start: string): string {
  if (unit === "DAY" || unit === "WEEK") return addDays(start, unit === "DAY" ? 1 : 7);
  const date = new Date(start);
  date.setUTCMonth(date.getUTCMonth() + (unit === "MONTH" ? 1 : 12));
  return utcDay(date);
}
