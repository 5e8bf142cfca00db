/**
 * Compares a name in kana or Hangul with one in Latin letters by their consonants, in the few
 * classes that survive a transcription: フグレン and Fuglen are both PKLN.
 */
import type { NameKey } from "./names.ts";

type Rules = readonly (readonly [RegExp, string])[];

/** For decomposed text, in which voicing marks and the letters of a Hangul syllable stand apart. */
const SYLLABLE_RULES: Rules = [
  [/[はひへほ][\u3099\u309a]|う\u3099|ふ/gu, "Pa"],
  [/[かきくけこ]/gu, "Ka"],
  [/[さしすせそちつ]/gu, "Sa"],
  [/[たてと]/gu, "Ta"],
  [/[なにぬねのまみむめも]/gu, "Na"],
  [/[らりるれろ]/gu, "La"],
  [/[ᄇᄈᄑᆸᇁ]/gu, "P"],
  [/[ᄀᄁᄏᆨᆩᆿ]/gu, "K"],
  [/[ᄉᄊᄌᄍᄎ]/gu, "S"],
  [/[ᄃᄄᄐᆮᆺᇀ]/gu, "T"],
  [/[んᄂᄆᆫᆷᆼ]/gu, "N"],
  [/[ᄅᆯ]/gu, "L"],
];

const LATIN_RULES: Rules = [
  [/(?<=[aeiou])gh/gu, ""],
  [/t?ch(?!r)|t[hsz]|ti(?=on)|c(?=[eiy])|dg|[szj]/gu, "S"],
  [/x/gu, "KS"],
  [/[pbfv]/gu, "P"],
  [/[kgcq]/gu, "K"],
  [/[td]/gu, "T"],
  [/[mn]/gu, "N"],
  [/[lr]/gu, "L"],
];

/** Spelling does not tell which of these apply: the r is heard in Doutor, but not in Starbucks. */
const LATIN_VARIATIONS: Rules = [
  [/(?<=[aeiou])r(?![aiouy]|e.)/gu, ""],
  [/ng/gu, "n"],
  [/g(?=[eiy])/gu, "j"],
  [/ch/gu, "k"],
];

/** A lone kana is grammar, as in 茶の間, or an article. */
const SYLLABLES = /[\p{sc=Hiragana}ー]{2,}|\p{sc=Hangul}+/gu;
/** What `nameKey` leaves out in Latin letters only. */
const GENERIC_SYLLABLES =
  /しょっぷ|はうす|えすぷれっそ|ろーすた(?:りー|ーず?)|あんど|카페|커피|하우스|로스터[스리즈]/gu;

/** Fewer consonants agree by chance too often. */
const FEWEST_IN_WHOLE = 2;
const FEWEST_IN_START = 4;

/** Whether the first name's kana or Hangul are, or begin with, the first words of the other. */
export function transcribes(one: NameKey, latin: NameKey): boolean {
  const heard = consonantsOf(syllablesOf(one).normalize("NFD"), SYLLABLE_RULES);
  if (heard.length < FEWEST_IN_WHOLE) return false;
  return latin
    .flatMap((_, index) => readingsOf(latin.slice(0, index + 1).join(" ")))
    .some((read) => read === heard || (read.length >= FEWEST_IN_START && heard.startsWith(read)));
}

export function syllablesOf(name: NameKey): string {
  return name.join(" ").replace(GENERIC_SYLLABLES, " ").match(SYLLABLES)?.join("") ?? "";
}

function readingsOf(words: string): string[] {
  return LATIN_VARIATIONS.reduce(
    (readings, [letters, sound]) => [
      ...new Set([...readings, ...readings.map((reading) => reading.replace(letters, sound))]),
    ],
    [words],
  ).map((reading) => consonantsOf(reading, LATIN_RULES));
}

function consonantsOf(text: string, rules: Rules): string {
  return rules
    .reduce((sounds, [letters, sound]) => sounds.replace(letters, sound), text)
    .replace(/([A-Z])\1+/gu, "$1")
    .replace(/[^A-Z]/gu, "");
}
