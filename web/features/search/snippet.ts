import type { Term } from "#server/domain/search-terms.ts";
import { foldText } from "#server/domain/search-text.ts";

export interface Segment {
  readonly text: string;
  readonly isMatch: boolean;
}

/** A letter with its accents, or a half-width kana with its voicing mark. */
const CHARACTER = /\P{M}[\p{M}ﾞﾟ]*/gu;

const SNIPPET_LENGTH = 190;
const LEAD_IN = 50;

/** A text as written, cut into the segments that match the terms and those that do not. */
export function highlight(text: string, terms: readonly Term[]): Segment[] {
  const characters = text.match(CHARACTER) ?? [];
  const pieces = characters.map(foldCharacter);
  const folded = pieces.join("");
  const owners = pieces.flatMap((piece, index) => Array<number>(piece.length).fill(index));

  const matches = characters.map(() => false);
  for (const { pattern } of terms) {
    for (const { index, 0: found } of folded.matchAll(new RegExp(pattern, "gu"))) {
      matches.fill(true, owners[index], (owners[index + found.length - 1] ?? 0) + 1);
    }
  }

  const starts = [...matches.keys()].filter((index) => matches[index] !== matches[index - 1]);
  return starts.map((start, index) => ({
    text: characters.slice(start, starts[index + 1]).join(""),
    isMatch: matches[start] === true,
  }));
}

/** A long passage is cut down to the part around its first match. */
export function snippet(passage: string, terms: readonly Term[]): Segment[] {
  if (passage.length <= SNIPPET_LENGTH) return highlight(passage, terms);
  const [first, second] = highlight(passage, terms);
  const matchAt = first?.isMatch === false && second ? first.text.length : 0;
  const start = matchAt > SNIPPET_LENGTH - LEAD_IN ? breakNear(passage, matchAt - LEAD_IN) : 0;
  const end = breakNear(passage, start + SNIPPET_LENGTH);
  const text = passage.slice(start, end).trim();
  return highlight(`${start > 0 ? "…" : ""}${text}${end < passage.length ? "…" : ""}`, terms);
}

/** The next space, if the script has one nearby. */
function breakNear(text: string, position: number): number {
  return position + Math.max(0, text.slice(position, position + 20).indexOf(" "));
}

const foldedCharacters = new Map<string, string>();

/** Folded between two digits, a space stays a space and an apostrophe vanishes, as in a text. */
function foldCharacter(character: string): string {
  const folded = foldedCharacters.get(character) ?? foldText(`0${character}0`).slice(1, -1);
  foldedCharacters.set(character, folded);
  return folded;
}
