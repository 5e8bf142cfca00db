/** How cafés are searched: as any text is, and by the ways in which names and addresses vary. */
import type { LocalText } from "#server/domain/locales.ts";
import { type Term, termOf, termsOf } from "#server/domain/search-terms.ts";
import { foldText } from "#server/domain/search-text.ts";
import { type Word, wordsOf } from "#server/domain/search-words.ts";
import { foldHan } from "#server/domain/cafes/names/han.ts";
import { latinSpellingsOf } from "./latin.ts";
import { otherNumeralsIn } from "./numerals.ts";
import { loosenUnspaced } from "./unspaced.ts";

/**
 * Shops store this, so changing what it gives takes a migration. A text leaves out the words of
 * those before it, since the whole travels to the browser for every shop of a city.
 */
export function searchTextOf(texts: readonly LocalText[]): string {
  const words: string[] = [];
  for (const text of new Set(texts.flatMap((translations) => Object.values(translations)))) {
    const folded = foldHan(foldText(text));
    const known = new Set(["", ...words]);
    const own = [...folded.split(" "), ...otherNumeralsIn(folded)];
    words.push(...own.filter((word) => !known.has(word)));
  }
  return words.join(" ");
}

/** A shop matches if the `pattern` of every term finds its search text. */
export function shopTermsOf(query: string): Term[] {
  const words = wordsOf(query).map((word) => ({
    ...word,
    text: foldHan(word.text),
    compounds: word.compounds.map(foldHan),
  }));
  return termsOf(loosenUnspaced(words), { needsCoffee: true, toTerm: shopTermOf });
}

function shopTermOf(word: Word): Term {
  const { pattern, whole, forms } = termOf(word);
  const spellings = latinSpellingsOf(word);
  return {
    pattern: new RegExp([pattern, ...spellings].map(({ source }) => source).join("|"), "u"),
    whole,
    forms: [...new Set([...forms, ...spellings.map(({ form }) => form)])],
  };
}
