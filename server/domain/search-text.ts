/**
 * The form in which texts are compared. Diary entries store it, and their digests are made of it,
 * so changing what it gives for a text takes a migration.
 */

/** Letters that Unicode does not decompose, and variant characters that readers treat as one. */
const EQUIVALENTS: Readonly<Record<string, string>> = {
  æ: "ae",
  œ: "oe",
  ø: "o",
  ß: "ss",
  đ: "d",
  ł: "l",
  ı: "i",
  ς: "σ",
  臺: "台",
  裏: "裡",
  綫: "線",
  啓: "啟",
};
const EQUIVALENT_CHARACTERS = new RegExp(`[${Object.keys(EQUIVALENTS).join("")}]`, "gu");

const APOSTROPHE_OR_INVISIBLE = /['’‘ʼ`\p{Default_Ignorable_Code_Point}]/gu;
const KATAKANA_TO_HIRAGANA = "ぁ".charCodeAt(0) - "ァ".charCodeAt(0);
const UNSPACED_SCRIPT = "[\\p{Script=Han}\\p{Script=Hiragana}ー]";
const SPACE_IN_UNSPACED_SCRIPT = new RegExp(`(?<=${UNSPACED_SCRIPT}) (?=${UNSPACED_SCRIPT})`, "gu");

/** Words without case, accents, ligatures, width, kana type or punctuation, one space apart. */
function foldWords(text: string): string {
  return text
    .replaceAll("´", "") // Typed as an apostrophe, but it would decompose into a space.
    .normalize("NFKD")
    .replace(APOSTROPHE_OR_INVISIBLE, "")
    .replace(/[\u0300-\u036f]/gu, "") // Latin accents only: kana keep their voicing marks.
    .toLowerCase()
    .replace(EQUIVALENT_CHARACTERS, (character) => EQUIVALENTS[character] ?? character)
    .replace(/[ァ-ヶヽ]/gu, (kana) =>
      String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA),
    )
    .normalize("NFC")
    .replaceAll("&", " and ")
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .trim();
}

/** A text in the form in which it is searched. Fold once, and match many times. */
export function foldText(text: string): string {
  return foldWords(text).replace(SPACE_IN_UNSPACED_SCRIPT, "");
}

/** A text without case, accents, width, spaces or punctuation. */
export function wordKey(text: string): string {
  return foldText(text).replaceAll(" ", "");
}

/** The folded words of a text, as its spaces and punctuation divide it. */
export function foldedWords(text: string): string[] {
  return foldWords(text).split(" ").filter(Boolean);
}

export function toKatakana(text: string): string {
  return text.replace(/[ぁ-ゖ]/gu, (kana) =>
    String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA),
  );
}
