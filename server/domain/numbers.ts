/** Numbers as people type them, on a French keyboard or through a Chinese or Japanese IME. */

import { DEFAULT_LOCALE, LANGUAGE_TAGS, type Locale } from "./locales.ts";

export interface NumberFormat {
  /** The writer's language, which gives `decimalComma` its default. */
  readonly locale?: Locale;
  /** Whether `1,250` is one and a quarter, rather than one thousand two hundred and fifty. */
  readonly decimalComma?: boolean;
  /** The one unit that may follow the number. Grams, in any spelling, unless told otherwise. */
  readonly unit?: string;
}

export interface NumberRule extends Pick<NumberFormat, "locale" | "unit"> {
  readonly min: number;
  readonly max: number;
}

export type NumberReading =
  | { readonly value: number; readonly issue?: undefined }
  | { readonly value?: undefined; readonly issue: "REQUIRED" | "INVALID_NUMBER" | "OUT_OF_RANGE" };

const GRAMS = /^(g|gr|gram(me)?s?|公?克|グラム)$/;
const SIGN_DIGITS_UNIT = /^([+-]?)([\d., ]+)(\D*)$/;
const PLAIN = /^(\d+[.,]?\d*|[.,]\d+)$/;
const GROUPED_BY_COMMAS = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
const GROUPED_BY_SPACES = /^[1-9]\d{0,2}( \d{3})+([.,]\d*)?$/;
const FULL_WIDTH_OFFSET = 0xfee0;

/** Whether the language writes one and a half as `1,5`. */
export function usesDecimalComma(locale: Locale): boolean {
  return (1.5).toLocaleString(LANGUAGE_TAGS[locale]).includes(",");
}

/** Undefined for whatever is not plainly one number: nothing at all, `1e3`, `1 2` or `18 oz`. */
export function parseNumber(
  text: string,
  {
    locale = DEFAULT_LOCALE,
    decimalComma = usesDecimalComma(locale),
    unit = "g",
  }: NumberFormat = {},
): number | undefined {
  const [, sign = "", digits = "", suffix = ""] = SIGN_DIGITS_UNIT.exec(toAscii(text)) ?? [];
  if (suffix !== "" && !isSameUnit(suffix, unit)) return undefined;

  const ungrouped = withoutGrouping(digits.trim(), decimalComma);
  if (!PLAIN.test(ungrouped)) return undefined;
  const value = Number(sign + ungrouped.replace(",", "."));
  // Adding zero turns -0 into 0.
  return Number.isFinite(value) ? value + 0 : undefined;
}

/** The number within its limits, or what is wrong with the text. */
export function readNumber(text: string, rule: NumberRule): NumberReading {
  if (text.trim() === "") return { issue: "REQUIRED" };
  const value = parseNumber(text, rule);
  if (value === undefined) return { issue: "INVALID_NUMBER" };
  return value < rule.min || value > rule.max ? { issue: "OUT_OF_RANGE" } : { value };
}

/** The text to put in a field, which `parseNumber` reads back. */
export function writeNumber(value: number, locale: Locale): string {
  return value.toLocaleString(LANGUAGE_TAGS[locale], {
    useGrouping: false,
    maximumFractionDigits: 2,
  });
}

/** Unicode's own folding would go too far, and read `2²` as 22. */
function toAscii(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[。｡]/g, ".")
    .replace(/[、､]/g, ",")
    .replace(/[−ー]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

function withoutGrouping(digits: string, decimalComma: boolean): string {
  if (GROUPED_BY_SPACES.test(digits)) return digits.replaceAll(" ", "");
  return !decimalComma && GROUPED_BY_COMMAS.test(digits) ? digits.replaceAll(",", "") : digits;
}

function isSameUnit(typed: string, expected: string): boolean {
  const fold = (unit: string): string => unit.normalize("NFKC").toLowerCase().replace(GRAMS, "g");
  return fold(typed) === fold(expected);
}
