import { WEEKDAYS } from "#server/domain/cafes/weekly-hours.ts";
import { formatTime } from "#server/modules/cafes/hours/clock.ts";
import { dayAfter, readDays } from "./days.ts";
import { RANGE, splitPhrases } from "./phrases.ts";
import { isPastNoonOn24HourClock, type Range, readOpening, readRange } from "./times.ts";
import { shapeOf, valuesOf, type Word } from "./words.ts";

/** Some days and their hours: "Mon-Fri 7am-5pm". */
export interface Opening {
  /** OpenStreetMap selectors, as in the other clauses. */
  readonly days: readonly string[];
  readonly ranges: readonly Range[];
  /** The first part of the business that the clause names, such as "bar". */
  readonly service: string | undefined;
}

export interface Closure {
  readonly days: readonly string[];
  /** Present if the shop opens on a holiday after all: the day on which it closes instead. */
  ifHoliday?: "NONE" | "NEXT_DAY" | "LATER_DAY";
}

export interface Clauses {
  readonly openings: readonly Opening[];
  readonly closures: readonly Closure[];
  /** Days of which the text says only that they are different. */
  readonly unknownDays: readonly string[];
  /** The days that it does not name are unknown rather than closed. */
  readonly mayOmitDays: boolean;
}

/** "The third Tuesday and Wednesday" may or may not mean every Wednesday. */
const AFTER_NTH = /nd[,-]?d/;

/** Each clause is weighed against every other, and no week needs more. */
const MAX_OPENINGS = 16;

/** Null if any word is left over, or any clause has two readings. */
export function readClauses(words: readonly Word[]): Clauses | null {
  const phrases = splitPhrases(words);
  if (!phrases) return null;

  const openings: Opening[] = [];
  const closures: Closure[] = [];
  const unknownDays: string[] = [];
  const uses24Hours = valuesOf(words, "t").some(isPastNoonOn24HourClock);
  const hasServices = new Set(phrases.flatMap((phrase) => valuesOf(phrase.words, "s"))).size > 1;
  let lastOpening = "";
  let lastClosure: Closure | undefined;

  for (const { words: phrase, isBracketed } of phrases) {
    const shape = shapeOf(phrase);
    const days = readDays(phrase);
    if (!days) return null;

    if (shape.includes("t")) {
      if (openings.length === MAX_OPENINGS || !hasPlainDays(shape, lastOpening)) return null;
      const ranges = readRanges(completed(phrase, days, openings), uses24Hours);
      if (!ranges) return null;
      const [service] = valuesOf(phrase, "s");
      openings.push({ days: days.length > 0 ? days : WEEKDAYS, ranges, service });
      [lastOpening, lastClosure] = [shape, undefined];
    } else if (/[hu]/.test(shape) || (shape.includes("e") && lastClosure)) {
      const ifHoliday = lastClosure && readHolidayNote(shape, days, lastClosure);
      if (!lastClosure || !ifHoliday) return null;
      lastClosure.ifHoliday = ifHoliday;
    } else if (!shape.includes("i")) {
      // "Except Monday" after several clauses, or "(closed Monday)" after the bar's,
      // may qualify only the last.
      const isPartial = shape.includes("e") ? openings.length > 1 : hasServices && isBracketed;
      if (isPartial || shape.includes("v") || AFTER_NTH.test(shape)) unknownDays.push(...days);
      else closures.push((lastClosure = { days }));
    }
  }

  // "7:00-22:00 (Mon-Fri)" may be all that its writer knew.
  const mayOmitDays = openings.length === 1 && /t[^d]*[(;]d/.test(lastOpening);
  return { openings, closures, unknownDays, mayOmitDays };
}

/** Whether it is clear on which days each of a clause's times holds. */
function hasPlainDays(shape: string, previous: string): boolean {
  if (AFTER_NTH.test(shape) || (previous !== "" && !shape.includes("d"))) return false;
  // The bar's days are anyone's guess in "Cafe Mon-Fri 8-17, bar 18-23" and "Fri 8-17, Sat 9-17, bar 18-23".
  const addsService = /t.*s.*t/.test(shape);
  return !addsService || (!/^s.?d/.test(shape) && (previous === "" || previous.includes("s")));
}

function readHolidayNote(shape: string, days: string[], closure: Closure): Closure["ifHoliday"] {
  if (!closure.days.every(dayAfter)) return undefined;
  if (shape.includes("e")) return days.join() === "PH" ? "NONE" : undefined;
  if (!/[adl]/.test(shape)) return "NONE";
  const next = closure.days.map(dayAfter).join();
  if (days.length > 0) return days.join() === next ? "NEXT_DAY" : undefined;
  return shape.includes("a") && closure.days.length === 1 ? "NEXT_DAY" : "LATER_DAY";
}

/** "(Sat until 18:00)" and "(Sun from 10:00)" take their other time from the usual hours. */
function completed(phrase: readonly Word[], days: string[], earlier: Opening[]): readonly Word[] {
  const shape = shapeOf(phrase);
  const covering = earlier.findLast((opening) => days.some((day) => opening.days.includes(day)));
  const closesOnly = /^[^ts]*-t[^t]*$/.test(shape);
  const [usual, ...others] = (closesOnly ? (covering ?? earlier.at(-1)) : covering)?.ranges ?? [];
  const [time = "", ...more] = valuesOf(phrase, "t");
  if (
    !usual ||
    usual.openEnd ||
    usual.orUntil ||
    others.length + more.length > 0 ||
    /[s+]/.test(shape)
  )
    return phrase;

  const [from, to] = closesOnly ? [formatTime(usual.from), time] : [time, formatTime(usual.to)];
  // A start after the usual end is a period of its own.
  if (!closesOnly && (readOpening(time)?.from ?? Infinity) >= usual.to) return phrase;
  return [
    { kind: "t", value: from },
    { kind: "-", value: "" },
    { kind: "t", value: to },
  ];
}

function readRanges(phrase: readonly Word[], uses24Hours: boolean): Range[] | null {
  const shape = shapeOf(phrase);
  const ranges: Range[] = [];
  for (const { 0: match, index } of shape.matchAll(new RegExp(RANGE, "g"))) {
    const [opening = "", closing] = valuesOf(phrase.slice(index, index + match.length), "t");
    const notBefore = shape.includes("s") ? 0 : (ranges.at(-1)?.to ?? 0);
    const range = closing
      ? readRange(opening, closing, { uses24Hours, notBefore })
      : readOpening(opening);
    // Going back in time, as in "11:00-14:00, 5:00-10:00", hints at a 12-hour clock.
    if (!range || range.from < notBefore) return null;
    ranges.push(match.endsWith("+") ? { ...range, openEnd: true } : range);
  }
  return ranges.length > 0 ? ranges : null;
}
