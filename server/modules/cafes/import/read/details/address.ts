import type { City } from "#server/domain/cafes/cities/cities.ts";
import { oneLine, withLanguages } from "#server/domain/cafes/text.ts";
import type { LocalText } from "#server/domain/locales.ts";
import { wordKey } from "#server/domain/search-text.ts";
import type { Tags } from "#server/modules/cafes/import/read/tags.ts";
import {
  chineseAddress,
  hongKongAddress,
  japaneseAddress,
  koreanAddress,
  taiwaneseAddress,
} from "./east-asian-address.ts";
import { joined, mapText, taggedText } from "./local-text.ts";
import { streetAndNumber, streetAsTagged } from "./street.ts";

/** "9 High Street". The rest of the world writes "Getreidegasse 9". */
const NUMBER_FIRST = countries(
  "AE AU CA CN DZ EG FR GB GH IE IN KE KH KR LK LU MA MC MY NG NZ PH PK QA SA SG SN TH TN TW US VN ZA",
);
/** Where a number after a street is a misplaced house number, unlike that in "Sukhumvit 11". */
const UNNUMBERED_STREETS = countries("AU CA FR GB IE LU MC NZ US");
/** "Calle Mayor, 9". */
const COMMA_BEFORE_NUMBER = countries("BR BY ES KZ RU UA");
/** "London E1 6AN". The rest write "5020 Salzburg". */
const POSTCODE_LAST = countries(
  "AU BR BY CA GB ID IE IN KE KH KZ LK NG NZ PK RU SG TH UA US VN ZA",
);

const POSTCODE_UNSAID = countries("CN HK JP KR MO TW");

export function addressOf(tags: Tags, city: City): LocalText | undefined {
  const written = mapText(taggedText(tags, "addr_full", "address"), (text) => oneLine(text, ", "));
  if (written)
    return mapText(withLanguages(written, city), (text) => withPostcode(text, tags, city));
  switch (city.countryCode) {
    case "HK":
    case "MO":
      return hongKongAddress(tags, city);
    case "JP":
      return withLanguages(japaneseAddress(tags), city);
    case "TW":
      return taiwaneseAddress(tags, city) ?? streetAddress(tags, city);
    case "CN":
      return chineseAddress(tags, city) ?? streetAddress(tags, city);
    case "KR":
      return koreanAddress(tags, city) ?? streetAddress(tags, city);
    default:
      return streetAddress(tags, city);
  }
}

/** In East Asia a postcode would stand before the address, and is seldom written. */
function withPostcode(address: string, tags: Tags, { countryCode }: City): string {
  const postcode = tags.get("addr_postcode") ?? "";
  const isWanted =
    !POSTCODE_UNSAID.has(countryCode) && !wordKey(address).includes(wordKey(postcode));
  return isWanted ? `${address}, ${postcode}` : address;
}

/** From the street up to the town. */
function streetAddress(tags: Tags, city: City): LocalText | undefined {
  const { countryCode } = city;
  const { street, number } = UNNUMBERED_STREETS.has(countryCode)
    ? streetAndNumber(tags)
    : streetAsTagged(tags);
  const [town, postcode] = [tags.get("addr_city"), tags.get("addr_postcode")];
  const locality = joined(
    POSTCODE_LAST.has(countryCode) ? [town, postcode] : [postcode, town],
    " ",
  );
  return mapText(withLanguages(street, city), (name) =>
    joined([numbered(name, number, countryCode), locality], ", "),
  );
}

function numbered(street: string, number: string | undefined, countryCode: string): string {
  if (NUMBER_FIRST.has(countryCode)) return joined([number, street], " ");
  return joined([street, number], COMMA_BEFORE_NUMBER.has(countryCode) ? ", " : " ");
}

function countries(codes: string): ReadonlySet<string> {
  return new Set(codes.split(" "));
}
