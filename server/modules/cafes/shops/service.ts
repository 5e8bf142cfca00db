import { type Brand, BRAND_IDS, BRANDS } from "#server/domain/cafes/brands/brands.ts";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import { isTrading } from "#server/domain/cafes/search/filter.ts";
import { type Coordinates, metersBetween } from "#server/domain/cafes/geo.ts";
import type { CityDirectory } from "#server/modules/cafes/cities/directory.ts";
import { refuseIfOffEarth } from "#server/modules/cafes/cities/points.ts";
import { type Opening, openingAt, openingsAt } from "#server/modules/cafes/hours/service.ts";
import { isId } from "#server/platform/ids.ts";
import type { Page } from "#server/platform/paging.ts";
import { UserError } from "#server/platform/user-error.ts";
import type { Catalogue } from "./catalogue.ts";
import { ANY_CITY, type ChangeLog, type Dependency } from "./change-log.ts";
import { citiesAround, type SearchRequest, type ShopSearch } from "./search/search.ts";
import type { Shop } from "./shop.ts";

type PublicSearch = Omit<SearchRequest, "shelf">;

/** All that this gives holds until the log has a change. A hidden or unknown city has no shops. */
export interface ShopService {
  readonly changeLog: ChangeLog;
  /** The same service, which also says what its answers depend on. */
  watched: (onRead: (dependency: Dependency) => void) => ShopService;
  /** A merged shop's id leads to the survivor. Shops that are not listed are found too. */
  find: (id: string) => Promise<Shop | null>;
  require: (id: string) => Promise<Shop>;
  /** Every shop of a city that has not closed for good. */
  listed: (cityId: string) => Promise<readonly Shop[]>;
  countByCity: ShopSearch["countByCity"];
  idsIn: ShopSearch["idsIn"];
  search: (request: PublicSearch & { cityId: string }) => Promise<Page<Shop>>;
  nearby: (request: PublicSearch & { near: Coordinates }) => Promise<Page<Shop>>;
  brandsOf: (city: City) => Promise<Brand[]>;
  /** What each different text among a city's opening hours means at an instant. */
  openingsIn: (city: City, at: Date) => Promise<Map<string, Opening>>;
}

export interface ShopSources {
  readonly cities: CityDirectory;
  readonly catalogue: Catalogue;
  readonly search: ShopSearch;
}

export function createShopService(
  sources: ShopSources,
  onRead?: (dependency: Dependency) => void,
): ShopService {
  const { cities, catalogue, search } = sources;

  async function find(id: string): Promise<Shop | null> {
    const shop = isId(id) ? await catalogue.find(id) : null;
    onRead?.(shop ? `shops:${shop.city.id}` : ANY_CITY);
    if (shop) onRead?.(`rating:${shop.id}`);
    return shop;
  }

  function noteCity({ id }: City, readsRatings: boolean): void {
    onRead?.(`shops:${id}`);
    if (readsRatings) onRead?.(`ratings:${id}`);
  }

  function noted(page: Page<Shop>, among: readonly City[], request: PublicSearch): Page<Shop> {
    const readsRatings = request.filter?.minRating != null || request.orderBy === "RECOMMENDED";
    for (const city of among) noteCity(city, readsRatings);
    for (const { id } of page.nodes) onRead?.(`rating:${id}`);
    return page;
  }

  async function distinct(
    city: City,
    column: "brand_id" | "opening_hours",
  ): Promise<readonly string[]> {
    noteCity(city, false);
    return city.isHidden ? [] : search.distinct(city, column);
  }

  return {
    changeLog: catalogue.changeLog,
    watched: (listener) => createShopService(sources, listener),
    find,

    async require(id) {
      const shop = await find(id);
      if (!shop) throw new UserError("NOT_FOUND", "There is no such shop.");
      return shop;
    },

    async listed(cityId) {
      const city = await cities.find(cityId);
      if (!city) return [];
      noteCity(city, true);
      return catalogue.shopsOf(city.id);
    },

    countByCity() {
      onRead?.(ANY_CITY);
      return search.countByCity();
    },

    idsIn(city, part) {
      noteCity(city, false);
      return search.idsIn(city, part);
    },

    async search({ cityId, ...request }) {
      const city = await cities.find(cityId);
      const among = city ? [city] : [];
      return noted(await search.inCities(among, request), among, request);
    },

    async nearby(request) {
      const among = citiesAround(await cities.listed(), request.near, request.radiusMeters);
      return noted(await search.nearest(among, request), among, request);
    },

    async brandsOf(city) {
      const present = await distinct(city, "brand_id");
      return BRAND_IDS.filter((id) => present.includes(id)).map((id) => BRANDS[id]);
    },

    openingsIn: async (city, at) => openingsAt(await distinct(city, "opening_hours"), city, at),
  };
}

export function openingOf(shop: Shop, at: Date): Opening {
  if (!isTrading(shop.state)) return { status: "CLOSED", changesAt: null };
  return openingAt(shop.openingHours, shop.city, at);
}

export function distanceTo(shop: Shop, from: Coordinates): number {
  refuseIfOffEarth("from", from);
  return metersBetween(from, shop.coordinates);
}
