/** An entry as its form holds it: every number is the text that was typed. */
import { TZDate } from "@date-fns/tz";
import { ENTRY_FIELDS, type EntrySection } from "#server/domain/diary/entry.ts";
import { fieldNames, recordOf } from "#server/domain/field-table.ts";
import type { Locale } from "#server/domain/locales.ts";
import { type NumberRule, writeNumber } from "#server/domain/numbers.ts";
import { fromTexts, numberIn, toTexts } from "#web/features/diary/plain/values.ts";
import {
  fromCelsius,
  type Scale,
  SCALE_SYMBOLS,
  splitSeconds,
  TIME_UNITS,
  type TimeUnit,
  toCelsius,
} from "#web/features/diary/units.ts";
import type { Entry, ValuesOf } from "#web/lib/diary/records.ts";

/** These have controls of their own. Every other field of the table gets a plain one. */
const SPECIAL = [
  "rating",
  "celsius",
  "seconds",
  "brewedAt",
  "bagId",
  "shopId",
  "grinderId",
  "brewerId",
  "recipeId",
  "flavorIds",
  "tasteIds",
  "photoIds",
] as const;

export type PlainName = Exclude<keyof typeof ENTRY_FIELDS, (typeof SPECIAL)[number]>;

export const PLAIN_NAMES = fieldNames(ENTRY_FIELDS).filter(
  (name): name is PlainName => !SPECIAL.some((special) => special === name),
);

export const TIME_FIELDS = ["hour", "minute", "second"] as const satisfies TimeUnit[];

/** The numbers that are typed in another unit than they are stored in. */
type ConvertedName = TimeUnit | "temperature";

const LINKS = ["bagId", "grinderId", "brewerId", "recipeId"] as const;

export interface Temperature {
  readonly temperature: string;
  readonly scale: Scale;
}

export interface Fields
  extends Readonly<Record<PlainName | TimeUnit | (typeof LINKS)[number], string>>, Temperature {
  readonly rating: number | null;
  /** As a datetime-local input has it. Empty is the moment of saving. */
  readonly brewedAt: string;
  readonly shop: { readonly id: string; readonly name: string } | null;
  readonly flavorIds: readonly string[];
  readonly tasteIds: readonly string[];
  readonly photoIds: readonly string[];
}

/** What a form starts from. With an `id`, it edits that entry. */
export type EntrySource = Partial<Entry>;

/** The café that an entry links to. One that the server has not seen yet has only its location to go by. */
export function shopOf({ shopId, shop, location }: EntrySource, locale: Locale): Fields["shop"] {
  return shopId ? { id: shopId, name: shop?.[locale] ?? location ?? "" } : null;
}

export function toTemperature(
  celsius: number | null | undefined,
  locale: Locale,
  scale: Scale,
): Temperature {
  return {
    scale,
    temperature: celsius == null ? "" : writeNumber(fromCelsius(celsius, scale), locale),
  };
}

export function celsiusIn({ temperature, scale }: Temperature, locale: Locale): number | null {
  const degrees = numberIn(temperature, SCALE_SYMBOLS[scale], locale);
  return degrees === null ? null : toCelsius(degrees, scale);
}

export function toLocalMinute(instant: Date): string {
  return new TZDate(instant).toISOString().slice(0, 16);
}

export function toFields(source: EntrySource, locale: Locale, scale: Scale): Fields {
  const write = (value: number | null | undefined): string =>
    value == null ? "" : writeNumber(value, locale);
  const time = splitSeconds(source.seconds ?? 0);
  return {
    ...toTexts(PLAIN_NAMES, source, locale),
    ...recordOf(TIME_FIELDS, (unit) => write(time[unit] || null)),
    ...toTemperature(source.celsius, locale, scale),
    ...recordOf(LINKS, (name) => source[name] ?? ""),
    rating: source.rating ?? null,
    brewedAt: source.brewedAt ? toLocalMinute(new Date(source.brewedAt)) : "",
    shop: shopOf(source, locale),
    flavorIds: source.flavorIds ?? [],
    tasteIds: source.tasteIds ?? [],
    photoIds: source.photoIds ?? [],
  };
}

export function toInput(fields: Fields, locale: Locale): ValuesOf["ENTRY"] {
  const times = TIME_FIELDS.map(
    (unit) => (numberIn(fields[unit], "", locale) ?? 0) * TIME_UNITS[unit],
  );
  const seconds = times.some((part) => part < 0) ? NaN : times.reduce((sum, part) => sum + part);
  return {
    ...fromTexts(ENTRY_FIELDS, PLAIN_NAMES, fields, locale),
    celsius: celsiusIn(fields, locale),
    seconds: seconds === 0 ? null : seconds,
    rating: fields.rating,
    brewedAt: fields.brewedAt ? new Date(fields.brewedAt).toJSON() : null,
    ...recordOf(LINKS, (name) => fields[name] || null),
    shopId: fields.shop?.id ?? null,
    flavorIds: fields.flavorIds,
    tasteIds: fields.tasteIds,
    photoIds: fields.photoIds,
  };
}

export function ruleOf(name: ConvertedName, scale: Scale): Required<Omit<NumberRule, "locale">> {
  if (name !== "temperature") {
    return { unit: "", min: 0, max: ENTRY_FIELDS.seconds.range[1] / TIME_UNITS[name] };
  }
  const [min, max] = ENTRY_FIELDS.celsius.range;
  return { unit: SCALE_SYMBOLS[scale], min: fromCelsius(min, scale), max: fromCelsius(max, scale) };
}

/** The parts of the form that hold something. */
export function filledSections(fields: Fields, locale: Locale): Set<EntrySection> {
  const input = toInput(fields, locale);
  const isFilled = (value: unknown): boolean =>
    Array.isArray(value) ? value.length > 0 : value !== null;
  const filled = fieldNames(ENTRY_FIELDS).filter((name) => isFilled(input[name]));
  return new Set(filled.map((name) => ENTRY_FIELDS[name].section));
}

/** The same temperature in another scale. Text that is no number is left for the member to mend. */
export function inScale(typed: Temperature, scale: Scale, locale: Locale): Temperature {
  const celsius = celsiusIn(typed, locale);
  return Number.isNaN(celsius) ? { ...typed, scale } : toTemperature(celsius, locale, scale);
}
