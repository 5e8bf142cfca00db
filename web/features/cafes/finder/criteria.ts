/** What the reader is looking for on a city's map, and how that is written in the URL. */
import { BRAND_IDS, type BrandId } from "#server/domain/cafes/brands/brands.ts";
import type { Box } from "#server/domain/cafes/geo.ts";
import {
  PRICE_RANGES,
  type PriceRange,
  SHOP_FEATURES,
  SHOP_TYPES,
  type ShopFeature,
  type ShopType,
} from "#server/domain/cafes/shops.ts";
import { isWallTime, type WallTime } from "#web/features/cafes/hours/city-time.ts";

export const MIN_RATINGS = [0, 3, 4, 4.5] as const;
export const SORTS = ["recommended", "name", "rating", "distance"] as const;
export type Sort = (typeof SORTS)[number];

export interface Filters {
  readonly search: string;
  readonly types: readonly ShopType[];
  readonly priceRanges: readonly PriceRange[];
  readonly features: readonly ShopFeature[];
  readonly minRating: number;
  /** Places that are about tea are left out unless asked for. */
  readonly withTea: boolean;
  /** Null until the reader unticks one: all of the city's brands, whichever they are. */
  readonly brands: readonly BrandId[] | null;
  /** "now", or a time on the city's clocks. */
  readonly open: WallTime | null;
  readonly within: Box | null;
}

export interface Criteria extends Filters {
  readonly sort: Sort;
  readonly shopId: string | null;
}

export const NO_FILTERS: Filters = {
  search: "",
  types: [],
  priceRanges: [],
  features: [],
  minRating: 0,
  withTea: false,
  brands: null,
  open: null,
  within: null,
};

const slug = (value: string): string => value.toLowerCase().replaceAll("_", "-");

/** Whatever it cannot read counts as not given, so an old or mangled link still shows the map. */
export function readCriteria(search: string): Criteria {
  const params = new URLSearchParams(search);
  const among = <Value extends string>(name: string, values: readonly Value[]): Value[] =>
    values.filter((value) => params.get(name)?.split(",").includes(slug(value)));
  const open = params.get("open") ?? "";

  return {
    search: params.get("q") ?? "",
    types: among("type", SHOP_TYPES),
    priceRanges: among("price", PRICE_RANGES),
    features: among("features", SHOP_FEATURES),
    minRating: MIN_RATINGS.find((rating) => rating === Number(params.get("rating"))) ?? 0,
    withTea: params.has("tea"),
    brands: params.has("brands") ? among("brands", BRAND_IDS) : null,
    open: open === "now" || isWallTime(open) ? open : null,
    within: readBox(params.get("area") ?? ""),
    sort: among("sort", SORTS)[0] ?? "recommended",
    shopId: params.get("shop"),
  };
}

function readBox(text: string): Box | null {
  const [west = NaN, south = NaN, east = NaN, north = NaN] = text.split(",").map(Number);
  const isBox =
    -360 <= west && west < east && east <= 360 && -90 <= south && south < north && north <= 90;
  return isBox ? [west, south, east, north] : null;
}

/** The search string, with its `?`; empty when nothing is asked for. */
export function writeCriteria(criteria: Criteria): string {
  const list = (values: readonly string[]): string | null => values.map(slug).join(",") || null;
  const params = {
    q: criteria.search ? encodeURIComponent(criteria.search.replace(/\p{Cs}/gu, "")) : null,
    type: list(criteria.types),
    price: list(criteria.priceRanges),
    features: list(criteria.features),
    rating: criteria.minRating || null,
    tea: criteria.withTea ? 1 : null,
    brands: criteria.brands?.join(","),
    open: criteria.open,
    area: criteria.within?.map((degrees) => Number(degrees.toFixed(5))).join(","),
    sort: criteria.sort === "recommended" ? null : criteria.sort,
    shop: criteria.shopId && encodeURIComponent(criteria.shopId),
  };
  const pairs = Object.entries(params).flatMap(([name, value]) =>
    value == null ? [] : `${name}=${value}`,
  );
  return pairs.length > 0 ? `?${pairs.join("&")}` : "";
}

/** The search box is not counted. Brands count once, when some but not all are chosen. */
export function countFilters(filters: Filters, offered: readonly BrandId[]): number {
  const chosen = offered.filter((brand) => filters.brands?.includes(brand));
  const others = [
    chosen.length > 0 && chosen.length < offered.length,
    filters.minRating,
    filters.withTea,
    filters.open,
    filters.within,
  ];
  return (
    filters.types.length +
    filters.priceRanges.length +
    filters.features.length +
    others.filter(Boolean).length
  );
}

export function chosenTime({ open }: Filters): WallTime | undefined {
  return open === null || open === "now" ? undefined : open;
}
