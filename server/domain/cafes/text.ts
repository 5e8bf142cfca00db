/** Tidying a shop's texts, whether a file, a member or an admin wrote them. */
import type { LocalText } from "#server/domain/locales.ts";
import type { City } from "./cities.ts";

const CHINESE_OR_JAPANESE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
const BRANCH_NAME = /(?<!咖啡|茶|餅|書|飯|酒|商|小)店$/u;

export function hasChineseOrJapanese(text: string): boolean {
  return CHINESE_OR_JAPANESE.test(text);
}

export function oneLine(text: string, separator = " "): string {
  return text.replace(/[,;]?\n/gu, separator);
}

/**
 * Also files the local wording under the language that it is in. Readers fall back on English
 * before the local wording, so a Tokyo reader would otherwise see a Tokyo café's English name.
 */
export function withLanguages(text: LocalText | undefined, city: City): LocalText | undefined {
  const local = text?.local;
  if (local === undefined) return text;
  switch (city.language) {
    case "zh":
      if (!hasChineseOrJapanese(local)) return text;
      return { ...(splitBilingual(local) ?? { zh: local }), ...text };
    case "ja":
      return hasChineseOrJapanese(local) ? { ja: local, ...text } : text;
    case "fr":
      return text?.en === undefined ? text : { fr: local, ...text };
    case "en":
      return text;
  }
}

/** Hong Kong signs give Chinese and English side by side, in either order. */
function splitBilingual(text: string): { zh: string; en: string } | undefined {
  const words = text
    .replace(/^(.+)[(（]([^()（）]+)[)）]$/u, (whole, outer: string, inner: string) =>
      hasChineseOrJapanese(outer) === hasChineseOrJapanese(inner) ? whole : `${outer} ${inner}`,
    )
    .split(" ")
    .filter((word) => !/^[/|–-]?$/u.test(word));
  const start = words.findIndex(hasChineseOrJapanese);
  const end = words.findLastIndex(hasChineseOrJapanese) + 1;
  if (start > 0 && end < words.length) return undefined;

  const zh = words.slice(start, end).join(" ");
  const en = [...words.slice(0, start), ...words.slice(end)].join(" ");
  // "Starbucks 中環店" is one name and its branch, not two translations.
  return /[a-z]{2}/iu.test(en) && !BRANCH_NAME.test(zh) ? { zh, en } : undefined;
}
