import { stripVTControlCharacters } from "node:util";

/** Controls, lone surrogates, and invisible marks that hide or reorder text. Not line breaks. */
const UNPRINTABLE =
  /(?![\t\n\r])[\p{Cc}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;

/** What spreadsheets and databases write where there is no value. */
const PLACEHOLDER = /^(?:[-–—－?]*|null|NULL|None|NaN|nan|NA|#?N\/A|n\/a|\\N|#[A-Z/0]+[!?])$/u;

/** Far above every field's own limit. It bounds the work that one absurd value can cause. */
const LONGEST_VALUE = 10_000;
const QUOTED_LENGTH = 60;

/** A value that is safe to store and to print, or nothing if it holds nothing. */
export function cleanValue(raw: string): string | undefined {
  const text = stripVTControlCharacters(raw.trim().slice(0, LONGEST_VALUE))
    .replace(UNPRINTABLE, "")
    .normalize("NFC")
    .replace(/\s+/gu, (space) => (/[\n\r]/u.test(space) ? "\n" : " "))
    .trim();
  return PLACEHOLDER.test(text) ? undefined : text;
}

/** Lengths count code points, as the database does. */
export function isLongerThan(text: string, length: number): boolean {
  return text.length > length && Array.from(text.slice(0, 2 * length + 2)).length > length;
}

export function shorten(text: string, length: number): string {
  if (!isLongerThan(text, length)) return text;
  const kept = Array.from(text.slice(0, 2 * length)).slice(0, length - 1);
  return `${kept.join("").trimEnd()}…`;
}

/** A piece of the file, fit for a one-line message. */
export function quote(text: string): string {
  return `“${shorten(text.replace(UNPRINTABLE, "").replace(/\s+/gu, " "), QUOTED_LENGTH)}”`;
}

/** The first few items, and how many follow. */
export function listSome(items: readonly (string | number)[], shown = 10): string {
  const list = items.slice(0, shown).join(", ");
  return items.length > shown ? `${list} and ${items.length - shown} more` : list;
}
