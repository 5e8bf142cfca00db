import type { City } from "#server/domain/cafes/cities/cities.ts";
import { withLanguages } from "#server/domain/cafes/text.ts";
import type { LocalText } from "#server/domain/locales.ts";
import type { Tags } from "#server/modules/cafes/import/read/tags.ts";
import { taggedText } from "./local-text.ts";

const ENGLISH_ORDINALS = ["1st", "2nd", "3rd"];

export function districtOf(tags: Tags, city: City): LocalText | undefined {
  const named = taggedText(tags, "addr_district", "addr_suburb", "addr_subdistrict");
  if (city.id === "paris")
    return arrondissement(named?.local ?? tags.get("addr_postcode")) ?? named;
  return withLanguages(named ?? (city.countryCode === "JP" ? ward(tags, city) : undefined), city);
}

/** Tokyo is made of wards and cities. Elsewhere the ward follows its city: "大阪市北区". */
function ward(tags: Tags, { id }: City): LocalText | undefined {
  const town = taggedText(tags, "addr_city");
  if (id === "tokyo") return /[区市]$/u.test(town?.local ?? "") ? town : undefined;
  const local = /^(?:.+?市)?(.+区)$/u.exec(town?.local ?? "")?.[1];
  if (local === undefined) return undefined;
  return local === town?.local ? town : { local };
}

/** From a postcode (75013, 75116) or an ordinal (13, 13e, 1er). */
function arrondissement(text: string | undefined): LocalText | undefined {
  const number = Number(
    /^(?:75[ ,.]?[01])?(\d\d?)(?:\.0+|er|e|[èe]me)?$/iu.exec(text?.normalize("NFKC") ?? "")?.[1],
  );
  if (!(number >= 1 && number <= 20)) return undefined;
  return {
    en: `${ENGLISH_ORDINALS[number - 1] ?? `${number}th`} arrondissement`,
    fr: `${number}${number === 1 ? "er" : "e"} arrondissement`,
    zh: `第${number}區`,
    ja: `${number}区`,
  };
}
