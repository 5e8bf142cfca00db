/** Divides a header into the words of a vocabulary, however it is spaced, cased or run together. */
import { foldedWords } from "#server/domain/search-text.ts";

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

export function headerWords(header: string, isKnown: (word: string) => boolean): HeaderWords {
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
      isKnown,
    );
  if (bracket < 0) return { main: wordsOf(text), aside: [] };
  return { main: wordsOf(text.slice(0, bracket)), aside: wordsOf(text.slice(bracket)) };
}

function longestMatches(atoms: readonly string[], isKnown: (word: string) => boolean): string[] {
  const [first] = atoms;
  if (first === undefined) return [];
  const length = atoms.findLastIndex((_, last) => isKnown(atoms.slice(0, last + 1).join(""))) + 1;
  const words = length > 0 ? [atoms.slice(0, length).join("")] : compound(first, isKnown);
  return [...words, ...longestMatches(atoms.slice(length || 1), isKnown)];
}

/** "brewtime" is two words, but only because both are known. */
function compound(word: string, isKnown: (word: string) => boolean): string[] {
  for (let end = word.length - SHORTEST_PART; end >= SHORTEST_PART; end--) {
    if (!isKnown(word.slice(0, end))) continue;
    const rest = word.slice(end);
    const parts = isKnown(rest) ? [rest] : compound(rest, isKnown);
    return parts.every(isKnown) ? [word.slice(0, end), ...parts] : [word];
  }
  return [word];
}
