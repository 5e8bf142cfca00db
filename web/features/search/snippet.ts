import { foldText } from "#server/domain/search-text.ts";

export interface Segment {
  readonly text: string;
  readonly isMatch: boolean;
}

/** A letter with its accents, or a half-width kana with its voicing mark. */
const CHARACTER = /\P{M}[\p{M}ﾞﾟ]*/gu;

const SNIPPET_LENGTH = 190;
const LEAD_IN = 50;

/** A text as written, cut into the segments that match folded words and those that do not. */
export function highlight(text: string, words: readonly string[]): Segment[] {
  const characters = text.match(CHARACTER) ?? [];
  const pieces = characters.map(foldCharacter);
  const folded = pieces.join("");
  const owners = pieces.flatMap((piece, index) => Array<number>(piece.length).fill(index));

  const matches = characters.map(() => false);
  for (const word of words) {
    for (let at = folded.indexOf(word); at >= 0; at = folded.indexOf(word, at + 1)) {
      matches.fill(true, owners[at], (owners[at + word.length - 1] ?? 0) + 1);
    }
  }

  const starts = [...matches.keys()].filter((index) => matches[index] !== matches[index - 1]);
  return starts.map((start, index) => ({
    text: characters.slice(start, starts[index + 1]).join(""),
    isMatch: matches[start] === true,
  }));
}

/** A long passage is cut down to the part around its first match. */
export function snippet(passage: string, words: readonly string[]): Segment[] {
  if (passage.length <= SNIPPET_LENGTH) return highlight(passage, words);
  const [first, second] = highlight(passage, words);
  const matchAt = first?.isMatch === false && second ? first.text.length : 0;
  const start = matchAt > SNIPPET_LENGTH - LEAD_IN ? breakNear(passage, matchAt - LEAD_IN) : 0;
  const end = breakNear(passage, start + SNIPPET_LENGTH);
  const text = passage.slice(start, end).trim();
  return highlight(`${start > 0 ? "…" : ""}${text}${end < passage.length ? "…" : ""}`, words);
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
