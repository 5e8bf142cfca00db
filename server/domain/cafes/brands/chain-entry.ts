import { foldedWords } from "#server/domain/search-text.ts";

/** How to tell one chain's shops. */
export interface ChainEntry {
  readonly wikidata?: string;
  /** Unmistakable at the start of a name, whatever follows. */
  readonly openings?: readonly string[];
  /** Ordinary words, which mean the chain only alone or before what is plainly a branch. */
  readonly alone?: readonly string[];
  /** The countries in which its names count. Without this, all but those in `except`. */
  readonly only?: readonly string[];
  readonly except?: readonly string[];
  readonly isTea?: true;
}

/** A name's folded words, divided also where Latin letters start or end: "CoCo都可" has two. */
export function signWords(name: string): string[] {
  return foldedWords(name).flatMap((word) => word.match(/\p{sc=Latin}+|\P{sc=Latin}+/gu) ?? []);
}
