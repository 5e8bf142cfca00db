/** Pieces of a file, cut to size for a field or a message. */

/** Controls, lone surrogates, and invisible marks that hide or reorder text. Not line breaks. */
export const UNPRINTABLE =
  /(?![\t\n\r])[\p{Cc}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;

const QUOTED_LENGTH = 60;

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
