import { WEEKDAYS } from "#server/domain/cafes/weekly-hours.ts";
import { DAY, formatTime } from "#server/modules/cafes/hours/clock.ts";
import type { DayHours } from "./overlaps.ts";
import type { Range } from "./times.ts";

export interface Rule {
  readonly days: readonly string[];
  readonly hours: DayHours | "off" | "unknown";
}

/** The days that can share a selector. */
export const WEEK: readonly string[] = [...WEEKDAYS, "PH"];

/** In OpenStreetMap syntax, where only a first rule can leave out "Mo-Su" and mean the same. */
export function formatRule({ days, hours }: Rule, isFirst: boolean, isDoubtful: boolean): string {
  const selector = formatDays(days);
  const isSingle = typeof hours === "string" || hours.possible.length === 0;
  const prefix = isFirst && isSingle && selector === "Mo-Su" ? "" : `${selector} `;
  if (typeof hours === "string") return prefix + hours;
  const all = [...hours.possible, ...hours.certain];
  return formatHours(prefix, isDoubtful ? { certain: [], possible: all } : hours);
}

function formatDays(days: readonly string[]): string {
  if (!days.some((day) => WEEK.includes(day))) return days.join();
  return WEEK.map((day) => (days.includes(day) ? day : ""))
    .join()
    .replace(/(\w\w)(?:,(?!PH)\w\w)+,(?!PH)(\w\w)/g, "$1-$2")
    .split(",")
    .filter(Boolean)
    .join();
}

export function formatHours(prefix: string, { certain, possible }: DayHours): string {
  return [
    ...(possible.length > 0 ? [`${prefix}${formatRanges(possible)} unknown`] : []),
    ...(certain.length > 0 ? [prefix + formatRanges(certain)] : []),
  ].join(", ");
}

function formatRanges(ranges: readonly Range[]): string {
  const merged: Range[] = [];
  for (const range of ranges.toSorted((one, other) => one.from - other.from)) {
    const last = merged.at(-1);
    if (!last || range.from > last.to) merged.push(range);
    else if (range.to > last.to || (range.to === last.to && range.openEnd)) {
      merged[merged.length - 1] = { ...range, from: last.from };
    }
  }
  return merged
    .map(({ from, to, openEnd }) => {
      const closing =
        to === from ? "" : `-${formatTime(to > DAY && to - DAY < from ? to - DAY : to)}`;
      return formatTime(from) + closing + (openEnd ? "+" : "");
    })
    .join();
}
