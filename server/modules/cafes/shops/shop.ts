import { type BrandId, BRANDS } from "#server/domain/cafes/brands.ts";
import { type City, findCity } from "#server/domain/cafes/cities.ts";
import type { ShopValues } from "#server/domain/cafes/fields.ts";
import type { FilterableShop } from "#server/domain/cafes/filter.ts";
import {
  SHOP_FACTS,
  SHOP_FEATURES,
  type ShopFact,
  type ShopSource,
  type ShopState,
} from "#server/domain/cafes/shops.ts";
import { type LocalText, pickText } from "#server/domain/locales.ts";
import { foldText } from "#server/domain/search-text.ts";
import { valuesOfRow } from "#server/modules/cafes/records/store.ts";
import type { Shop as ShopRow } from "#server/platform/database/generated/client/client.ts";

/** A shop as readers see it: its own values, with its brand's typical ones where it has none. */
export interface Shop extends FilterableShop {
  readonly id: string;
  readonly city: City;
  readonly brandId: BrandId;
  readonly state: ShopState;
  readonly name: LocalText;
  readonly address: LocalText;
  readonly district: LocalText;
  readonly description: LocalText;
  readonly ratingCount: number;
  /** As stored, without its brand's typical values. */
  readonly own: ShopValues;
  /** Of `own`. */
  readonly revision: number;
  readonly openingHours: string | null;
  readonly typical: readonly ShopFact[];
  readonly source: ShopSource;
  readonly sourceDate: Date;
  readonly verified: boolean;
  readonly sortName: string;
}

export interface RatingSummary {
  readonly average: number;
  readonly count: number;
}

export function toShop(row: ShopRow, ratings: RatingSummary | undefined): Shop {
  const city = findCity(row.cityId);
  if (!city) throw new Error(`Shop ${row.id} is in the unknown city ${row.cityId}.`);

  const own = valuesOfRow(row);
  const { name, address, district, description, brandId, features: known } = own;
  const usual = BRANDS[brandId].typical;
  const usualHours = usual?.openingHours[city.id];
  const features = SHOP_FEATURES.filter((id) => known[id] ?? usual?.features.includes(id));
  const isTypical: Record<ShopFact, boolean> = {
    RATING: usual !== undefined && ratings === undefined,
    PRICE_RANGE: usual !== undefined && row.priceRange === null,
    FEATURES: features.some((id) => known[id] === undefined),
    OPENING_HOURS: usualHours !== undefined && row.openingHours === null,
  };

  // No spread here: V8 would give each shop a shape of its own, and filter ten times as slowly.
  return {
    id: row.id,
    name,
    address,
    district,
    description,
    city,
    brandId,
    type: row.type,
    state: row.state,
    coordinates: own.coordinates,
    rating: ratings ? Math.round(ratings.average * 100) / 100 : (usual?.rating ?? null),
    ratingCount: ratings?.count ?? 0,
    priceRange: row.priceRange ?? usual?.priceRange ?? null,
    features,
    own,
    revision: row.revision,
    openingHours: row.openingHours ?? usualHours ?? null,
    typical: SHOP_FACTS.filter((fact) => isTypical[fact]),
    source: row.source,
    sourceDate: row.sourceDate,
    verified: row.verified,
    sortName: foldText(pickText(name, "en") ?? ""),
    searchText: searchTextOf([name, address, district, description, chainName(brandId)]),
  };
}

/** Lets 星巴克 find a branch that its source names only in English. */
function chainName(brandId: BrandId): LocalText {
  return brandId === "independent" || brandId === "other-chain" ? {} : BRANDS[brandId].name;
}

/** Each word once, since this text travels to the browser for every shop of a city. */
function searchTextOf(texts: readonly LocalText[]): string {
  const distinct = new Set(texts.flatMap((text) => Object.values(text)));
  return [...new Set([...distinct].flatMap((text) => foldText(text).split(" ")))].join(" ");
}
