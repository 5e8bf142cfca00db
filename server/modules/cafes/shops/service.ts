import { setImmediate as nextTurn } from "node:timers/promises";
import { z } from "zod";
import { type Brand, BRAND_IDS, BRANDS } from "#server/domain/cafes/brands.ts";
import { type City, CITY_IDS, findCity } from "#server/domain/cafes/cities.ts";
import { boxContains, type Coordinates, metersBetween } from "#server/domain/cafes/geo.ts";
import { filterShops, isTrading, type ShopFilter } from "#server/domain/cafes/filter.ts";
import { type Opening, openingAt } from "#server/modules/cafes/hours/service.ts";
import { isId } from "#server/platform/ids.ts";
import {
  decodeCursor,
  encodeCursor,
  type Page,
  type PageLimits,
  type PageRequest,
  pageSize,
} from "#server/platform/paging.ts";
import { UserError } from "#server/platform/user-error.ts";
import type { Catalogue } from "./catalogue.ts";
import type { ChangeLog, Dependency } from "./change-log.ts";
import { compareKeys, sortedBy } from "./order.ts";
import type { Shop } from "./shop.ts";

export const SHOP_PAGE: PageLimits = { usual: 50, most: 500 };
export const SEARCH_MAX_LENGTH = 200;

export interface ShopSearch extends PageRequest {
  readonly cityId: string;
  readonly filter?: (ShopFilter & { readonly openAt?: Date | null }) | null;
  readonly near?: Coordinates | null;
  readonly radiusMeters?: number | null;
}

/** All that this gives comes from the catalogue, and so holds until the log has a change. */
export interface ShopService {
  readonly changeLog: ChangeLog;
  /** The same service, which also says what its answers depend on. */
  watched: (onRead: (dependency: Dependency) => void) => ShopService;
  /** A merged shop's id leads to the survivor. Closed shops are found too. */
  find: (id: string) => Promise<Shop | null>;
  require: (id: string) => Promise<Shop>;
  /** Every shop of a city that has not closed for good. None for an unknown city. */
  listed: (cityId: string) => Promise<readonly Shop[]>;
  listedIds: () => Promise<string[]>;
  search: (search: ShopSearch) => Promise<Page<Shop>>;
  brandsOf: (city: City) => Promise<Brand[]>;
  /** Each different text among a city's opening hours. */
  hoursOf: (city: City) => Promise<string[]>;
  /** Reads every city and works out its hours, in steps between which requests are answered. */
  warmUp: (signal: AbortSignal) => Promise<void>;
}

const nameCursor = z.tuple([z.string(), z.string()]);
const distanceCursor = z.tuple([z.number(), z.string()]);

export function createShopService(
  catalogue: Catalogue,
  onRead?: (dependency: Dependency) => void,
): ShopService {
  async function find(id: string): Promise<Shop | null> {
    const shop = isId(id) ? await catalogue.find(id) : null;
    for (const cityId of shop ? [shop.city.id] : CITY_IDS) onRead?.(`shops:${cityId}`);
    if (shop) onRead?.(`rating:${shop.id}`);
    return shop;
  }

  async function shopsOf(cityId: string, readsRatings: boolean): Promise<readonly Shop[]> {
    const city = findCity(cityId);
    if (!city) return [];
    onRead?.(`shops:${city.id}`);
    if (readsRatings) onRead?.(`ratings:${city.id}`);
    return catalogue.shopsOf(city.id);
  }

  return {
    changeLog: catalogue.changeLog,
    watched: (listener) => createShopService(catalogue, listener),
    find,
    listed: (cityId) => shopsOf(cityId, true),

    async require(id) {
      const shop = await find(id);
      if (!shop) throw new UserError("NOT_FOUND", "There is no such shop.");
      return shop;
    },

    async listedIds() {
      const cities = await Promise.all(CITY_IDS.map((cityId) => shopsOf(cityId, false)));
      return cities.flat().map((shop) => shop.id);
    },

    async search(search) {
      checkSearch(search);
      const { openAt, ...filter } = search.filter ?? {};
      const shops = await shopsOf(search.cityId, filter.minRating != null);
      const matching = withinRadius(filterShops(shops, filter), search);
      const page = pageOf(openAt ? matching.filter(isOpenAt(openAt)) : matching, search);
      for (const { id } of page.nodes) onRead?.(`rating:${id}`);
      return page;
    },

    async brandsOf(city) {
      const present = new Set((await shopsOf(city.id, false)).map((shop) => shop.brandId));
      return BRAND_IDS.filter((id) => present.has(id)).map((id) => BRANDS[id]);
    },

    async hoursOf(city) {
      const shops = await shopsOf(city.id, false);
      return [...new Set(shops.flatMap((shop) => shop.openingHours ?? []))];
    },

    async warmUp(signal) {
      for (const cityId of CITY_IDS) {
        signal.throwIfAborted();
        const shops = await catalogue.shopsOf(cityId);
        for (const shop of new Map(shops.map((one) => [one.openingHours, one])).values()) {
          await nextTurn(undefined, { signal });
          openingAt(shop.openingHours, shop.city, new Date());
        }
      }
    },
  };
}

export function openingOf(shop: Shop, at: Date): Opening {
  if (!isTrading(shop.state)) return { status: "CLOSED", changesAt: null };
  return openingAt(shop.openingHours, shop.city, at);
}

export function distanceTo(shop: Shop, from: Coordinates): number {
  checkPoint("from", from);
  return metersBetween(from, shop.coordinates);
}

function withinRadius(shops: Shop[], { near, radiusMeters }: ShopSearch): Shop[] {
  if (!near || radiusMeters == null) return shops;
  return shops.filter((shop) => metersBetween(near, shop.coordinates) <= radiusMeters);
}

/** For the shops of one city, many of which have the same hours. */
function isOpenAt(at: Date): (shop: Shop) => boolean {
  const answers = new Map<string | null, boolean>();
  return ({ state, openingHours, city }) => {
    const isOpen = answers.get(openingHours) ?? openingAt(openingHours, city, at).status === "OPEN";
    answers.set(openingHours, isOpen);
    return isOpen && isTrading(state);
  };
}

export function checkSearch({ filter, near, radiusMeters }: ShopSearch): void {
  if ((filter?.search?.length ?? 0) > SEARCH_MAX_LENGTH) {
    throw new UserError("INVALID_INPUT", `\`search\` has over ${SEARCH_MAX_LENGTH} characters.`);
  }
  if (near) checkPoint("near", near);
  if (radiusMeters == null) return;
  if (!near) throw new UserError("INVALID_INPUT", "`radiusMeters` needs `near`.");
  if (radiusMeters < 0) throw new UserError("INVALID_INPUT", "`radiusMeters` is negative.");
}

function checkPoint(name: string, point: Coordinates): void {
  if (!boxContains([-180, -90, 180, 90], point)) {
    throw new UserError("INVALID_INPUT", `\`${name}\` is not a point on the earth.`);
  }
}

/** Takes shops in the order of their names. */
export function pageOf(shops: readonly Shop[], { near, ...request }: ShopSearch): Page<Shop> {
  const size = pageSize(request, SHOP_PAGE);
  const valueOf = (shop: Shop): string | number =>
    near ? metersBetween(near, shop.coordinates) : shop.sortName;
  const ordered = near ? sortedBy(shops, valueOf) : shops;

  const after =
    request.after == null
      ? undefined
      : decodeCursor<[string | number, string]>(request.after, near ? distanceCursor : nameCursor);
  const rest = after
    ? ordered.filter((shop) => compareKeys([valueOf(shop), shop.id], after) > 0)
    : ordered;

  const nodes = rest.slice(0, size);
  return {
    nodes,
    cursors: nodes.map((shop) => encodeCursor([valueOf(shop), shop.id])),
    hasNextPage: rest.length > size,
    count: () => shops.length,
  };
}
