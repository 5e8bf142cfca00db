/** Recognizes the chains that we know. */
import { foldText } from "#server/domain/search-text.ts";
import { BRAND_IDS, type BrandId } from "./brands.ts";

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

const CHAINS = BRAND_IDS.map((id) => ({
  id,
  wikidata: SIGNS[id]?.wikidata,
  openings: SIGNS[id]?.openings.map(foldText) ?? [],
  alone: SIGNS[id]?.alone?.map(foldText) ?? [],
}));

export function chainWithWikidataId(wikidata: string): BrandId | undefined {
  return CHAINS.find((chain) => chain.wikidata === wikidata)?.id;
}

/** The chain of the first of these names that reveals one. */
export function chainAmong(names: readonly string[]): BrandId | undefined {
  return names.map(chainNamed).find((id) => id !== undefined);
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
