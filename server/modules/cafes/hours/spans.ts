import type { CalendarDay } from "./calendar.ts";
import { DAY, HOUR } from "./clock.ts";
import type { Rule, Time, TimeRange } from "./rules.ts";

/** A stretch of time in which a shop is open, or may be. */
export interface Span {
  readonly from: number;
  readonly to: number;
  /** After an OPEN_END begins, the shop closes at a time that it does not state. */
  readonly kind: "OPEN" | "UNKNOWN" | "OPEN_END";
}

const WHOLE_DAY = { from: 0, to: DAY } as const;
const UNKNOWN_DAY: Span = { ...WHOLE_DAY, kind: "UNKNOWN" };

/**
 * The spans that begin on a day, in order, in minutes after its midnight. A night belongs to the
 * day on which it begins, so the next day's rule neither cuts it short nor brings it about.
 */
export function spansOn(rules: readonly Rule[], day: CalendarDay): Span[] {
  // Hours that only say when a shop is closed leave the rest unknown.
  let spans = rules.every(({ status }) => status === "CLOSED") ? [UNKNOWN_DAY] : [];
  let closedForHoliday = false;

  for (const [index, rule] of rules.entries()) {
    if (rule.status === "CLOSED") {
      if (rule.separator === "||") continue;
      if (rule.ranges.length > 0) {
        spans = without(spans, breaksAround(rule, day));
      } else if (day.matches(rule.selector)) {
        spans = [];
        closedForHoliday ||= rule.selector === "PH";
      }
      continue;
    }

    if (!day.matches(rule.selector)) continue;
    let own = spansOfRule(rule, day);

    // "PH off; Mo-Fr 08:00-18:00" formally opens on a holiday, which its writer hardly meant.
    if (closedForHoliday && !/PH|\d/.test(rule.selector)) {
      own = own.map((span) => ({ ...span, kind: "UNKNOWN" }));
    }

    if (rule.separator === "||") spans = [...spans, ...without(own, spans)];
    else if (replaces(rule, rules[index - 1])) spans = own;
    else spans = [...without(spans, own), ...own];
  }
  return joined(spans);
}

/** A break such as "Tu 23:00-02:00 off" also cuts into the hours of the days on either side. */
function breaksAround(rule: Rule, day: CalendarDay): Span[] {
  return [-1, 0, 1].flatMap((count) => {
    const other = count === 0 ? day : day.plusDays(count);
    if (!other.matches(rule.selector)) return [];
    return spansOfRule(rule, other).map(({ from, to, kind }) => ({
      from: from + count * DAY,
      to: to + count * DAY,
      kind,
    }));
  });
}

/** As in the parser, a rule that names no days adds to one that does. */
function replaces(rule: Rule, previous: Rule | undefined): boolean {
  if (rule.separator !== ";") return false;
  return rule.selector !== "" || (rule.status === "OPEN" && !previous?.selector);
}

function spansOfRule({ ranges, status }: Rule, day: CalendarDay): Span[] {
  const kind = status === "OPEN" ? "OPEN" : "UNKNOWN";
  if (ranges.length === 0) return [{ ...WHOLE_DAY, kind }];

  const stated: Span[] = [];
  let openEnds: Span[] = [];
  for (const range of ranges) {
    const { from, to } = resolve(range, day);
    if (to > from) stated.push({ from, to, kind });
    if (range.openEnd) {
      const openEnd: Span = { from: to, to: latestClosing(to), kind: "OPEN_END" };
      openEnds = [...without(openEnds, [openEnd]), openEnd];
    }
  }
  return [...stated, ...without(openEnds, stated)];
}

function resolve(range: TimeRange, day: CalendarDay): { from: number; to: number } {
  const from = minutesOf(range.from, day);
  if (!range.to) return { from, to: from };
  const to = minutesOf(range.to, day);
  if (to > from) return { from, to };

  // "17:00-sunset" in winter and "sunrise-07:00" do not open at all; they do not run all night.
  const isEvening = range.to.after === "sunset" || range.to.after === "dusk";
  const isMorning = range.from.after === "sunrise" || range.from.after === "dawn";
  const isEmpty = isEvening || (isMorning && to > 4 * HOUR);
  return { from, to: isEmpty ? from : to + DAY };
}

function minutesOf({ minutes, after }: Time, day: CalendarDay): number {
  return after ? day.minutesOf(after) + minutes : minutes;
}

/** How long an open end may last, as the parser reckons it. */
function latestClosing(from: number): number {
  if (from >= 22 * HOUR) return from + 8 * HOUR;
  return from >= 17 * HOUR ? from + 10 * HOUR : DAY;
}

/** What is left of the spans once the cuts are taken out. */
function without(spans: Span[], cuts: readonly Span[]): Span[] {
  return cuts.reduce(
    (left, cut) =>
      left.flatMap((span) =>
        [
          { ...span, to: Math.min(span.to, cut.from) },
          { ...span, from: Math.max(span.from, cut.to) },
        ].filter(({ from, to }) => from < to),
      ),
    spans,
  );
}

/** Sorts spans, and makes one of those of a kind that touch or overlap. */
export function joined(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.from - b.from)) {
    const last = result.at(-1);
    if (last?.kind === span.kind && span.from <= last.to) {
      result[result.length - 1] = { ...last, to: Math.max(last.to, span.to) };
    } else {
      result.push(span);
    }
  }
  return result;
}
