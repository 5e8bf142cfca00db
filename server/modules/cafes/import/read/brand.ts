import { BRAND_IDS, type BrandId } from "#server/domain/cafes/brands.ts";
import type { LocalText } from "#server/domain/locales.ts";
import { foldText } from "#server/domain/search-text.ts";
import { taggedText } from "./local-text.ts";
import type { Tags } from "./tags.ts";

interface Signs {
  readonly wikidata?: string;
  /** Unmistakable at the start of a name, whatever branch follows. */
  readonly openings: readonly string[];
  /** Ordinary words, which mean the chain only alone or before a dash or a bracket. */
  readonly alone?: readonly string[];
}

const SIGNS: Readonly<Partial<Record<BrandId, Signs>>> = {
  starbucks: {
    wikidata: "Q37158",
    openings: ["Starbucks", "Café Starbucks", "星巴克", "スターバックス"],
  },
  "pacific-coffee": { openings: ["Pacific Coffee", "太平洋咖啡", "パシフィックコーヒー"] },
  noc: { openings: ["NOC Coffee"], alone: ["NOC"] },
  costa: {
    wikidata: "Q608845",
    openings: ["Costa Coffee", "Costa Express", "Costa 咖啡", "咖世家", "コスタコーヒー"],
    alone: ["Costa"],
  },
  "caffe-nero": {
    wikidata: "Q675808",
    openings: ["Caffè Nero", "Nero Express", "カフェネロ"],
    alone: ["Café Nero"],
  },
  "pret-a-manger": {
    wikidata: "Q2109109",
    openings: ["Pret A Manger", "Veggie Pret", "プレタマンジェ"],
    alone: ["Pret"],
  },
  dunkin: { wikidata: "Q847743", openings: ["Dunkin", "ダンキン"] },
  doutor: { wikidata: "Q11322732", openings: ["Doutor", "ドトール", "羅多倫"] },
  tullys: {
    wikidata: "Q3541983",
    openings: ["Tully’s Coffee", "タリーズ", "塔利咖啡"],
    alone: ["Tully’s"],
  },
  columbus: { wikidata: "Q2984582", openings: ["Columbus Café"] },
};

const NO_CHAIN = new Set(
  ["independent", "indépendant", "no", "non", "none", "獨立", "独立系", "なし"].map(foldText),
);

const CHAINS = BRAND_IDS.map((id) => ({
  id,
  wikidata: SIGNS[id]?.wikidata,
  openings: SIGNS[id]?.openings.map(foldText) ?? [],
  alone: SIGNS[id]?.alone?.map(foldText) ?? [],
}));

/** The chain that tags or name reveal. Nothing when they say nothing of one. */
export function brandOf(tags: Tags, name: LocalText): BrandId | undefined {
  const wikidata = tags.get("brand_wikidata")?.toUpperCase();
  const byWikidata = CHAINS.find((chain) => wikidata !== undefined && chain.wikidata === wikidata);
  if (byWikidata) return byWikidata.id;

  const brands = Object.values(taggedText(tags, "brand") ?? {});
  if (brands.some((brand) => NO_CHAIN.has(foldText(brand)))) return "independent";
  const known =
    BRAND_IDS.find((id) => brands.includes(id)) ??
    [...brands, ...Object.values(name)].map(chainNamed).find((id) => id !== undefined);
  return known ?? (brands.length > 0 || wikidata !== undefined ? "other-chain" : undefined);
}

function chainNamed(name: string): BrandId | undefined {
  const head = foldText(name.split(/ [-–—|@] |[(（,]/u)[0] ?? "");
  return CHAINS.find(
    ({ openings, alone }) => alone.includes(head) || openings.some((sign) => opens(head, sign)),
  )?.id;
}

/** "Dunkin" opens "Dunkin Donuts" but not "Dunkinfield". Chinese and Japanese have no spaces. */
function opens(name: string, sign: string): boolean {
  if (!name.startsWith(sign)) return false;
  return !/[a-z]$/u.test(sign) || !/[a-z]/u.test(name.charAt(sign.length));
}
