import type { OpenStatus } from "#server/domain/cafes/shops.ts";
import { DAY, HOUR } from "./clock.ts";
import { isSelector } from "./selectors.ts";

const SUN_EVENTS = ["dawn", "sunrise", "sunset", "dusk"] as const;
export type SunEvent = (typeof SUN_EVENTS)[number];

/** Minutes after midnight, or after an event of the sun. */
export interface Time {
  readonly minutes: number;
  readonly after?: SunEvent;
}

export interface TimeRange {
  readonly from: Time;
  readonly to: Time | null;
  readonly openEnd: boolean;
}

export interface Rule {
  /** How it joins the rules before it: ";" replaces them, "," adds and "||" fills their gaps. */
  readonly separator: string;
  /** Empty for every day. */
  readonly selector: string;
  /** Empty for the whole day. */
  readonly ranges: readonly TimeRange[];
  readonly status: OpenStatus;
}

const CLOCK = String.raw`\d\d:[0-5]\d`;
const SUN = `(?:${SUN_EVENTS.join("|")})`;
const TIME = String.raw`(?:${CLOCK}|${SUN}|\(${SUN} ?[+-] ?0[0-3]:[0-5]\d\))`;
const RANGE = String.raw`(${TIME})(?: ?- ?(${TIME})\+?|\+)`;
const RANGES = new RegExp(RANGE, "g");

/** One rule and the separator that follows it. */
const RULE = new RegExp(
  String.raw`(?<selector>[^;|"]*?) ?` +
    String.raw`(?<times>24/7|(?<!\d)${RANGE}(?: ?, ?${RANGE})*)? ?` +
    `(?<modifier>open|closed|off|unknown)? ?(?<comment>"[^"]+")? ?` +
    String.raw`(?<next>;|\|\||$|(?<=(?:${TIME}|[+"]|open|closed|off|unknown) ?),(?! ?${TIME})) ?`,
  "y",
);

/** Reads strict OpenStreetMap syntax. Null if any part of the text is something else. */
export function parseRules(text: string): Rule[] | null {
  const source = text.trim().replace(/ +/g, " ");
  const rules: Rule[] = [];
  let separator = ";";
  RULE.lastIndex = 0;
  do {
    const groups = RULE.exec(source)?.groups;
    if (!groups) return null;
    const { times = "", modifier, comment, next = "" } = groups;
    const selector = groups.selector?.replace(/ ?:$/, "") ?? "";
    const ranges = parseRanges(times);
    if (!(selector || times || modifier || comment) || !ranges.every(isPossible)) return null;
    if (selector && !isSelector(selector)) return null;
    const rule = { separator, selector, ranges, status: statusOf(times, modifier, comment) };
    rules.push(isSecondPeriod(rule, rules) ? { ...rule, separator: "," } : rule);
    separator = next;
  } while (RULE.lastIndex < source.length);
  return separator === "" || separator === ";" ? rules : null;
}

/** In "Mo 08:00-12:00; Mo 14:00-18:00" the first rule formally never applies, which nobody means. */
function isSecondPeriod(rule: Rule, earlier: readonly Rule[]): boolean {
  const same = earlier.filter(({ selector }) => selector === rule.selector);
  const isApart = ({ ranges }: Rule): boolean =>
    ranges.every((one) =>
      rule.ranges.every((other) => precedes(one, other) || precedes(other, one)),
    );
  return (
    rule.separator === ";" &&
    same.length > 0 &&
    [...same, rule].every(({ status, ranges }) => status === "OPEN" && ranges.length > 0) &&
    same.every(isApart)
  );
}

function precedes({ from, to }: TimeRange, next: TimeRange): boolean {
  if (!to || from.after || to.after || next.from.after) return false;
  return from.minutes < to.minutes && to.minutes <= next.from.minutes;
}

function statusOf(times: string, modifier?: string, comment?: string): OpenStatus {
  if (modifier === "closed" || modifier === "off") return "CLOSED";
  // "Th-Su" formally means all day and night, but its writer has only left the times out.
  if (!times) return "UNKNOWN";
  return modifier === "open" || !(modifier ?? comment) ? "OPEN" : "UNKNOWN";
}

function parseRanges(times: string): TimeRange[] {
  return Array.from(times.matchAll(RANGES), ([range, from = "", to]) => ({
    from: parseTime(from),
    to: to ? parseTime(to) : null,
    openEnd: range.endsWith("+"),
  }));
}

function parseTime(text: string): Time {
  const [, hours = 0, minutes = 0] = /(\d\d):(\d\d)/.exec(text) ?? [];
  return {
    minutes: (text.includes("-") ? -1 : 1) * (Number(hours) * HOUR + Number(minutes)),
    after: SUN_EVENTS.find((event) => text.includes(event)),
  };
}

function isPossible({ from, to }: TimeRange): boolean {
  return from.minutes < DAY && (to?.minutes ?? 0) <= 2 * DAY;
}
