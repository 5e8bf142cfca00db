/**
 * No dictionary knows where a district ends and a café's name begins, so Han and Hangul are
 * searched by the character: each must be found beside one that it was typed next to.
 */
import type { Word } from "#server/domain/search-words.ts";

/** ヶ, ヵ, ケ, カ and が as they are folded, which place names use for one another. */
const LINKS = ["ゖ", "ゕ", "け", "か", "が"];
const LINK = `[${LINKS.join("")}]`;
const LINK_IN_NAME = new RegExp(String.raw`${LINK}(?=\p{sc=Han})|(?<=\p{sc=Han})${LINK}$`, "gu");

const CHARACTERS = new RegExp(String.raw`^(?:[\p{sc=Han}\p{sc=Hangul}]+|${LINK})$`, "u");
const UNSPACED_START = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}]/u;
const UNSPACED_END = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}]$/u;

export function loosenUnspaced(words: readonly Word[]): Word[] {
  return words.flatMap(partHangul).flatMap(toCharacters).map(withNeighbors).map(withOtherLinks);
}

/** 테헤란로152 is a street and a number. */
function partHangul(word: Word): Word[] {
  const parts = word.text.match(/\p{sc=Hangul}+|\P{sc=Hangul}+/gu) ?? [];
  return parts.map((text) => ({ ...word, text }));
}

function toCharacters(word: Word): Word[] {
  const characters = Array.from(word.text);
  if (characters.length === 1 || !CHARACTERS.test(word.text)) return [word];
  return characters.map((text) => ({ ...word, text, isFragment: true }));
}

/** The last character may begin a word that is still being typed, so it counts alone. */
function withNeighbors(word: Word, index: number, words: readonly Word[]): Word {
  if (!CHARACTERS.test(word.text)) return word;
  const before = words[index - 1]?.text.match(UNSPACED_END) ?? [];
  const after = words[index + 1]?.text.match(UNSPACED_START) ?? [];
  const pairs = [...before.map((one) => one + word.text), ...after.map((one) => word.text + one)];
  return {
    ...word,
    compounds: [...word.compounds, ...pairs],
    isFragment: word.isFragment && index < words.length - 1,
  };
}

function withOtherLinks(word: Word): Word {
  const others = [word.text, ...word.compounds]
    .flatMap((spelling) => LINKS.map((link) => spelling.replace(LINK_IN_NAME, link)))
    .filter((spelling) => spelling !== word.text);
  return { ...word, compounds: [...new Set([...word.compounds, ...others])] };
}
