import { DAY, formatTime, HOUR } from "./clock.ts";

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

const MORNING = "午前|上午|早上|凌晨|翌朝|翌日?|深夜";
const AFTERNOON = "午後|下午|中午";
const EVENING = "晚上|傍晚";
const NOON = 12 * HOUR;

export const TIME = new RegExp(
  "(?<word>noon|midi|正午|midnight|minuit|午夜)(?![a-z\\d])|" +
    `(?:(?<before>${MORNING}|${AFTERNOON}|${EVENING}) ?)?(?<hour>\\d\\d?)` +
    String.raw`(?:[:.](?<minute>\d\d)h?| ?(?<unit>h(?![a-z])|[時點])(?: ?(?<past>\d\d)分?|(?<half>半))?)?` +
    String.raw`(?!\d)(?: ?(?<after>[ap])\.?m\b\.?)?`,
);

/** Two written times as an OpenStreetMap range. Null if they can be read in two ways. */
export function readRange(opening: string, closing: string): string | null {
  const from = readTime(opening);
  const to = readTime(closing);
  if (!from || !to || from.minutes >= DAY || from.minutes === to.minutes) return null;
  if (!hasOneReading(from, to)) return null;
  return `${formatTime(from.minutes)}-${formatTime(to.minutes || DAY)}`;
}

function hasOneReading(from: WrittenTime, to: WrittenTime): boolean {
  const runsForward = to.minutes > from.minutes;
  if (isClear(from) && isClear(to)) return true;
  // "5pm-10" does not end at ten in the morning.
  if (from.style === "WORDS") return false;
  // "8-5pm" begins in the morning, but "7-10pm" may begin in either half of the day.
  if (to.style === "WORDS") {
    if (to.isNextDay) return from.minutes >= 7 * HOUR;
    return runsForward && to.minutes - from.minutes <= NOON;
  }
  // "1:00-5:00" is more likely an afternoon than a night.
  if (!isClear(from) && from.minutes < 4 * HOUR) return false;
  // "11:00-02:00" and "18:00-2:00" run overnight, but "9:00-5:00" does not.
  if (!runsForward) return from.minutes >= (isClear(to) ? 10 : 13) * HOUR;
  return isClear(to) || (to.style !== "BARE" && from.minutes >= 6 * HOUR);
}

function isClear({ style }: WrittenTime): boolean {
  return style === "WORDS" || style === "24_HOUR";
}

function readTime(text: string): WrittenTime | null {
  const { word, before, hour, minute, unit, past, half, after } = TIME.exec(text)?.groups ?? {};
  if (word) return { minutes: /noon|midi|正午/.test(word) ? NOON : 0, style: "WORDS" };

  const marker = before ?? after;
  const hours = marker ? withMarker(Number(hour), marker) : Number(hour);
  const minutesPast = half ? 30 : Number(minute ?? past ?? 0);
  if (hours === null || minutesPast >= HOUR) return null;

  const minutes = hours * HOUR + minutesPast;
  if (marker) return { minutes, style: "WORDS", isNextDay: /翌|深夜/.test(marker) };
  if (hours > 12 || /^0|h/.test(text)) return { minutes, style: "24_HOUR" };
  return { minutes, style: (minute ?? unit) ? "UNCLEAR" : "BARE" };
}

function withMarker(hours: number, marker: string): number | null {
  if (hours > 12) return null;
  if (marker === "a" || marker === "p") return (hours % 12) + (marker === "p" ? 12 : 0);
  if (EVENING.includes(marker)) return hours >= 5 ? (hours + 12) % 24 : null;
  if (marker === "中午") return hours >= 11 ? hours : hours + 12;
  // 午前12時 and 午後12時 each mean noon to some writers and midnight to others.
  if (hours === 12) return marker === "下午" ? 12 : /凌晨|深夜/.test(marker) ? 0 : null;
  if (marker === "深夜" && hours > 5) return null;
  return AFTERNOON.includes(marker) ? hours + 12 : hours;
}
