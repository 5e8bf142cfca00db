/** Tidying a shop's texts, whether a file, a member or an admin wrote them. */
import type { LocalText } from "#server/domain/locales.ts";
import type { City } from "./cities/cities.ts";

const CHINESE_OR_JAPANESE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
const KOREAN = /\p{Script=Hangul}/u;
const BRANCH_NAME = /(?:(?<!咖啡|茶|餅|書|飯|酒|商|小)店|門市|门市|(?<!전문|제과|서|상)점)$/u;
const CAFE_WORDS =
  /\b(?:the|caff?e|coffee|bar|house|shop|roasters?|tea)\b|caff?[éè]|咖啡[店館廳]?|카페|커피/giu;
const HOUSE_NUMBER = /\d ?[號号]|[로길] ?\d/u;

export function hasChineseOrJapanese(text: string): boolean {
  return CHINESE_OR_JAPANESE.test(text);
}

export function hasKorean(text: string): boolean {
  return KOREAN.test(text);
}

/** Whether a text ends as the name of a branch does in Chinese, Japanese or Korean. */
export function isBranchName(text: string): boolean {
  return BRANCH_NAME.test(text);
}

export function oneLine(text: string, separator = " "): string {
  return text.replace(/[,;]?\n/gu, separator);
}

/**
 * Also files the local wording under the language that it is in. Readers fall back on English
 * before the local wording, so a Tokyo reader would otherwise see a Tokyo café's English name.
 */
export function withLanguages(
  text: LocalText | undefined,
  { language, countryCode }: Pick<City, "language" | "countryCode">,
): LocalText | undefined {
  const local = text?.local;
  if (local === undefined) return text;
  switch (language) {
    case "zh": {
      if (!hasChineseOrJapanese(local)) return text;
      const halves = translationsIn(local, hasChineseOrJapanese, countryCode);
      return { ...(halves ? { zh: halves.native, en: halves.en } : { zh: local }), ...text };
    }
    case "ko": {
      const halves = translationsIn(local, hasKorean, countryCode);
      return halves ? { en: halves.en, ...text } : text;
    }
    case "ja":
      return hasChineseOrJapanese(local) ? { ja: local, ...text } : text;
    case "fr":
      return text?.en === undefined ? text : { fr: local, ...text };
    default:
      return text;
  }
}

interface Halves {
  readonly native: string;
  readonly en: string;
}

/** The halves of a sign that says the same in the local script and in English. */
function translationsIn(
  text: string,
  isNative: (text: string) => boolean,
  countryCode: string,
): Halves | undefined {
  const halves = splitByScript(text, isNative);
  if (halves === undefined) return undefined;
  const { native, en } = halves;
  // "Starbucks 中環店" is one name and its branch, not two translations.
  if (!/[a-z]{2}/iu.test(en) || isBranchName(native)) return undefined;
  // Hong Kong writes everything twice. Elsewhere "Cafe 온화" is one name, and an address one text.
  if (countryCode === "HK") return halves;
  const areNames = [native, en].every((half) => /\p{L}/u.test(half.replace(CAFE_WORDS, "")));
  return areNames && !HOUSE_NUMBER.test(text) ? halves : undefined;
}

/** The two scripts may stand in either order, and the second in brackets. */
function splitByScript(text: string, isNative: (text: string) => boolean): Halves | undefined {
  const words = text
    .replace(/^(.+)[(（]([^()（）]+)[)）]$/u, (whole, outer: string, inner: string) =>
      isNative(outer) === isNative(inner) ? whole : `${outer} ${inner}`,
    )
    .split(" ")
    .filter((word) => !/^[/|–-]?$/u.test(word));
  const start = words.findIndex(isNative);
  const end = words.findLastIndex(isNative) + 1;
  if (start === -1 || (start > 0 && end < words.length)) return undefined;
  return {
    native: words.slice(start, end).join(" "),
    en: [...words.slice(0, start), ...words.slice(end)].join(" "),
  };
}
