import { paths } from "#web/lib/paths.ts";

/** What people ask for, in any language, where a page says it in other words. */
export const SYNONYMS: Readonly<Partial<Record<string, readonly string[]>>> = {
  [paths.brewing]: ["入れ方", "いれかた", "泡咖啡"],
  [paths.brewingTopic("cold-brew")]: ["iced coffee", "café glacé", "冰咖啡", "アイスコーヒー"],
  [paths.brewingTopic("water-temperature")]: ["お湯の温度"],
  [paths.dictionary]: ["glossary", "glossaire", "dictionnaire", "字典", "辞書", "辞典"],
  [paths.newsletter]: ["newsletter", "電子報", "ニュースレター", "メールマガジン"],
};
