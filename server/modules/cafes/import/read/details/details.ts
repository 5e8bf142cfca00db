import type { City } from "#server/domain/cafes/cities/cities.ts";
import { PLAIN_FIELDS, type PlainField, SHOP_FIELDS } from "#server/domain/cafes/fields.ts";
import type { PriceRange } from "#server/domain/cafes/shops.ts";
import { oneLine, withLanguages } from "#server/domain/cafes/text.ts";
import { recordOf } from "#server/domain/field-table.ts";
import type { LocalText } from "#server/domain/locales.ts";
import { SHOP_MAX_LENGTHS as LONGEST } from "#server/domain/cafes/details.ts";
import type { Listing, Objection } from "#server/modules/cafes/import/listing.ts";
import { isLongerThan, shorten } from "#server/platform/tables/quoting.ts";
import { addressOf } from "./address.ts";
import { withBranch } from "./branch.ts";
import { chainOf } from "./brand.ts";
import { districtOf } from "./district.ts";
import { isTeaPlace } from "./drink.ts";
import { readPrice, typeOf, websiteOf } from "./facts.ts";
import { featuresOf } from "./features.ts";
import { mapText, taggedText } from "./local-text.ts";
import { stateOf, withoutNotice } from "./state.ts";
import { firstTag, type Tags } from "#server/modules/cafes/import/read/tags.ts";
import { yesOrNo } from "./yes-or-no.ts";

export type Details = Omit<Listing, "row" | "source" | "sourceId" | "sourceDate" | "coordinates">;

/** Takes note of a lesser value that was dropped or changed, while its row is kept. */
export type Warn = (warning: string, value?: string) => void;

/** What the tags say of a café, or why it has no usable name. */
export function detailsOf(tags: Tags, city: City, warn: Warn): Details | Objection {
  const written = taggedText(tags, "name");
  if (written === undefined) return { code: "NO_NAME", reason: "It has no name." };
  const signed = mapText(written, (text) =>
    isLongerThan(text, LONGEST.name) ? undefined : oneLine(text),
  );
  if (signed === undefined)
    return { code: "NAME_TOO_LONG", reason: `Its name is longer than ${LONGEST.name} characters.` };
  const name = withLanguages(mapText(signed, withoutNotice), city);
  if (name === undefined) return { code: "NO_NAME", reason: "It has no name, only a notice." };

  const fitted = (field: keyof typeof LONGEST, text?: LocalText): LocalText | undefined =>
    mapText(text, (value) => {
      if (isLongerThan(value, LONGEST[field])) {
        warn(`The ${field} was shortened to ${LONGEST[field]} characters`);
      }
      return oneLine(shorten(value, LONGEST[field]));
    });

  const chain = chainOf(tags, city.countryCode, name);
  const isBranch = chain !== undefined && chain.brandId !== "independent";
  const isTea = chain?.mainDrink
    ? chain.mainDrink === "TEA"
    : isTeaPlace(tags, name, city.countryCode);

  return {
    name: isBranch ? withBranch(name, withLanguages(taggedText(tags, "branch"), city)) : name,
    address: fitted("address", addressOf(tags, city)),
    district: fitted("district", districtOf(tags, city)),
    description: fitted("description", taggedText(tags, "description")),
    brandId: chain?.brandId,
    mainDrink: isTea ? "TEA" : undefined,
    type: typeOf(tags),
    state: stateOf(tags, signed),
    priceRange: priceOf(tags, warn),
    features: featuresOf(tags, warn),
    openingHours: hoursOf(tags, warn),
    ...recordOf(PLAIN_FIELDS, (field) => plainText(tags, field, SHOP_FIELDS[field], warn)),
  };
}

function priceOf(tags: Tags, warn: Warn): PriceRange | undefined {
  const written = tags.get("price_range");
  const price = readPrice(written);
  if (written && !price)
    warn("A price that is not one to four currency signs was left out", written);
  return price;
}

/** Hours are never shortened, since half of a rule would give wrong times. */
function hoursOf(tags: Tags, warn: Warn): string | undefined {
  const [open, closed] = [tags.get("opening_hours"), tags.get("closed_days")];
  if (open === undefined && closed !== undefined)
    warn("Closing days without hours were left out", closed);
  const written = open && closed ? withClosingDays(open, closed) : open;
  const hours = mapText({ local: written }, (text) => oneLine(text, "; "))?.local;
  if (hours === undefined || !isLongerThan(hours, LONGEST.openingHours)) return hours;
  warn(`Hours of more than ${LONGEST.openingHours} characters were left out`);
  return undefined;
}

function withClosingDays(hours: string, days: string): string {
  if (yesOrNo(days) === false) return hours;
  // "水曜定休" and "年中無休" need no more words.
  return /closed|ferm|休/iu.test(days) ? `${hours}\n${days}` : `${hours}\nclosed ${days}`;
}

function plainText(tags: Tags, name: string, field: PlainField, warn: Warn): string | undefined {
  const { osmTags, maxLength, format } = field;
  const written = firstTag(tags, ...osmTags);
  if (written === undefined) return undefined;
  const read = format === "url" ? websiteOf : oneLine;
  const text = isLongerThan(written, maxLength) ? undefined : read(written);
  if (text !== undefined && !isLongerThan(text, maxLength)) return text;
  const fault = format === "url" ? "not a usable http or https address" : "too long";
  warn(`A ${name} that is ${fault} was left out`, written);
  return undefined;
}
