/** Cuts what someone typed into a search box into words. */
import { foldedWords, foldText, toKatakana } from "./search-text.ts";

export interface Word {
  /** Folded. */
  readonly text: string;
  /** `filler` is grammar or the frame of a question, and `coffee` is that word in any language. */
  readonly kind: "subject" | "filler" | "coffee";
  /** The word run together with a neighbor, as a text may have it: "aeropress" for "press". */
  readonly compounds: readonly string[];
  /** A single character of a longer name, which counts only within one of its compounds. */
  readonly isFragment: boolean;
}

/** With their accents, since "thé" is not "the". French "pour" is left out: it is English too. */
const FILLERS = new Set(
  `a an and are at can do does for from how i in is it make my of on or should the to too use what
   whats when where which why with you your
   à au aux avec ce cest comment dans de des du en est et faire il je la le les ma mes mon ou
   pourquoi que quel quelle quelles quels quest qui quoi sur trop un une
   的 了 嗎 呢 是 很 太 我 我的 和 與 在 要 該 用 做 有 如何 怎麼 怎樣 怎麼樣 怎麼辦 什麼 甚麼 為什麼 為何
   の が を に は と で も へ や な か から まで とは には では です ます する したい どう どんな なぜ
   について すぎる すぎ 何 方法 作り方 やり方 使い方`.split(/\s+/u),
);

const COFFEE = new Set(["coffee", "cafe", "咖啡", "珈琲", "コーヒー"].map(foldText));

const UNSPACED = String.raw`[\u3099-\u309a\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ーｰﾞﾟ]`;
const SEPARATOR = String.raw`[\s\p{Pd},./:;!?()"«»、。，？！「」]`;
const CHUNK = new RegExp(`(${UNSPACED}+)|(?:(?!${UNSPACED}|${SEPARATOR}).)+`, "gu");
const ELIDED_ARTICLE = /^(?:[djl]|qu)['’](?=[aeiouh])/u;

const HIRAGANA = /^[\p{sc=Hiragana}ー]+$/u;
const ENDS_IN_HAN = /\p{sc=Han}$/u;
/** With its ending, if it has one: 豆, 淹れ. */
const ONE_HAN = /^\p{sc=Han}\p{sc=Hiragana}*$/u;
const TWO_HAN = /^(\p{sc=Han})(\p{sc=Han})$/u;
const LONGEST_ENDING = 2;

/** It loads a dictionary, so it is made when first needed. */
let segmenter: Intl.Segmenter | undefined;

/** Each engine has a dictionary of its own, and may cut Chinese and Japanese differently. */
export function wordsOf(query: string): Word[] {
  const words = [...query.normalize("NFC").matchAll(CHUNK)].flatMap(([chunk, unspaced]) =>
    unspaced ? unspacedWords(chunk.normalize("NFKC")) : spacedWords(chunk.toLowerCase()),
  );
  return words.map((word, index) => {
    const before = words[index - 1];
    const isJoinable = before !== undefined && isLatin(before) && isLatin(word);
    return isJoinable ? { ...word, compounds: [before.text + word.text] } : word;
  });
}

function spacedWords(chunk: string): Word[] {
  const bare = ELIDED_ARTICLE.test(chunk.normalize("NFD")) ? chunk.replace(/^.+?['’]/u, "") : chunk;
  const isFiller = chunk === "&" || FILLERS.has(chunk.replace(/['’]/gu, "")) || FILLERS.has(bare);
  return foldedWords(bare).map((text) => wordOf(text, isFiller));
}

/** The dictionary lacks most of the trade's words and names, and cuts 耶加雪菲 into four. */
function unspacedWords(chunk: string): Word[] {
  const segments = HIRAGANA.test(chunk) ? readingsIn(chunk) : segmentsOf(chunk);
  const words = segments.flatMap((segment, index) => {
    const isGrammar = index > 0 && HIRAGANA.test(segment) && segment.length <= LONGEST_ENDING;
    return foldedWords(segment).map((text) => wordOf(text, isGrammar || FILLERS.has(segment)));
  });
  return words.map((word, index) => {
    const [before, after] = [words[index - 1], words[index + 1]].map((neighbor) =>
      neighbor && isOneHan(neighbor) ? neighbor.text : undefined,
    );
    const join = (start: string, end: string): string[] => [
      ...(before ? [before + start] : []),
      ...(after ? [end + after] : []),
    ];
    if (isOneHan(word)) {
      const compounds = join(word.text, word.text);
      return { ...word, compounds, isFragment: compounds.length > 0 };
    }
    // A single character beside a word hints at a wrong cut: 水洗手沖 comes as 水, 洗手 and 沖.
    const [, first, last] = TWO_HAN.exec(word.text) ?? [];
    return first && last ? { ...word, compounds: join(first, last) } : word;
  });
}

/** The dictionary knows どりっぷこーひー only as ドリップ and コーヒー. */
function readingsIn(hiragana: string): string[] {
  const parts = segmentsOf(toKatakana(hiragana));
  return parts.length > 1 && parts.every(({ length }) => length > LONGEST_ENDING)
    ? parts
    : [hiragana];
}

/** The segmenter parts a verb from its ending, and cuts a reading such as てろわーる into letters. */
function segmentsOf(chunk: string): string[] {
  const segments: string[] = [];
  segmenter ??= new Intl.Segmenter("ja", { granularity: "word" });
  for (const { segment } of segmenter.segment(chunk)) {
    const last = segments.at(-1) ?? "";
    const isReading = segments.length === 1 && HIRAGANA.test(last);
    const isEnding =
      ENDS_IN_HAN.test(last) && segment.length <= LONGEST_ENDING && !FILLERS.has(segment);
    if (HIRAGANA.test(segment) && (isReading || isEnding)) segments.splice(-1, 1, last + segment);
    else segments.push(segment);
  }
  return segments;
}

function wordOf(text: string, isFiller: boolean): Word {
  const kind = isFiller ? "filler" : COFFEE.has(text) ? "coffee" : "subject";
  return { text, kind, compounds: [], isFragment: false };
}

function isLatin({ text }: Word): boolean {
  return /^[a-z\d]+$/u.test(text);
}

function isOneHan({ text, kind }: Word): boolean {
  return kind === "subject" && ONE_HAN.test(text);
}
