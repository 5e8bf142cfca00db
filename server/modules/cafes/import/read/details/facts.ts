import { PRICE_RANGES, type PriceRange, type ShopType } from "#server/domain/cafes/shops.ts";
import { foldText } from "#server/domain/search-text.ts";
import { firstTag, tagHolds, type Tags } from "#server/modules/cafes/import/read/tags.ts";
import { yesOrNo } from "./yes-or-no.ts";

const ROASTERY = /roaster|torr[ée]fact|br[ûu]lerie|烘焙|焙煎|ロースタ/iu;
const CAPSULES = /nespresso|dolce gusto|c[aá]psul|kapsel|cialde|ネスプレッソ|네스프레소|膠囊/iu;
const NESPRESSO = "Q301301";
const SPECIALTY = /speciali?ty|sp[ée]cialit[ée]|精品|スペシャルティ/iu;

export function roastsCoffee(tags: Tags): boolean {
  return (
    tagHolds(tags, "craft", "coffee roaster", "coffee roastery", "roaster") ||
    yesOrNo(firstTag(tags, "microroastery", "microroasting", "roastery")) === true
  );
}

export function sellsCapsules(tags: Tags): boolean {
  return (
    tags.get("brand_wikidata") === NESPRESSO ||
    ["name", "name_en", "brand"].some((key) => CAPSULES.test(tags.get(key) ?? ""))
  );
}

export function typeOf(tags: Tags): ShopType | undefined {
  const category = tags.get("category") ?? "";
  if (roastsCoffee(tags) || ROASTERY.test(category)) return "ROASTERY";
  return SPECIALTY.test(category) ? "SPECIALTY" : undefined;
}

/** One to four currency signs, or the range's own name. */
export function readPrice(value = ""): PriceRange | undefined {
  const price = value.normalize("NFKC").toUpperCase();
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
