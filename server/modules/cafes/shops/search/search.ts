/** Finds shops in the database, so that no city needs to be in memory. */
import type { City } from "#server/domain/cafes/cities/cities.ts";
import type { ShopFilter } from "#server/domain/cafes/search/filter.ts";
import { type Coordinates, metersBetween, metersToBox } from "#server/domain/cafes/geo.ts";
import { refuseIfOffEarth } from "#server/modules/cafes/cities/points.ts";
import { openingsAt } from "#server/modules/cafes/hours/service.ts";
import type { Catalogue } from "#server/modules/cafes/shops/catalogue.ts";
import type { Shop } from "#server/modules/cafes/shops/shop.ts";
import type { Db } from "#server/platform/database/connection.ts";
import { Prisma } from "#server/platform/database/generated/client/client.ts";
import {
  decodeCursor,
  encodeCursor,
  type Page,
  type PageLimits,
  type PageRequest,
  pageSize,
} from "#server/platform/paging.ts";
import { UserError } from "#server/platform/user-error.ts";
import { conditionsOf, float, metersFrom } from "./conditions.ts";
import { createDistinct, type Distinct } from "./distinct.ts";
import { orderOf, type ShopOrder, type SortKey } from "./orders.ts";

const { sql } = Prisma;

export const SHOP_PAGE: PageLimits = { usual: 50, most: 500 };
export const SEARCH_MAX_LENGTH = 200;

/** A search around a point looks in this many cities, which bounds its work on any site. */
export const MOST_NEARBY_CITIES = 10;

const SHELVES = {
  LISTED: sql`is_listed`,
  UNVERIFIED: sql`is_listed AND NOT verified`,
  CLOSED: sql`NOT is_listed`,
};
export type Shelf = keyof typeof SHELVES;

export interface SearchRequest extends PageRequest {
  readonly filter?: (ShopFilter & { readonly openAt?: Date | null }) | null;
  readonly near?: Coordinates | null;
  readonly radiusMeters?: number | null;
  /** By distance when `near` is given, and otherwise by name. */
  readonly orderBy?: ShopOrder | null;
  readonly shelf?: Shelf | null;
}

interface Part {
  readonly skip: number;
  readonly take: number;
}

export interface ShopSearch {
  inCities: (cities: readonly City[], request: SearchRequest) => Promise<Page<Shop>>;
  /** Nearest first. The cities come from `citiesAround`. */
  nearest: (
    cities: readonly City[],
    request: SearchRequest & { near: Coordinates },
  ) => Promise<Page<Shop>>;
  /** How many shops each city lists. One that lists none is left out. */
  countByCity: () => Promise<Map<string, number>>;
  /** Some of a city's listed shops, in a fixed order. */
  idsIn: (city: City, part: Part) => Promise<string[]>;
  distinct: Distinct;
}

/** The cities that a search around a point looks in, nearest first. */
export function citiesAround(
  cities: readonly City[],
  near: Coordinates,
  radiusMeters?: number | null,
): City[] {
  return cities
    .map((city) => ({ city, meters: metersToBox(near, city.box) }))
    .filter(({ meters }) => meters <= (radiusMeters ?? Infinity))
    .sort((one, other) => one.meters - other.meters)
    .slice(0, MOST_NEARBY_CITIES)
    .map(({ city }) => city);
}

export function createShopSearch(db: Db, catalogue: Catalogue): ShopSearch {
  const distinct = createDistinct(db, catalogue.changeLog);

  async function isOpenIn(city: City, at: Date): Promise<Prisma.Sql> {
    const openings = await openingsAt(await distinct(city, "opening_hours"), city, at);
    const texts = (isOpen: boolean): string[] =>
      [...openings].flatMap(([text, { status }]) => ((status === "OPEN") === isOpen ? text : []));
    // By day nearly all are open, and by night nearly none, so one of the two lists is short.
    const [open, others] = [texts(true), texts(false)];
    const [isAmong, list] = open.length <= others.length ? [sql`IN`, open] : [sql`NOT IN`, others];
    return sql`city_id = ${city.id} AND is_trading AND opening_hours IS NOT NULL
      AND opening_hours ${isAmong} (SELECT json_array_elements_text(${JSON.stringify(list)}::text::json))`;
  }

  async function matching(cities: readonly City[], request: SearchRequest): Promise<Prisma.Sql> {
    const { filter, near, radiusMeters, shelf } = request;
    const conditions = [
      sql`city_id = ANY(${cities.map(({ id }) => id)}::text[])`,
      SHELVES[shelf ?? "LISTED"],
      ...conditionsOf(filter ?? {}),
    ];
    if (near && radiusMeters != null)
      conditions.push(sql`${metersFrom(near)} <= ${float(radiusMeters)}`);
    if (filter?.openAt) {
      const open = [sql`false`];
      for (const city of cities) open.push(await isOpenIn(city, filter.openAt));
      conditions.push(Prisma.join(open, " OR ", "(", ")"));
    }
    return Prisma.join(conditions, " AND ");
  }

  async function count(where: Prisma.Sql): Promise<number> {
    const [all] = await db.$queryRaw<
      [{ count: number }]
    >`SELECT count(*)::int AS count FROM shop_index WHERE ${where}`;
    return all.count;
  }

  async function inCities(cities: readonly City[], request: SearchRequest): Promise<Page<Shop>> {
    refuseIfMalformed(request);
    const { near, orderBy, after } = request;
    const size = pageSize(request, SHOP_PAGE);
    const { columns, cursor } = orderOf(orderBy ?? (near ? "DISTANCE" : "NAME"), near);
    const start = after == null ? undefined : decodeCursor(after, cursor);
    const where = await matching(cities, request);

    // Words and hours are slow to match, so their first page is counted in the same pass.
    const isCounted = !start && (Boolean(request.filter?.search) || request.filter?.openAt != null);
    const names = Prisma.join(columns.map((_, index) => Prisma.raw(`key${index}`)));
    const follows = start
      ? sql`(${Prisma.join(columns)}) > (${Prisma.join(start.map(toSql))})`
      : sql`true`;
    const rows = await db.$queryRaw<{ key: string; total: number }[]>`
      SELECT json_build_array(${names})::text AS key, total FROM (
        SELECT ${Prisma.join(columns)}, ${isCounted ? sql`count(*) OVER ()::int` : sql`0`}
        FROM shop_index WHERE ${where} AND ${follows}
        ORDER BY ${Prisma.raw(columns.map((_, index) => index + 1).join())} LIMIT ${size + 1}
      ) AS page (${names}, total)`;
    const keys = rows.slice(0, size).map(({ key }) => JSON.parse(key) as SortKey);
    const shops = await Promise.all(keys.map((key) => catalogue.find(String(key.at(-1)))));
    return {
      nodes: shops.filter((shop) => shop !== null),
      cursors: keys.filter((_, index) => shops[index]).map(encodeCursor),
      hasNextPage: rows.length > size,
      count: () => (isCounted ? (rows[0]?.total ?? 0) : count(where)),
    };
  }

  return {
    inCities,
    distinct,

    async countByCity() {
      const rows = await db.shopIndex.groupBy({
        by: "cityId",
        where: { isListed: true },
        _count: true,
      });
      return new Map(rows.map(({ cityId, _count }) => [cityId, _count]));
    },

    async idsIn({ id: cityId }, part) {
      const rows = await db.shopIndex.findMany({
        where: { cityId, isListed: true },
        select: { shopId: true },
        orderBy: { shopId: "asc" },
        ...part,
      });
      return rows.map(({ shopId }) => shopId);
    },

    async nearest(cities, request) {
      const [first, second] = cities;
      if (!first || !second) return inCities(cities, request);

      // Mostly the nearest city fills the page, and no other could have a nearer shop.
      const page = await inCities([first], request);
      const last = page.nodes.at(-1);
      const isSettled =
        page.hasNextPage &&
        last &&
        metersBetween(request.near, last.coordinates) < metersToBox(request.near, second.box);
      if (!isSettled) return inCities(cities, request);
      return { ...page, count: async () => count(await matching(cities, request)) };
    },
  };
}

function toSql(part: string | number): Prisma.Sql {
  return typeof part === "number" ? float(part) : sql`${part}::text`;
}

function refuseIfMalformed({ filter, near, radiusMeters }: SearchRequest): void {
  if ((filter?.search?.length ?? 0) > SEARCH_MAX_LENGTH) {
    throw new UserError("INVALID_INPUT", `\`search\` has over ${SEARCH_MAX_LENGTH} characters.`);
  }
  if (near) refuseIfOffEarth("near", near);
  if (radiusMeters == null) return;
  if (!near) throw new UserError("INVALID_INPUT", "`radiusMeters` needs `near`.");
  if (radiusMeters < 0) throw new UserError("INVALID_INPUT", "`radiusMeters` is negative.");
}
