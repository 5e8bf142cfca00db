/** Dates and times of day as people and spreadsheets write them. */
import { TZDate } from "@date-fns/tz";
import { DATE_ORDERS, type DateOrder } from "#server/domain/date-order.ts";
import type { DateQuestion } from "#server/domain/diary/files.ts";
import { parseDay } from "#server/platform/tables/dates.ts";

export interface Clock {
  /** Since midnight. */
  readonly seconds: number;
  /** Minutes ahead of UTC, where the text says. */
  readonly offset?: number;
}

export interface Moment {
  readonly day: string;
  readonly clock?: Clock;
}

const DAY_SECONDS = 86_400;
/** A day without a time is put at noon, where it stays that day in most other zones. */
const NOON: Clock = { seconds: DAY_SECONDS / 2 };

const SERIAL = /^[345]\d{4}[.,](\d+)$/u;
const SHORT_DATE = /^\d\d?[-/.]\d\d?[-/.]\d/u;
const SHORT_YEAR_FIRST = /^\d\d[-/.年]\d\d?[-/.月]\d\d?(?!\d)/u;
const WEEKDAY = /^\p{L}+\.?,? (?=\d+[-/.]\d)/u;
const CLOCK =
  /(午前|上午|早上|午後|下午|晚上)? ?(?<![\d:])(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?(?:([ap])\.? ?m\b\.?)? ?(z\b|(?:utc|gmt)?[+-]\d\d?(?::?\d\d)?|utc|gmt)?/iu;

/** Writes "8h30", "8時30分" and "8am" with a colon. */
function normalized(cell: string): string {
  return cell
    .normalize("NFKC")
    .replace(WEEKDAY, "")
    .replace(
      /(?<=\d) ?(?:h(?![a-z])|[時點]) ?(\d\d?)?分?/giu,
      (_, minutes: string | undefined) => `:${(minutes ?? "").padStart(2, "0")} `,
    )
    .replace(/(?<![:.\d])(\d\d?)(?= ?[ap]\.?m\b)/giu, "$1:00");
}

export function readClock(cell: string): Clock | undefined {
  const [, half, hour, minute, second = 0, meridiem, zone] = CLOCK.exec(normalized(cell)) ?? [];
  if (hour === undefined || Number(hour) > 23 || Number(minute) > 59 || Number(second) > 59) {
    return undefined;
  }
  const part = half ?? meridiem;
  const isLate = /p|後|下|晚/iu.test(part ?? "");
  const hours = part && Number(hour) <= 12 ? (Number(hour) % 12) + (isLate ? 12 : 0) : Number(hour);
  const seconds = hours * 3600 + Number(minute) * 60 + Number(second);
  return { seconds, offset: zone === undefined ? undefined : readOffset(zone) };
}

export function readOffset(cell: string): number | undefined {
  const match = /^(?:z|utc|gmt)?(?:([+-])([01]?\d)(?::?([0-5]\d))?)?$/iu.exec(cell);
  if (!match || cell === "") return undefined;
  const [, sign, hours = 0, minutes = 0] = match;
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

export function readMoment(cell: string, order: DateOrder): Moment | undefined {
  if (/^1\d{9}(\d{3})?$/u.test(cell)) {
    return readMoment(new Date(Number(cell.slice(0, 10)) * 1000).toISOString(), order);
  }
  const text = normalized(cell);
  const date = text.replace(CLOCK, " ").trim();
  const isYearFirst = SHORT_YEAR_FIRST.test(date) && (order === "YMD" || date.includes("年"));
  if (order === "YMD" && !isYearFirst && SHORT_DATE.test(date)) return undefined;
  const day = parseDay(isYearFirst ? `20${date}` : date, order);
  if (day === undefined) return undefined;

  const fraction = SERIAL.exec(date)?.[1];
  if (fraction) {
    return { day, clock: { seconds: Math.round(Number(`0.${fraction}`) * 1440) * 60 } };
  }
  const clock = readClock(text);
  return clock || !CLOCK.test(text) ? { day, clock } : undefined;
}

/** "3/14", "14 March" or "3月14日", with this year. Any other text stays as it is. */
export function withYear(cell: string, year: number): string {
  const text = normalized(cell);
  const date = text.replace(CLOCK, " ").trim();
  if (/^\d\d?月 ?\d\d?日/u.test(date)) return `${year}年${text}`;
  const [, numbers, mark] = /^(\d\d?([-/.])\d\d?)\.?(?: |\(|$)/u.exec(date) ?? [];
  if (numbers) return text.replace(new RegExp(`${numbers}\\.?`, "u"), `${numbers}${mark}${year}`);
  const hasOneNumber = /^\D*\d\d?\D*$/u.test(date) && /\p{L}{3}/u.test(date);
  return hasOneNumber ? `${date} ${year} ${CLOCK.exec(text)?.[0] ?? ""}`.trim() : cell;
}

/** A year in which every day of the calendar exists. */
export const LEAP_YEAR = 2024;

/** In any order, and with or without a year. A number such as 4.5 is not taken for one. */
export function isDate(cell: string): boolean {
  const text = /^\d+\.\d$/u.test(cell) ? cell : withYear(cell, LEAP_YEAR);
  return DATE_ORDERS.some((order) => readMoment(text, order));
}

export function instantOf({ day, clock = NOON }: Moment, timezone: string): Date {
  const wall = new Date(Date.parse(day) + clock.seconds * 1000);
  if (clock.offset !== undefined) return new Date(wall.getTime() - clock.offset * 60_000);
  const zoned = new TZDate(
    wall.getUTCFullYear(),
    wall.getUTCMonth(),
    wall.getUTCDate(),
    wall.getUTCHours(),
    wall.getUTCMinutes(),
    wall.getUTCSeconds(),
    timezone,
  );
  return new Date(zoned.getTime());
}

/** The order under which most of a file's dates exist, or the question if that leaves a choice. */
export function provenOrder(
  cells: readonly string[],
  possible: readonly DateOrder[],
): DateOrder | DateQuestion {
  const dates = [...new Set(cells)].filter((cell) => SHORT_DATE.test(normalized(cell)));
  const tried = possible.map((order) => {
    const days = dates.map((date) => readMoment(date, order)?.day);
    return { order, days, count: days.filter(Boolean).length };
  });
  const most = Math.max(...tried.map(({ count }) => count));
  const best = tried.filter(({ count }) => count === most);

  const differs = (index: number): boolean => new Set(best.map(({ days }) => days[index])).size > 1;
  const index = dates.findIndex((_, at) => differs(at) && best.every(({ days }) => days[at]));
  const written = dates[index];
  if (written === undefined) return best[0]?.order ?? "DMY";

  const readings = best.map(({ order, days }) => ({ order, day: days[index] ?? "" }));
  return { written, readings };
}
