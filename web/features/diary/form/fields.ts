/** An entry as its form holds it: every number is the text that was typed. */
import { lightFormat } from "date-fns";
import { ENTRY_RANGES } from "#server/domain/diary/entry.ts";
import type { Locale } from "#server/domain/locales.ts";
import { type NumberRule, parseNumber, writeNumber } from "#server/domain/numbers.ts";
import type { EntryFragment } from "#web/features/diary/entry.generated.ts";
import {
  fromCelsius,
  type Scale,
  SCALE_SYMBOLS,
  splitSeconds,
  TIME_UNITS,
  type TimeUnit,
  toCelsius,
} from "#web/features/diary/units.ts";
import type { CreateDiaryEntryInput } from "#web/lib/api/schema.generated.ts";

const TEXT_FIELDS = [
  "title",
  "notes",
  "coffeeType",
  "brewingMethod",
  "location",
  "grinderSetting",
  "methodId",
  "grindId",
] as const;
export const WEIGHT_FIELDS = ["doseGrams", "waterGrams", "yieldGrams"] as const;
export const TIME_FIELDS = ["hour", "minute", "second"] as const satisfies TimeUnit[];

type TextName = (typeof TEXT_FIELDS)[number];
export type NumberName = (typeof WEIGHT_FIELDS)[number] | TimeUnit | "temperature";

export interface Fields extends Readonly<Record<TextName | NumberName, string>> {
  /** What `temperature` is in. */
  readonly scale: Scale;
  readonly rating: number | null;
  /** As a datetime-local input has it. Empty is the moment of saving. */
  readonly brewedAt: string;
  readonly bagId: string;
  readonly shop: { readonly id: string; readonly name: string } | null;
  readonly flavorIds: readonly string[];
  readonly tasteIds: readonly string[];
  readonly photoIds: readonly string[];
}

/** What a form starts from. With an `id`, it edits that entry. */
export type EntrySource = Partial<EntryFragment>;

export type EntryInput = Required<Omit<CreateDiaryEntryInput, "idempotencyKey">>;

/** What "Brew again" keeps: how the cup was made, and nothing of how it turned out. */
export function recipeOf(entry: EntryFragment): EntrySource {
  const { title, coffeeType, brewingMethod, methodId, bag, grindId, grinderSetting } = entry;
  const { doseGrams, waterGrams, yieldGrams, celsius, seconds } = entry;
  const numbers = { doseGrams, waterGrams, yieldGrams, celsius, seconds };
  return { title, coffeeType, brewingMethod, methodId, bag, grindId, grinderSetting, ...numbers };
}

export function toLocalMinute(instant: Date): string {
  return lightFormat(instant, "yyyy-MM-dd'T'HH:mm");
}

export function toFields(source: EntrySource, locale: Locale, scale: Scale): Fields {
  const write = (value: number | null | undefined): string =>
    value == null ? "" : writeNumber(value, locale);
  const time = splitSeconds(source.seconds ?? 0);
  return {
    ...recordOf(TEXT_FIELDS, (name) => source[name] ?? ""),
    ...recordOf(WEIGHT_FIELDS, (name) => write(source[name])),
    ...recordOf(TIME_FIELDS, (unit) => write(time[unit] || null)),
    temperature: source.celsius == null ? "" : write(fromCelsius(source.celsius, scale)),
    scale,
    rating: source.rating ?? null,
    brewedAt: source.brewedAt ? toLocalMinute(new Date(source.brewedAt)) : "",
    bagId: source.bag?.id ?? "",
    shop: source.shop ?? null,
    flavorIds: source.flavorIds ?? [],
    tasteIds: source.tasteIds ?? [],
    photoIds: source.photos?.map(({ id }) => id) ?? [],
  };
}

/** A number that cannot be read becomes NaN, which `checkEntry` then names. */
export function toInput(fields: Fields, locale: Locale): EntryInput {
  const read = (name: NumberName): number | null =>
    fields[name].trim() === ""
      ? null
      : (parseNumber(fields[name], { locale, unit: ruleOf(name, fields.scale).unit }) ?? NaN);
  const degrees = read("temperature");
  const times = TIME_FIELDS.map((unit) => (read(unit) ?? 0) * TIME_UNITS[unit]);
  const seconds = times.some((part) => part < 0) ? NaN : times.reduce((sum, part) => sum + part);
  return {
    ...recordOf(TEXT_FIELDS, (name) => fields[name] || null),
    ...recordOf(WEIGHT_FIELDS, read),
    title: fields.title,
    celsius: degrees === null ? null : toCelsius(degrees, fields.scale),
    seconds: seconds === 0 ? null : seconds,
    rating: fields.rating,
    brewedAt: fields.brewedAt ? new Date(fields.brewedAt).toJSON() : null,
    bagId: fields.bagId || null,
    shopId: fields.shop?.id ?? null,
    flavorIds: fields.flavorIds,
    tasteIds: fields.tasteIds,
    photoIds: fields.photoIds,
  };
}

/** An edit sends only these, so that a time or a number that the form rounded stays as it was. */
export function changesBetween(before: EntryInput, after: EntryInput): Partial<EntryInput> {
  const old = new Map<string, unknown>(Object.entries(before));
  return Object.fromEntries(
    Object.entries(after).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(old.get(name)),
    ),
  );
}

export function ruleOf(name: NumberName, scale: Scale): Required<Omit<NumberRule, "locale">> {
  switch (name) {
    case "temperature": {
      const [min, max] = ENTRY_RANGES.celsius;
      const unit = SCALE_SYMBOLS[scale];
      return { unit, min: fromCelsius(min, scale), max: fromCelsius(max, scale) };
    }
    case "hour":
    case "minute":
    case "second":
      return { unit: "", min: 0, max: ENTRY_RANGES.seconds[1] / TIME_UNITS[name] };
    default: {
      const [min, max] = ENTRY_RANGES[name];
      return { unit: "g", min, max };
    }
  }
}

/** The same temperature in another scale. Text that is no number is left for the member to mend. */
export function inScale(fields: Fields, scale: Scale, locale: Locale): Fields {
  const { celsius } = toInput(fields, locale);
  if (celsius === null || Number.isNaN(celsius)) return { ...fields, scale };
  return { ...fields, scale, temperature: writeNumber(fromCelsius(celsius, scale), locale) };
}

function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}
