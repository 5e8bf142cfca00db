import type { CalendarDay } from "./calendar.ts";
import type { Rule } from "./rules.ts";
import { joined, type Span, spansOn } from "./spans.ts";

/** A shop's spans over a run of days, as instants, in order. */
export interface Timeline {
  readonly open: readonly Span[];
  /** These may overlap the open spans, which then prevail. */
  readonly uncertain: readonly Span[];
}

export function timelineOf(rules: readonly Rule[], days: readonly CalendarDay[]): Timeline {
  const open: Span[] = [];
  const uncertain: Span[] = [];
  for (const day of days) {
    for (const { from, to, kind } of spansOn(rules, day)) {
      const span = { from: day.instantOf(from), to: day.instantOf(to), kind };
      if (span.from < span.to) (kind === "OPEN" ? open : uncertain).push(span);
    }
  }
  return { open: joined(open), uncertain: joined(uncertain) };
}
