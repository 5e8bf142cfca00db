/** Writes what has no field of its own as lines for the notes. */
import { isObject, type JsonObject } from "#server/domain/json.ts";
import type { Locale } from "#server/domain/locales.ts";
import type { ImportedRating } from "#server/modules/diary/entries/rows.ts";
import { warning } from "#server/modules/diary/transfer/read/incoming.ts";
import { labelOf, labelled } from "./labels.ts";
import { isEntered, type Source, sourceOf } from "./source.ts";

/** What the app writes by itself. */
const DEFAULTS = new Map<string, readonly unknown[]>([
  ["brew_quantity_type", ["GR"]],
  ["brew_beverage_quantity_type", ["GR"]],
  ["roast", ["UNKNOWN", "CUSTOM_ROAST"]],
  ["beanMix", ["UNKNOWN", "SINGLE_ORIGIN"]],
  ["bean_roasting_type", ["UNKNOWN"]],
  ["frozenStorageType", ["UNKNOWN"]],
]);

/** These hold the uuids of records that a diary does not have. */
const LINKS = ["bean_uuid", "roaster_machine"];

/** No record of the app's is nested so deep. */
const DEEPEST = 8;

/** A line for each value that was entered. */
export function linesOf(values: JsonObject, locale: Locale, depth = 0): string[] {
  return Object.entries(values).flatMap(([key, value]) => {
    if (LINKS.includes(key) || DEFAULTS.get(key)?.includes(value)) return [];
    if (value === true) return labelOf(key, locale);
    const text = written(value, locale, depth);
    return text ? labelled(key, text, locale) : [];
  });
}

function written(value: unknown, locale: Locale, depth: number): string {
  if (!isEntered(value)) return "";
  if (depth > DEEPEST) return "…";
  if (isObject(value)) return linesOf(value, locale, depth + 1).join(", ");
  if (!Array.isArray(value)) return String(value).trim();
  return value
    .map((item) => written(item, locale, depth + 1))
    .filter(Boolean)
    .join(", ");
}

/** Call it once everything else has been read. */
export function restOf(source: Source, locale: Locale): string[] {
  return linesOf(Object.fromEntries(source.rest()), locale);
}

/** A cupping's own notes, and then its scores in one line. */
export function readCupping({ take }: Source, locale: Locale): string[] {
  const lines = take("cupping", (value) => {
    if (!isObject(value)) return undefined;
    const cupping = sourceOf(value);
    const notes = cupping.text("notes") ?? "";
    return [notes, ...linesOf({ cupping: Object.fromEntries(cupping.rest()) }, locale)];
  });
  return lines ?? [];
}

/** The app does not rescale old ratings, so one above the scale is from a scale that we do not know. */
export function readRating(
  { number, warnings }: Source,
  scale: number,
  locale: Locale,
): { rating: ImportedRating | null; lines: string[] } {
  const value = number("rating") ?? 0;
  if (value <= scale) return { rating: value > 0 ? { value, scale } : null, lines: [] };
  warnings.push(warning("INVALID_VALUE", "rating", `${value}/${scale}`));
  return { rating: null, lines: linesOf({ rating: value }, locale) };
}
