import type { City } from "#server/domain/cafes/cities.ts";
import { hasChineseOrJapanese, oneLine, withLanguages } from "#server/domain/cafes/text.ts";
import type { LocalText } from "#server/domain/locales.ts";
import { buildText, mapText, taggedText } from "./local-text.ts";
import { firstTag, type Tags } from "#server/modules/cafes/import/read/tags.ts";

const TRAILING_NUMBER = /^(.*\D) (\d{1,4}[a-z]?(?:[-/]\d{1,4}[a-z]?)?(?: ?(?:bis|ter))?)$/iu;
/** Streets and places whose own name ends in a number: "Pier 17", "Rue du 8 Mai 1945". */
const NUMBERED_NAME =
  /\b(?:pier|route|highway|terminal|platform|unit|level|shop) \S+$|^(?:rue|avenue|place|boulevard) .* 1[789]\d\d$/iu;

const JAPANESE_AREAS = ["province", "city", "suburb", "quarter", "neighbourhood"];
const ENGLISH_ORDINALS = ["1st", "2nd", "3rd"];

export function addressOf(tags: Tags, city: City): LocalText | undefined {
  const written = mapText(taggedText(tags, "addr_full", "address"), (text) => oneLine(text, ", "));
  if (written) return withLanguages(written, city);
  if (city.language === "ja") return withLanguages(japaneseAddress(tags), city);

  const { street, number } = streetAndNumber(tags);
  const names = withLanguages(street, city);
  if (city.language === "zh") return hongKongAddress(names, number);

  const [town, postcode] = [tags.get("addr_city"), tags.get("addr_postcode")];
  const locality = joined(city.language === "fr" ? [postcode, town] : [town, postcode], " ");
  return mapText(names, (name) => joined([joined([number, name], " "), locality], ", "));
}

export function districtOf(tags: Tags, city: City): LocalText | undefined {
  const named = taggedText(tags, "addr_district", "addr_suburb", "addr_subdistrict");
  if (city.id === "paris")
    return arrondissement(named?.local ?? tags.get("addr_postcode")) ?? named;

  const town = taggedText(tags, "addr_city");
  const ward = city.id === "tokyo" && /[区市]$/u.test(town?.local ?? "") ? town : undefined;
  return withLanguages(named ?? ward, city);
}

/** Some exports append the house number to the street, as German addresses do. */
function streetAndNumber(tags: Tags): {
  street: LocalText | undefined;
  number: string | undefined;
} {
  const street = taggedText(tags, "addr_street", "addr_place");
  const number = tags.get("addr_housenumber");
  const local = street?.local ?? "";
  if (number !== undefined || /^\d+[a-z]?,? /iu.test(local) || NUMBERED_NAME.test(local)) {
    return { street, number };
  }
  const [, name, trailing] = TRAILING_NUMBER.exec(local) ?? [];
  return { street: name === undefined ? street : { ...street, local: name }, number: trailing };
}

function hongKongAddress(
  street: LocalText | undefined,
  number: string | undefined,
): LocalText | undefined {
  if (number === undefined) return street;
  const bare = number.replace(/號$/u, "");
  const numbered = mapText(street, (name) =>
    hasChineseOrJapanese(name) ? `${name}${bare}號` : `${bare} ${name}`,
  );
  const { zh, en, local } = numbered ?? {};
  return numbered && { ...numbered, local: zh && en ? `${zh} ${en}` : local };
}

/** From the largest area down to block and building; streets rarely have a name. */
function japaneseAddress(tags: Tags): LocalText | undefined {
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

function joined(parts: readonly (string | undefined)[], separator: string): string {
  return parts.filter(Boolean).join(separator);
}
