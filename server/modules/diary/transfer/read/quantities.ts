/** Weights, temperatures, times and ratings as people put them in a sheet. Undefined is unreadable. */
import { tenths } from "#server/domain/rounding.ts";
import type { Method } from "#server/domain/school/recipes.ts";
import { parseNumber } from "#server/domain/numbers.ts";
import { wordKey } from "#server/domain/search-text.ts";

export interface Notation {
  /** Settles `1,250` and `1.250`. */
  readonly decimalComma: boolean;
  /** The unit that the column's header names, as a `wordKey`. */
  readonly unit: string;
}

/** The size of each unit, by its spellings. */
function units(sizes: Readonly<Record<string, number>>): ReadonlyMap<string, number> {
  return new Map(
    Object.entries(sizes).flatMap(([names, size]) =>
      names.split(" ").map((name) => [wordKey(name), size] as const),
    ),
  );
}

const GRAMS = units({
  "g gr gram grams gramme grammes 克 公克 グラム ml cc 毫升": 1,
  cl: 10,
  "kg l litre litres liter liters 公升": 1000,
  "oz ounce ounces": 28.35,
  floz: 29.57,
});
const SECONDS = units({
  "s sec secs second seconds seconde secondes 秒": 1,
  "m mn min mins minute minutes 分 分鐘": 60,
  "h hr hrs hour hours heure heures 時間 小時": 3600,
});
const CELSIUS = /^(c|degc|degreesc|degrees|celsius|度|攝氏|摂氏)$/u;
const FAHRENHEIT = /^(f|degf|degreesf|fahrenheit|華氏)$/u;

/** The unit of the fields that this one can be converted to. */
export function measureOf(key: string): string | undefined {
  if (GRAMS.has(key)) return "g";
  if (SECONDS.has(key)) return "s";
  if (CELSIUS.test(key) || FAHRENHEIT.test(key)) return "°C";
  return key === "percent" || key === "pct" ? "%" : undefined;
}

const GROUPED_BY_POINTS = /^[1-9]\d{0,2}(\.\d{3})+(,\d+)? ?$/u;
const SCIENTIFIC = /^\d([.,]\d+)?E[+-]\d+$/u;

function numberIn(digits: string, { decimalComma }: Notation): number | undefined {
  if (SCIENTIFIC.test(digits)) return Number(digits.replace(",", "."));
  const isGrouped = decimalComma && GROUPED_BY_POINTS.test(digits);
  return parseNumber(isGrouped ? digits.replaceAll(".", "") : digits, { decimalComma });
}

/** A number and the unit after it. */
export function measure(cell: string, notation: Notation): { value?: number; unit: string } {
  const text = cell.replaceAll("º", "°").normalize("NFKC");
  const [, digits = "", unit = ""] =
    /^[~≈約]? ?(-?[\d., ]+(?:E[+-]\d+)?)([\p{L}° .]*)$/u.exec(text) ?? [];
  return { value: numberIn(digits, notation), unit: wordKey(unit) };
}

/** A number in the unit of its field. Weights, temperatures and times may be written in others. */
export function readQuantity(
  unit: string,
  cell: string,
  notation: Notation,
  method?: Method,
): number | undefined {
  switch (unit) {
    case "g":
      return readGrams(cell, notation);
    case "°C":
      return readCelsius(cell, notation);
    case "s":
      return readSeconds(cell, notation, method);
    default:
      return readPercent(cell, notation);
  }
}

/** A workbook stores 1.35% as 0.0135, and no coffee is so weak. */
function readPercent(cell: string, notation: Notation): number | undefined {
  const value = numberIn(cell.normalize("NFKC").replace("%", "").trim(), notation);
  return value !== undefined && value < 0.1 ? Math.round(value * 1e6) / 1e4 : value;
}

export function readGrams(cell: string, notation: Notation): number | undefined {
  const { value, unit } = measure(cell, notation);
  const size = unit === "" ? (GRAMS.get(notation.unit) ?? 1) : GRAMS.get(unit);
  if (value === undefined || size === undefined) return undefined;
  return size === 1 ? value : tenths(value * size);
}

/** Water cannot be hotter than 100 °C, so more than that is Fahrenheit. */
export function celsiusOf(degrees: number, isFahrenheit = degrees > 100): number {
  return isFahrenheit ? tenths((degrees - 32) / 1.8) : degrees;
}

export function readCelsius(cell: string, notation: Notation): number | undefined {
  const { value, unit } = measure(cell, notation);
  if (value === undefined) return undefined;
  const scale = unit || notation.unit;
  if (FAHRENHEIT.test(scale)) return celsiusOf(value, true);
  if (CELSIUS.test(scale)) return value;
  return unit === "" ? celsiusOf(value) : undefined;
}

export function readSeconds(cell: string, notation: Notation, method?: Method): number | undefined {
  const text = cell
    .replace(/[″"”]|''|’’/gu, "s")
    .replace(/[′'’]/gu, "m")
    .normalize("NFKC");
  if (text.includes(":")) return clockSeconds(text, method);

  const bare = numberIn(text, notation);
  if (bare !== undefined) return tenths(bare * (SECONDS.get(notation.unit) ?? usual(bare, method)));

  // "2 min 30", "2分30秒", "12h": a number without a unit is in the next smaller one.
  const parts = [...text.matchAll(/(\d[\d.,]*) ?(\p{L}*)\.? ?/gu)];
  if (parts.map(([whole]) => whole).join("") !== text) return undefined;
  let total = 0;
  let size = NaN;
  for (const [, digits = "", unit = ""] of parts) {
    size = unit === "" ? size / 60 : (SECONDS.get(wordKey(unit)) ?? NaN);
    total += (numberIn(digits, notation) ?? NaN) * size;
  }
  return Number.isNaN(total) ? undefined : tenths(total);
}

/** Nobody steeps for 4 seconds, or makes cold brew in 12. */
function usual(value: number, method?: Method): number {
  if (method === "cold-brew" && value <= 72) return 3600;
  return method !== "espresso" && value < 10 ? 60 : 1;
}

function clockSeconds(text: string, method?: Method): number | undefined {
  const match = /^(\d+):([0-5]\d)(?::([0-5]\d))?(?:[.,](\d+))? ?(am|min|m)?$/iu.exec(text);
  if (!match) return undefined;
  const [, opening, middle, last, decimals = "0", suffix] = match;
  const first = suffix?.toLowerCase() === "am" ? Number(opening) % 12 : Number(opening);
  const [second, third] = [Number(middle), Number(last ?? 0)];
  // A spreadsheet takes a typed 2:30 for a time of day, and saves it as 2:30:00.
  const isMinutes = last === undefined || (third === 0 && (first > 0 || second >= 15));
  const whole =
    isMinutes && method !== "cold-brew" ? first * 60 + second : first * 3600 + second * 60 + third;
  return whole + Number(`0.${decimals}`);
}

/** The grams of water for one of coffee, from "1:16", "1/16" or "16". */
export function readRatio(cell: string, notation: Notation): number | undefined {
  const text = cell.normalize("NFKC");
  return numberIn(/^1 ?[:/] ?([\d.,]+)(?::00)?$/u.exec(text)?.[1] ?? text, notation);
}

export interface Score {
  readonly value: number;
  /** Unless the cell leaves it to the column. */
  readonly scale?: number;
}

export function readScore(cell: string, notation: Notation): Score | undefined {
  const text = cell
    .replace(/(\d)½/gu, "$1.5")
    .replaceAll("½", "◐")
    .normalize("NFKC")
    .replaceAll("\ufe0f", "");
  const marks = text.replaceAll(" ", "");
  if (/^[★⭐*☆]+◐?☆*$/u.test(marks)) {
    const count = (pattern: RegExp): number => marks.match(pattern)?.length ?? 0;
    // Hollow stars alone are how many people write full ones.
    const full = count(/[★⭐*]/gu) || (marks.length < 5 ? count(/☆/gu) : 0);
    return { value: full + count(/◐/gu) / 2, scale: marks.length > 5 ? 10 : 5 };
  }

  const [, before, digits = "", top, after] =
    /^([★☆⭐星])? ?([\d.,]+) ?(?:(?:\/|out of|sur) ?(\d{1,3}))? ?([★☆⭐%点點分]|顆?星|stars?|[ée]toiles?|pts?|points?)?$/iu.exec(
      text,
    ) ?? [];
  const value = numberIn(digits, notation);
  if (value === undefined) return undefined;
  if (top !== undefined) return { value, scale: Number(top) };
  if (after === "%") return { value, scale: 100 };
  return /[★☆⭐星]|star|toile/iu.test(before ?? after ?? "") ? { value, scale: 5 } : { value };
}

/** The scale that a header states, or else the one that its ratings suggest, a typo or two aside. */
export function scaleOf(header: string, values: readonly number[]): number {
  const stated = /(?:\/|out of|sur|[01] ?[-–~〜] ?|滿分|\() ?(5|10|20|100)(?!\d)/iu.exec(
    header.normalize("NFKC"),
  );
  if (stated) return Number(stated[1]);
  // A workbook stores 85% as 0.85.
  if (values.every((value) => value <= 1) && !values.every(Number.isInteger)) return 1;
  const share = (low: number, high: number): number =>
    values.filter((value) => value > low && value <= high).length / values.length;
  if (share(20, 100) > 0.5) return 100;
  if (share(10, 20) > 0.5) return 20;
  return share(5, 10) > 0.2 ? 10 : 5;
}
