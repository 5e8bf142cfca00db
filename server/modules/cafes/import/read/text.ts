import { stripVTControlCharacters } from "node:util";
import { UNPRINTABLE } from "#server/platform/tables/quoting.ts";

/** What spreadsheets and databases write where there is no value. */
const PLACEHOLDER = /^(?:[-–—－?]*|null|NULL|None|NaN|nan|NA|#?N\/A|n\/a|\\N|#[A-Z/0]+[!?])$/u;

/** Far above every field's own limit. It bounds the work that one absurd value can cause. */
const LONGEST_VALUE = 10_000;

/** A value that is safe to store and to print, or nothing if it holds nothing. */
export function cleanValue(raw: string): string | undefined {
  const text = stripVTControlCharacters(raw.trim().slice(0, LONGEST_VALUE))
    .replace(UNPRINTABLE, "")
    .normalize("NFC")
    .replace(/\s+/gu, (space) => (/[\n\r]/u.test(space) ? "\n" : " "))
    .trim();
  return PLACEHOLDER.test(text) ? undefined : text;
}
