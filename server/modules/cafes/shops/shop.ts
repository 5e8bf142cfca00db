import {
  type AnswerCount,
  countOf,
  NO,
  pathOf,
  withAnswers,
  YES,
} from "#server/domain/cafes/answers.ts";
import { type BrandId, BRANDS } from "#server/domain/cafes/brands/brands.ts";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import type { ShopValues } from "#server/domain/cafes/fields.ts";
import type { FilterableShop } from "#server/domain/cafes/search/filter.ts";
import { type RatingSummary, scoreOf } from "#server/domain/cafes/search/recommendation.ts";
import { searchTextOf } from "#server/domain/cafes/search/search.ts";
import {
  SHOP_FACTS,
  SHOP_FEATURES,
  type ShopFact,
  type ShopSource,
  type ShopState,
} from "#server/domain/cafes/shops.ts";
import { type LocalText, pickText } from "#server/domain/locales.ts";
import { foldText } from "#server/domain/search-text.ts";
import type { Sourced } from "#server/modules/cafes/records/sources.ts";
import { ownSourcesOfRow, valuesOfRow } from "#server/modules/cafes/records/store.ts";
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
  readonly score: number;
  /** With members' answers, and without its brand's typical values. */
  readonly own: ShopValues;
  /** As stored: what sources and admins have said. */
  readonly stated: ShopValues;
  /** These four are of `stated`. */
  readonly edited: readonly string[];
  readonly ownSources: Sourced["ownSources"];
  readonly writtenHours: string | null;
  readonly revision: number;
  readonly answers: readonly AnswerCount[];
  readonly openingHours: string | null;
  readonly typical: readonly ShopFact[];
  readonly source: ShopSource;
  readonly sourceDate: Date;
  readonly verified: boolean;
  readonly sortName: string;
}

/** What members have said of a shop. */
export interface Opinions {
  readonly ratings: RatingSummary | undefined;
  readonly answers: readonly AnswerCount[];
}

export function toShop(row: ShopRow, city: City, { ratings, answers }: Opinions): Shop {
  const stated = valuesOfRow(row);
  const own = withAnswers(stated, row.edited, answers);
  const { name, address, district, description, brandId, features: known } = own;
  const usual = BRANDS[brandId].typical;
  const usualHours = usual?.openingHours[city.id];
  const features = SHOP_FEATURES.filter((id) => known[id] ?? usual?.features.includes(id));
  const isTypical: Record<ShopFact, boolean> = {
    RATING: usual !== undefined && ratings === undefined,
    PRICE_RANGE: usual !== undefined && own.priceRange === null,
    FEATURES: features.some((id) => known[id] === undefined),
    OPENING_HOURS: usualHours !== undefined && own.openingHours === null,
  };

  // No spread here: V8 would give each shop a shape of its own, which is larger and slower to read.
  return {
    id: row.id,
    name,
    address,
    district,
    description,
    city,
    brandId,
    type: own.type,
    state: own.state,
    coordinates: own.coordinates,
    rating: ratings ? Math.round(ratings.average * 100) / 100 : (usual?.rating ?? null),
    ratingCount: ratings?.count ?? 0,
    score: scoreOf(
      { type: stated.type, state: own.state },
      ratings,
      row.edited.includes(pathOf("SPECIALTY")) ? [] : answers,
    ),
    priceRange: own.priceRange ?? usual?.priceRange ?? null,
    servesCoffee: own.mainDrink !== "TEA" || own.features.FILTER_COFFEE === true,
    features,
    own,
    stated,
    edited: row.edited,
    ownSources: ownSourcesOfRow(row),
    writtenHours: row.writtenHours,
    revision: row.revision,
    answers,
    openingHours: own.openingHours ?? usualHours ?? null,
    typical: SHOP_FACTS.filter((fact) => isTypical[fact]),
    source: row.source,
    sourceDate: row.sourceDate,
    verified:
      row.verified || countOf(answers, "STILL_THERE", YES) > countOf(answers, "STILL_THERE", NO),
    sortName: foldText(pickText(name, "en") ?? ""),
    searchText: searchTextOf([name, address, district, description, chainName(brandId)]),
  };
}

/** Lets 星巴克 find a branch that its source names only in English. */
function chainName(brandId: BrandId): LocalText {
  return brandId === "independent" || brandId === "other-chain" ? {} : BRANDS[brandId].name;
}
