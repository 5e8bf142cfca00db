import type { BrandId } from "./brands.ts";
import type { ChainEntry } from "./chain-entry.ts";

export interface BrandChain extends Pick<ChainEntry, "openings" | "alone" | "only"> {
  /** The chain's own, and those of its offshoots. */
  readonly wikidataIds?: readonly string[];
}

/** The chains that have a brand id. Their names here add to those in the table of the world's. */
export const BRAND_CHAINS: Readonly<Partial<Record<BrandId, BrandChain>>> = {
  starbucks: {
    wikidataIds: ["Q37158", "Q71150001"],
    openings: ["Starbucks", "Café Starbucks", "星巴克", "スターバックス"],
  },
  "pacific-coffee": {
    wikidataIds: ["Q7122398"],
    openings: ["Pacific Coffee", "太平洋咖啡", "パシフィックコーヒー"],
  },
  noc: { openings: ["NOC Coffee"], alone: ["NOC"], only: ["HK"] },
  costa: {
    wikidataIds: ["Q608845"],
    openings: ["Costa Coffee", "Costa Express", "Costa 咖啡", "咖世家", "コスタコーヒー"],
    alone: ["Costa"],
  },
  "caffe-nero": {
    wikidataIds: ["Q675808"],
    openings: ["Caffè Nero", "Nero Express", "カフェネロ"],
    alone: ["Café Nero"],
  },
  "pret-a-manger": {
    wikidataIds: ["Q2109109", "Q111448708"],
    openings: ["Pret A Manger", "Veggie Pret", "プレタマンジェ"],
    alone: ["Pret"],
  },
  dunkin: { wikidataIds: ["Q847743"], openings: ["Dunkin", "ダンキン", "던킨", "던킨도너츠"] },
  doutor: { wikidataIds: ["Q11322732"], openings: ["Doutor", "ドトール", "羅多倫"] },
  tullys: {
    wikidataIds: ["Q3541983"],
    openings: ["Tully’s Coffee", "タリーズ", "塔利咖啡"],
    alone: ["Tully’s"],
  },
  columbus: { wikidataIds: ["Q2984582"], openings: ["Columbus Café"] },
};
