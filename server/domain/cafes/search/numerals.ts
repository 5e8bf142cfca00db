/** Japanese and Taiwanese addresses number their blocks and sections in either kind of numeral. */

const HAN_DIGITS = ["", "一", "二", "三", "四", "五", "六", "七", "八", "九"];

const OTHER_NUMERAL = new Map(
  Array.from({ length: 99 }, (_, index) => index + 1).flatMap((number) => [
    [String(number), inHan(number)] as const,
    [inHan(number), String(number)] as const,
  ]),
);

const HAN_DIGIT = `[${HAN_DIGITS.join("")}]`;
const NUMBERED = new RegExp(
  String.raw`(\p{sc=Han}??)(\d+|${HAN_DIGIT}?十${HAN_DIGIT}?|${HAN_DIGIT}) ?(丁目|段|条)`,
  "gu",
);

/** 西二丁目 for a folded text that has 西2丁目, and the reverse. A search needs the neighbor. */
export function otherNumeralsIn(text: string): string[] {
  return [...text.matchAll(NUMBERED)].flatMap(([, before = "", numeral = "", unit = ""]) => {
    const other = OTHER_NUMERAL.get(numeral);
    return other ? before + other + unit : [];
  });
}

function inHan(number: number): string {
  const tens = Math.floor(number / 10);
  return [tens > 1 ? HAN_DIGITS[tens] : "", tens > 0 ? "十" : "", HAN_DIGITS[number % 10]].join("");
}
