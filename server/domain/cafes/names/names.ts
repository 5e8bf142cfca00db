import { foldedWords } from "#server/domain/search-text.ts";
import { foldHan } from "./han.ts";

/** Words that say what a place is rather than which one, as they are after folding. */
const GENERIC_WORDS = new Set([
  ...["the", "and", "co", "le", "la", "les", "l", "de", "du", "des", "d", "et"],
  ...["cafe", "caffe", "coffee", "shop", "bar", "house", "espresso", "roasters", "roastery"],
  ...["cafes", "coffeeshop", "roaster", "brulerie", "torrefacteur"],
]);
const GENERIC_UNSPACED = new RegExp(
  foldHan("咖啡[店館室廳]?|珈琲店?|こーひー|かふぇ|喫茶店?"),
  "gu",
);

/** The words that tell a name from others. */
export type NameKey = readonly string[];

export function nameKey(name: string): NameKey {
  const words = foldedWords(name.replace(/\b([ld])['’]/giu, "$1 ")).map(foldHan);
  const distinctive = words
    .map((word) => word.replace(GENERIC_UNSPACED, ""))
    .filter((word) => word !== "" && !GENERIC_WORDS.has(word));
  if (distinctive.length > 0) return distinctive;
  return words.length > 0 ? [words.join("")] : [name];
}

/** Whether two names agree but for spelling and words such as "café". */
function isSameName(one: NameKey, other: NameKey): boolean {
  return one.join("") === other.join("");
}

/** As `isSameName`, but one name may go on where the other ends, with a branch for instance. */
export function isSimilarName(one: NameKey, other: NameKey): boolean {
  const [shorter, longer] = one.length <= other.length ? [one, other] : [other, one];
  return shorter.every((word, index) => word === longer[index]) || isSameName(one, other);
}
