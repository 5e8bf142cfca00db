import type { LocalText } from "#server/domain/locales.ts";
import type { PriceRange, ShopFeature } from "#server/domain/cafes/shops.ts";

export const BRAND_IDS = [
  "independent",
  "starbucks",
  "pacific-coffee",
  "noc",
  "costa",
  "caffe-nero",
  "pret-a-manger",
  "dunkin",
  "doutor",
  "tullys",
  "columbus",
  "other-chain",
] as const;
export type BrandId = (typeof BRAND_IDS)[number];

/** What a brand's shops are usually like. It stands in until a shop has values of its own. */
interface TypicalValues {
  readonly rating: number;
  readonly priceRange: PriceRange;
  readonly features: readonly ShopFeature[];
  /** In OpenStreetMap's opening_hours syntax, by city. In one that is left out, the hours vary. */
  readonly openingHours: Partial<Record<string, string>>;
}

export interface Brand {
  readonly id: BrandId;
  readonly name: LocalText & { readonly en: string };
  readonly typical?: TypicalValues;
}

export const BRANDS: Readonly<Record<BrandId, Brand>> = {
  independent: {
    id: "independent",
    name: { en: "Independent", fr: "Indépendant", zh: "獨立咖啡店", ja: "独立系" },
  },
  starbucks: {
    id: "starbucks",
    name: { en: "Starbucks", zh: "星巴克", ja: "スターバックス" },
    typical: {
      rating: 4,
      priceRange: "MODERATE",
      features: ["WIFI", "POWER_OUTLETS", "WORK_SPACE"],
      openingHours: { "hong-kong": "Mo-Fr 07:00-22:00; Sa,Su,PH 08:00-22:00" },
    },
  },
  "pacific-coffee": {
    id: "pacific-coffee",
    name: { en: "Pacific Coffee", zh: "太平洋咖啡", ja: "パシフィック・コーヒー" },
    typical: {
      rating: 4.2,
      priceRange: "MODERATE",
      features: ["WIFI", "OUTDOOR_SEATING", "WORK_SPACE"],
      openingHours: { "hong-kong": "Mo-Fr 07:30-21:00; Sa,Su,PH 08:30-21:00" },
    },
  },
  noc: {
    id: "noc",
    name: { en: "NOC Coffee Co." },
    typical: {
      rating: 4.4,
      priceRange: "PREMIUM",
      features: ["WIFI", "POWER_OUTLETS", "LATTE_ART", "OUTDOOR_SEATING"],
      openingHours: { "hong-kong": "Mo-Su 08:00-20:00" },
    },
  },
  costa: { id: "costa", name: { en: "Costa Coffee", ja: "コスタコーヒー" } },
  "caffe-nero": { id: "caffe-nero", name: { en: "Caffè Nero", ja: "カフェ・ネロ" } },
  "pret-a-manger": { id: "pret-a-manger", name: { en: "Pret A Manger", ja: "プレタ・マンジェ" } },
  dunkin: { id: "dunkin", name: { en: "Dunkin’", ja: "ダンキン" } },
  doutor: { id: "doutor", name: { en: "Doutor", zh: "羅多倫咖啡", ja: "ドトール" } },
  tullys: { id: "tullys", name: { en: "Tully’s Coffee", ja: "タリーズコーヒー" } },
  columbus: { id: "columbus", name: { en: "Columbus Café & Co" } },
  "other-chain": {
    id: "other-chain",
    name: { en: "Other chains", fr: "Autres chaînes", zh: "其他連鎖店", ja: "その他のチェーン" },
  },
};

export function isBrandId(value: unknown): value is BrandId {
  return BRAND_IDS.some((id) => id === value);
}
