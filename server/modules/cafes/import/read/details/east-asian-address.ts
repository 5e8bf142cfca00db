import type { City } from "#server/domain/cafes/cities/cities.ts";
import { hasChineseOrJapanese, hasKorean, withLanguages } from "#server/domain/cafes/text.ts";
import type { LocalText } from "#server/domain/locales.ts";
import { firstTag, type Tags } from "#server/modules/cafes/import/read/tags.ts";
import { buildText, joined, mapText, taggedText } from "./local-text.ts";
import { streetAndNumber, streetAsTagged } from "./street.ts";

const JAPANESE_AREAS = ["province", "city", "suburb", "quarter", "neighbourhood"];

export function hongKongAddress(tags: Tags, city: City): LocalText | undefined {
  const { street: written, number } = streetAndNumber(tags);
  const street = withLanguages(written, city);
  if (number === undefined) return street;
  const bare = number.replace(/號$/u, "");
  const numbered = mapText(street, (name) =>
    hasChineseOrJapanese(name) ? `${name}${bare}號` : `${bare} ${name}`,
  );
  const { zh, en, local } = numbered ?? {};
  return numbered && { ...numbered, local: zh && en ? `${zh} ${en}` : local };
}

/** From the largest area down to block and building; streets rarely have a name. */
export function japaneseAddress(tags: Tags): LocalText | undefined {
  const street = taggedText(tags, "addr_street");
  const number = joined([tags.get("addr_block_number"), tags.get("addr_housenumber")], "-");
  if (!street && firstTag(tags, "addr_quarter", "addr_neighbourhood") === undefined) {
    return undefined;
  }
  const areas = JAPANESE_AREAS.map((area) => tags.get(`addr_${area}`));
  const parts = [...new Set([...areas, street?.local])].filter((part) => part !== undefined);
  const local = parts.every(hasChineseOrJapanese)
    ? joined([parts.join(""), number], /\d$/u.test(parts.join("")) ? "-" : "")
    : joined([number, parts.toReversed().join(", ")], " ");
  return buildText((language) => {
    if (language === "local") return parts.length > 0 ? local : undefined;
    return language === "en" && street?.en ? joined([number, street.en], " ") : undefined;
  });
}

/** "106臺北市大安區復興南路一段107巷5號2樓". Nothing unless the street is in Chinese. */
export function taiwaneseAddress(tags: Tags, city: City): LocalText | undefined {
  const street = withLanguages(streetAsTagged(tags).street, city);
  if (street?.zh === undefined) return undefined;
  const [lane, alley, number, floor] = ["lane", "alley", "housenumber", "floor"].map((part) =>
    tags.get(`addr_${part}`)?.replace(/[巷弄號樓F]$/u, ""),
  );
  const local = joined(
    [
      ...areasOf(tags, "postcode", "city", "district"),
      street.zh,
      counted(lane, "巷"),
      counted(alley, "弄"),
      counted(number, "號"),
      // "B1" is a basement, and takes no counter.
      floor?.startsWith("B") ? floor : counted(floor, "樓"),
    ],
    "",
  );
  const en = [
    floor?.replace(/^\d+$/u, "$&F"),
    number && `No. ${number}`,
    alley && `Alley ${alley}`,
    lane && `Lane ${lane}`,
  ];
  return { local, zh: local, ...inEnglish(tags, street.en && joined([...en, street.en], ", ")) };
}

/** "上海市徐汇区武康路9号". Nothing unless the street is in Chinese. */
export function chineseAddress(tags: Tags, city: City): LocalText | undefined {
  const { street: written, number } = streetAsTagged(tags);
  const street = withLanguages(written, city);
  if (street?.zh === undefined) return undefined;
  const local = joined(
    [...areasOf(tags, "province", "city", "district"), street.zh, counted(number, "号")],
    "",
  );
  return {
    local,
    zh: local,
    ...inEnglish(tags, street.en && joined([number?.replace(/号$/u, ""), street.en], " ")),
  };
}

/** "서울특별시 마포구 양화로 45", or by neighborhood and lot. Nothing unless it is in Korean. */
export function koreanAddress(tags: Tags, city: City): LocalText | undefined {
  const { street: written, number } = streetAsTagged(tags);
  const street = withLanguages(written, city);
  const subdistrict = tags.get("addr_subdistrict");
  const place = street?.local ?? (number && subdistrict);
  if (place === undefined || !hasKorean(place)) return undefined;
  // A road's name replaces an urban neighborhood (동), but not a rural township (읍, 면).
  const township = street && /[읍면]$/u.test(subdistrict ?? "") ? subdistrict : undefined;
  return {
    local: joined([...areasOf(tags, "province", "city", "district"), township, place, number], " "),
    ...inEnglish(tags, street?.en && joined([number, street.en], " ")),
  };
}

/** Each once, since a large city is also its own province. */
function areasOf(tags: Tags, ...parts: string[]): (string | undefined)[] {
  return [...new Set(parts.map((part) => tags.get(`addr_${part}`)))];
}

/** A number with its counter, unless it has one already, as in "5號之1". */
function counted(number: string | undefined, counter: string): string | undefined {
  return number === undefined || number.includes(counter) ? number : `${number}${counter}`;
}

function inEnglish(tags: Tags, street: string | undefined): LocalText {
  return street ? { en: joined([street, ...areasOf(tags, "district_en", "city_en")], ", ") } : {};
}
