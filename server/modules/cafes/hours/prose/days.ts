import { WEEKDAYS } from "#server/domain/cafes/weekly-hours.ts";
import { shapeOf, type Word } from "./words.ts";

/** The OpenStreetMap selectors of the days that a phrase names. */
export function readDays(phrase: readonly Word[]): string[] | null {
  const shape = shapeOf(phrase);
  const days = new Set<string>();
  for (const { 0: match, index } of shape.matchAll(/n?d(?:-d)?/g)) {
    const [first = "", second = "", last = ""] = phrase.slice(index).map(({ value }) => value);
    const named =
      match === "d" ? first.split(",") : match === "nd" ? nth(first, second) : between(first, last);
    if (!named) return null;
    // "Daily except Monday 8-18"
    const isLeftOut = /d\(?e[^t]*$/.test(shape.slice(0, index));
    if (isLeftOut && !named.every((day) => days.delete(day))) return null;
    if (!isLeftOut) for (const day of named) days.add(day);
  }
  return [...days];
}

function between(first: string, last: string): string[] | null {
  const twoWeeks: string[] = [...WEEKDAYS, ...WEEKDAYS];
  const start = twoWeeks.indexOf(first);
  const end = twoWeeks.indexOf(last, start + 1);
  return start < 0 || end < 0 ? null : twoWeeks.slice(start, end + 1);
}

const ORDINALS = {
  1: /1|(?<!後)一|first|premier/,
  2: /2|二|second/,
  3: /3|三|third/,
  4: /4|四|fourth/,
  5: /5|五/,
  "-1": /last|dernier|最/,
};

function nth(text: string, day: string): string[] | null {
  const weeks = Object.entries(ORDINALS).flatMap(([week, names]) => (names.test(text) ? week : []));
  return WEEKDAYS.some((weekday) => weekday === day) ? [`${day}[${weeks.join()}]`] : null;
}

export function dayAfter(day: string): string | undefined {
  return between(day, day)?.[1];
}
