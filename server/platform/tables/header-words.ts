/** Divides a header into the words of a vocabulary, however it is spaced, cased or run together. */
import { foldedWords, wordKey } from "#server/domain/search-text.ts";

const LONGEST_HEADER = 100;
const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}ー`;
/** A number, a character of Chinese or Japanese, or a word of any other script. */
const ATOM = new RegExp(String.raw`\d+|[${UNSPACED}]|[^\d${UNSPACED}]+`, "gu");
const SHORTEST_PART = 2;

export interface HeaderWords {
  readonly main: readonly string[];
  /** What stands in brackets. */
  readonly aside: readonly string[];
}

export function headerWords(
  header: string,
  known: ReadonlySet<string>,
  isUnit: (word: string) => boolean,
): HeaderWords {
  const text = header
    .slice(0, LONGEST_HEADER)
    // A table numbers the headers that its file repeats.
    .replace(/ \(\d+\)$/u, "")
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll})/gu, " ")
    .replace(/\b[dl]['’]/giu, "")
    .replace(/[%％]/gu, " percent ");
  const bracket = text.search(/(?<=.)[(（[]/su);
  const wordsOf = (part: string): string[] =>
    longestMatches(
      foldedWords(part).flatMap((word) => word.match(ATOM) ?? []),
      (word) => known.has(word) || isUnit(word),
    ).flatMap((word) => (known.has(word) || isUnit(word) ? word : compound(word, known)));
  if (bracket < 0) return { main: wordsOf(text), aside: [] };
  return { main: wordsOf(text.slice(0, bracket)), aside: wordsOf(text.slice(bracket)) };
}

function longestMatches(atoms: readonly string[], isWord: (word: string) => boolean): string[] {
  if (atoms.length === 0) return [];
  const upTo = (last: number): string => atoms.slice(0, last + 1).join("");
  const last = Math.max(
    0,
    atoms.findLastIndex((_, index) => isWord(upTo(index))),
  );
  return [upTo(last), ...longestMatches(atoms.slice(last + 1), isWord)];
}

/** "brewtime" is two words, but only because both are known. Units do not count, or "incl" would be. */
function compound(word: string, known: ReadonlySet<string>): string[] {
  for (let end = word.length - SHORTEST_PART; end >= SHORTEST_PART; end--) {
    if (!known.has(word.slice(0, end))) continue;
    const rest = word.slice(end);
    const parts = known.has(rest) ? [rest] : compound(rest, known);
    return parts.every((part) => known.has(part)) ? [word.slice(0, end), ...parts] : [word];
  }
  return [word];
}

/** The same for a header in any case or spelling. One of symbols alone is its own key. */
export function headerKey(header: string): string {
  return wordKey(header) || header;
}
