import { LRUCache } from "lru-cache";
import type OpeningHours from "opening_hours";
import { WEEKDAYS } from "#server/domain/cafes/weekly-hours.ts";
import { utcDate, weekdayOf } from "./clock.ts";
import { loadParser } from "./libraries.ts";

/*
 * A selector is the part of a rule that picks days: "Mo-Fr", "Apr-Oct Sa[1],PH", "easter -2 days".
 * The parser decides what one means. It also "corrects" words that it does not know, at times
 * wrongly, so it is given only selectors that are spelled by the book.
 */

function listOf(item: string): string {
  return `${item}(?: ?, ?${item})*`;
}

const DASH = " ?- ?";
const WEEKDAY = `(?:${WEEKDAYS.join("|")})`;
const SHIFT = String.raw`(?: [+-]\d{1,2} days?)?`;
const NTH = String.raw`\[${listOf("-?[1-5](?:-[1-5])?")}\]`;
const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
const YEAR = String.raw`(?:19|20)\d\d`;
/** The parser throws on an Easter that has a year, or is shifted out of its year. */
const EASTER = String.raw`(?<!${YEAR}\+? )easter(?: [+-][1-6]?\d days?)?`;
const DATE = String.raw`(?:(?:${YEAR} )?${MONTH}(?: ?\d\d?| ${WEEKDAY}${NTH}${SHIFT})?|${EASTER})`;
const YEARS = listOf(String.raw`${YEAR}(?:-${YEAR}|\+)?`);
const DATES = listOf(String.raw`${DATE}(?:${DASH}${DATE}|(?<=\d)${DASH}\d\d?)?`);
const WEEKS = `week ${listOf(String.raw`\d\d?(?:-\d\d?(?:/[1-9]\d?)?)?`)}`;
const DAYS = listOf(`(?:${WEEKDAY}(?:${DASH}${WEEKDAY}|${NTH}${SHIFT})?|PH${SHIFT}|SH)`);
/** "PH Mo-Fr" means holidays that fall on those weekdays, and "PH +1 day Tu" a Tuesday after one. */
const HOLIDAY_CONDITION = new RegExp(String.raw`[PS]H(?: ([+-]1) day)? (?=${WEEKDAY})`);
const GAP = "(?: ?: ?| |$)";
const SELECTOR = new RegExp(
  `^(?:${YEARS}${GAP})?(?:${DATES}${GAP})?(?:${WEEKS}${GAP})?(?:(?:${HOLIDAY_CONDITION.source})?${DAYS})?$`,
);

const HOLIDAY = /[PS]H(?: ([+-]\d+) days?)?/g;

const parsers = new LRUCache<string, OpeningHours | false>({ max: 2000, memoMethod: parse });

function parse(selector: string): OpeningHours | false {
  const Parser = loadParser();
  try {
    return new Parser(`${selector} open`);
  } catch {
    return false;
  }
}

export function isSelector(text: string): boolean {
  if (!SELECTOR.test(text)) return false;
  return parsers.memo(text.replace(HOLIDAY_CONDITION, "").replace(HOLIDAY, "Su")) !== false;
}

export function selects(
  selector: string,
  day: number,
  isHoliday: (day: number) => boolean,
): boolean {
  const condition = HOLIDAY_CONDITION.exec(selector);
  if (condition && !isHoliday(day - Number(condition[1] ?? 0))) return false;

  // The parser has no calendar for Hong Kong and cannot be given one. So PH becomes this day's
  // weekday on a holiday, and another weekday otherwise.
  const plain = selector.replace(HOLIDAY_CONDITION, "").replace(HOLIDAY, (_, shift?: string) => {
    const standIn = isHoliday(day - Number(shift ?? 0)) ? day : day + 1;
    return WEEKDAYS[weekdayOf(standIn) - 1] ?? "";
  });

  // The parser reads dates in the process's zone, and no zone changes its clocks at noon.
  const date = utcDate(day);
  const noon = new Date(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), 12);
  const parser = parsers.memo(plain);
  return parser !== false && parser.getState(noon);
}
