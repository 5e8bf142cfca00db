import { DAY, HOUR } from "#server/modules/cafes/hours/clock.ts";

/** In minutes after midnight. */
export interface Range {
  readonly from: number;
  /** Beyond 24:00 on the next day. The same as `from` if only the opening is given. */
  readonly to: number;
  /** The shop closes at some time after `to`. */
  readonly openEnd: boolean;
  /** The other reading of `to`, twelve hours later. */
  readonly orUntil?: number;
}

/** What the rest of the text tells about a time that could be in either half of the day. */
export interface Hints {
  readonly uses24Hours: boolean;
  /** When the day's previous period ends, or 0. */
  readonly notBefore: number;
}

interface WrittenTime {
  readonly minutes: number;
  /**
   * What tells its half of the day: words ("5pm", "下午5點", "noon"), the 24-hour clock ("08:00",
   * "8h", "17"), or nothing, with minutes or a unit ("8:30") or without ("8").
   */
  readonly style: "WORDS" | "24_HOUR" | "UNCLEAR" | "BARE";
  /** Marked as in 翌2:00. */
  readonly isNextDay?: boolean;
}

const MORNING = "午前|上午|早上|清晨|凌晨|翌朝|翌日?|隔日|深夜";
const AFTERNOON = "午後|下午|中午";
const EVENING = "晚上|傍晚";
const NOON = 12 * HOUR;
const NOON_WORDS = "(?:12(?::00)? ?)?noon|12(?::00)?nn?|midi|正午";

export const TIME = new RegExp(
  String.raw`(?<word>${NOON_WORDS}|(?:12 ?)?midnight|12(?::00)?mn|minuit|午夜)(?![a-z\d])|` +
    `(?:(?<before>${MORNING}|${AFTERNOON}|${EVENING}|[ap]m) ?)?(?<hour>\\d\\d?)` +
    // "1030" is a time, but "2025" is a year.
    String.raw`(?:[:.](?<minute>\d\d)(?::00|h)?|(?<packed>[0-5]0|[14]5)(?<!20[12]\d)|` +
    String.raw` ?(?<unit>h(?![a-z])|[時點])(?: ?(?<past>\d\d)分?|(?<half>半))?)?` +
    String.raw`(?!\d)(?: ?(?<after>[ap])(?:\.?m\b\.?|(?<=\d.)\b))?`,
);

export function isPastNoonOn24HourClock(text: string): boolean {
  const time = readTime(text);
  return time?.style === "24_HOUR" && time.minutes >= 13 * HOUR;
}

/** Null if the two times can be read in two ways. */
export function readRange(opening: string, closing: string, hints: Hints): Range | null {
  const [first, second] = [readTime(opening), readTime(closing)];
  if (!first || !second) return null;
  const times = settle(first, second, hints);
  if (!times) return afternoonOrNight(first, second);
  const [from, to] = times;
  if (from >= DAY || from === to || to - from > DAY) return null;
  return { from, to: to < from ? to + DAY : to, openEnd: false };
}

/** "9:00-5:00" is a day's work to some writers and most of the night to others. */
function afternoonOrNight(first: WrittenTime, second: WrittenTime): Range | null {
  const [from, to] = [first.minutes, second.minutes + NOON];
  const isDaytime = from >= 6 * HOUR && second.minutes < from && from < to;
  if (first.style !== "UNCLEAR" || second.style !== "UNCLEAR" || !isDaytime) return null;
  return { from, to, openEnd: false, orUntil: to + NOON };
}

/** An opening with no closing time. */
export function readOpening(text: string): Range | null {
  const time = readTime(text);
  if (!time || time.minutes >= DAY || (!isClear(time) && time.minutes < 6 * HOUR)) return null;
  return { from: time.minutes, to: time.minutes, openEnd: true };
}

function settle(first: WrittenTime, second: WrittenTime, hints: Hints): [number, number] | null {
  const [from, to] = [first.minutes, second.minutes];
  if (isClear(first) && isClear(second)) return [from, to];

  if (first.style === "WORDS") {
    // "5pm-10" and "9am-5" end after noon, but "7am-10" may end in either half of the day.
    const later = (to % NOON) + NOON;
    return later > from && (from >= NOON || to <= from) ? [from, later] : null;
  }

  if (second.style === "WORDS") {
    if (second.isNextDay) return from >= 7 * HOUR ? [from, to] : null;
    // "1-5pm" begins after noon and "8-5pm" before it, but "7-10pm" may do either.
    const later = (from % NOON) + NOON;
    if (later >= to || from >= NOON) return to > from ? [from, to] : null;
    return from < Math.max(5 * HOUR, hints.notBefore) ? [later, to] : null;
  }

  // "1:00-5:00" is more likely an afternoon than a night.
  if (!isClear(first) && from < 4 * HOUR) return null;
  if (to > from) {
    return isClear(second) || (second.style !== "BARE" && from >= 6 * HOUR) ? [from, to] : null;
  }
  // "7:00-0:00", "11:00-02:00" and "18:00-2:00" run overnight, but "9:00-5:00" does not.
  const is24Hours = to < HOUR || (hints.uses24Hours && second.style !== "BARE" && to < 6 * HOUR);
  return is24Hours || from >= (isClear(second) ? 10 : 13) * HOUR ? [from, to] : null;
}

function isClear({ style }: WrittenTime): boolean {
  return style === "WORDS" || style === "24_HOUR";
}

function readTime(text: string): WrittenTime | null {
  const { word, before, hour, minute, packed, unit, past, half, after } =
    TIME.exec(text)?.groups ?? {};
  if (word) return { minutes: /night|mn|nuit|夜/.test(word) ? 0 : NOON, style: "WORDS" };

  const marker = before ?? after;
  const hours = marker ? withMarker(Number(hour), marker) : Number(hour);
  const minutesPast = half ? 30 : Number(minute ?? packed ?? past ?? 0);
  if (hours === null || minutesPast >= HOUR || (before && after)) return null;

  const minutes = hours * HOUR + minutesPast;
  if (marker) return { minutes, style: "WORDS", isNextDay: /翌|隔|深夜/.test(marker) };
  if (hours > 12 || /^0|h|\d{4}|時00分/.test(text)) return { minutes, style: "24_HOUR" };
  return { minutes, style: (minute ?? packed ?? unit) ? "UNCLEAR" : "BARE" };
}

function withMarker(hours: number, marker: string): number | null {
  const isLate = `${AFTERNOON}|${EVENING}|p|pm`.split("|").includes(marker);
  if (hours > 12) return isLate && hours < 24 ? hours : null;
  if (marker === "a" || marker === "p") return (hours % 12) + (isLate ? 12 : 0);
  if (EVENING.includes(marker)) return hours >= 5 ? (hours + 12) % 24 : null;
  if (marker === "中午") return hours >= 11 ? hours : hours + 12;
  // 午前12時, 午後12時 and AM12:00 each mean noon to some writers and midnight to others.
  if (hours === 12) return marker === "下午" ? 12 : /凌晨|深夜/.test(marker) ? 0 : null;
  if (marker === "深夜" && hours > 5) return null;
  return isLate ? hours + 12 : hours;
}
