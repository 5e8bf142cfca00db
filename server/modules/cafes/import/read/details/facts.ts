import {
  type KnownFeatures,
  PRICE_RANGES,
  type PriceRange,
  SHOP_FEATURES,
  type ShopFeature,
  type ShopType,
} from "#server/domain/cafes/shops.ts";
import { foldText } from "#server/domain/search-text.ts";
import { firstTag, tagHolds, type Tags } from "#server/modules/cafes/import/read/tags.ts";

const FEATURE_TAGS: Readonly<Record<ShopFeature, readonly string[]>> = {
  WIFI: ["internet_access", "wifi"],
  POWER_OUTLETS: ["power_supply", "socket", "sockets", "service_electricity"],
  PET_FRIENDLY: ["dog", "dogs", "pets"],
  LATTE_ART: ["latte_art"],
  OUTDOOR_SEATING: ["outdoor_seating"],
  WORK_SPACE: ["laptop", "coworking"],
};

const YES = wordSet(
  "yes y true 1 x ✓ ✔ ○ 〇 ◯ free oui o vrai gratuit 有 是 免費 あり 有り はい 可 無料",
  "wlan wifi wi-fi customers leashed unleashed",
  "sidewalk pedestrian_zone street terrace patio garden veranda balcony roof parklet",
);
const NO = wordSet("no n false 0 × ✗ none non faux 無 否 沒有 なし 無し いいえ 不可");

const ROASTERY = /roaster|torr[ée]fact|br[ûu]lerie|烘焙|焙煎|ロースタ/iu;
const SPECIALTY = /speciali?ty|sp[ée]cialit[ée]|精品|スペシャルティ/iu;

export function featuresOf(tags: Tags): KnownFeatures | undefined {
  const known = SHOP_FEATURES.flatMap((feature) => {
    const answer = yesOrNo(firstTag(tags, ...FEATURE_TAGS[feature]));
    return answer === undefined ? [] : [[feature, answer] as const];
  });
  return known.length > 0 ? Object.fromEntries(known) : undefined;
}

export function typeOf(tags: Tags): ShopType | undefined {
  const category = tags.get("category") ?? "";
  const roasts =
    tagHolds(tags, "craft", "coffee roaster", "coffee roastery", "roaster") ||
    yesOrNo(firstTag(tags, "microroastery", "microroasting", "roastery")) === true;
  if (roasts || ROASTERY.test(category)) return "ROASTERY";
  return SPECIALTY.test(category) ? "SPECIALTY" : undefined;
}

/** One to four currency signs, or the range's own name. */
export function priceRangeOf(tags: Tags): PriceRange | undefined {
  const price = tags.get("price_range")?.normalize("NFKC").toUpperCase() ?? "";
  if (/^\p{Sc}+$/u.test(price)) return PRICE_RANGES[price.length - 1];
  return PRICE_RANGES.find((range) => foldText(range) === foldText(price));
}

/** The first address in the value, if it is a web address. */
export function websiteOf(value: string): string | undefined {
  const [first = ""] = value.split(/;(?= |https?:|www\.)|\n/u);
  const address = /^[\w-]+(?:\.[\w-]+)+(?:[/?]|$)/u.test(first) ? `https://${first}` : first;
  if (!/^https?:\/\/\S+$/iu.test(address) || !URL.canParse(address)) return undefined;
  const { href, hostname, username, password } = new URL(address);
  return /^(?:[a-z\d][a-z\d-]*\.)+[a-z][a-z\d-]+$/u.test(hostname) && !username && !password
    ? href
    : undefined;
}

function yesOrNo(value: string | undefined): boolean | undefined {
  const answers = value?.normalize("NFKC").toLowerCase().split(/ ?; ?/u) ?? [];
  if (answers.some((answer) => YES.has(answer))) return true;
  return answers.some((answer) => NO.has(answer)) ? false : undefined;
}

function wordSet(...lines: string[]): ReadonlySet<string> {
  return new Set(lines.flatMap((line) => line.split(" ")));
}
