import type { City } from "#server/domain/cafes/cities.ts";
import { type Locale, LOCALES, type LocalText } from "#server/domain/locales.ts";
import { firstTag, type Tags } from "./tags.ts";

/** Traditional Chinese first: a bare `zh` may be Simplified. */
const TAG_SUFFIXES: Readonly<Record<Locale, readonly string[]>> = {
  en: ["en"],
  fr: ["fr"],
  zh: ["zh_hant", "zh_hk", "zh_tw", "zh", "yue"],
  ja: ["ja"],
};
const TEXT_KEYS = ["local", ...LOCALES] as const;

const CHINESE_OR_JAPANESE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
const BRANCH_NAME = /(?<!咖啡|茶|餅|書|飯|酒|商|小)店$/u;

export function hasChineseOrJapanese(text: string): boolean {
  return CHINESE_OR_JAPANESE.test(text);
}

/** The first of these tags that has a value in any language, such as `name` and `name:ja`. */
export function taggedText(tags: Tags, ...keys: string[]): LocalText | undefined {
  for (const key of keys) {
    const text = buildText((language) =>
      language === "local"
        ? tags.get(key)
        : firstTag(tags, ...TAG_SUFFIXES[language].map((suffix) => `${key}_${suffix}`)),
    );
    if (text) return text;
  }
  return undefined;
}

export function buildText(
  valueFor: (language: keyof LocalText) => string | undefined,
): LocalText | undefined {
  const text: LocalText = {};
  for (const language of TEXT_KEYS) {
    const value = valueFor(language);
    if (value) text[language] = value;
  }
  return Object.keys(text).length > 0 ? text : undefined;
}

export function mapText(
  text: LocalText | undefined,
  change: (value: string) => string | undefined,
): LocalText | undefined {
  return buildText((language) => {
    const value = text?.[language];
    return value === undefined ? undefined : change(value);
  });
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
