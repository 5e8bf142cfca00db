import DataLoader from "dataloader";
import { z } from "zod";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import { MOST_LIST_SHOPS } from "#server/domain/community/lists.ts";
import { WITH_AUTHOR } from "#server/modules/access/author.ts";
import type { Caller, Member } from "#server/modules/access/caller.ts";
import type { CityDirectory } from "#server/modules/cafes/cities/directory.ts";
import type { Shop } from "#server/modules/cafes/shops/shop.ts";
import { loadShops } from "#server/modules/cafes/shops/store.ts";
import { PUBLIC_LIST, VISIBLE_LIST } from "#server/modules/community/publishing/visible.ts";
import type { ShopListItem } from "#server/platform/database/generated/client/client.ts";
import { isId } from "#server/platform/ids.ts";
import {
  decodeCursor,
  encodeCursor,
  type Page,
  type PageLimits,
  type PageRequest,
  pageSize,
} from "#server/platform/paging.ts";
import type { Platform } from "#server/platform/platform.ts";
import { type List, type ListItem, noSuchList } from "./list.ts";
import { findOwnList } from "./store.ts";

export const ITEM_PAGE: PageLimits = { usual: 50, most: MOST_LIST_SHOPS };

const positionKey = z.tuple([z.int32()]);

export interface WholeList {
  readonly list: List;
  readonly stops: readonly { readonly shop: Shop; readonly note: string | null }[];
}

interface CityCount {
  readonly listId: string;
  readonly cityId: string;
  readonly count: number;
}

interface ItemRange {
  readonly listId: string;
  readonly after: number | undefined;
  readonly take: number;
}

export interface ListReader {
  /** What anyone may see: a public list by its id, or a shared one by the secret in its link. */
  shared: (id: string) => Promise<List | null>;
  own: (member: Member, id: string) => Promise<List | null>;
  /** Saved shops first, then the newest. */
  allOwn: (member: Member) => Promise<List[]>;
  /** Where a shop is among a member's lists. */
  ownItems: (member: Member, shop: Shop) => Promise<ListItem[]>;
  /** A list that is shared or the caller's own, with every shop. */
  whole: (caller: Caller, id: string) => Promise<WholeList>;
  /** These three take one statement for all the lists that are asked about at once. */
  items: (list: List, request: PageRequest) => Promise<Page<ListItem>>;
  shopCount: (list: List) => Promise<number>;
  /** The one with the most shops first. Hidden cities are left out. */
  citiesOf: (list: List) => Promise<City[]>;
}

export function createListReader({ db }: Platform, cities: CityDirectory): ListReader {
  const cityCounts = new DataLoader(countByCity, { cache: false });
  const itemRanges = new DataLoader(readRanges, { cache: false });

  async function readRanges(ranges: readonly ItemRange[]): Promise<ShopListItem[][]> {
    const wanted = JSON.stringify(ranges.map((range, slot) => ({ ...range, slot })));
    const rows = await db.$queryRaw<(ShopListItem & { slot: number })[]>`
      SELECT slot, item.*
      FROM jsonb_to_recordset(${wanted}::text::jsonb)
        AS wanted(slot int, "listId" text, after int, take int),
      LATERAL (
        SELECT id, list_id AS "listId", shop_id AS "shopId", position, note, language, revision,
          created_at AS "createdAt"
        FROM shop_list_items
        WHERE list_id = wanted."listId" AND (after IS NULL OR position > after)
        ORDER BY position LIMIT take
      ) AS item
      ORDER BY position`;
    return ranges.map((_, index) => rows.filter(({ slot }) => slot === index));
  }

  async function countByCity(listIds: readonly string[]): Promise<CityCount[][]> {
    const rows = await db.$queryRaw<CityCount[]>`
      SELECT list_id AS "listId", city_id AS "cityId", count(*)::int AS count
      FROM shop_list_items JOIN shops ON shops.id = shop_id
      WHERE list_id = ANY(${listIds}::text[])
      GROUP BY list_id, city_id ORDER BY count DESC, city_id`;
    return listIds.map((id) => rows.filter(({ listId }) => listId === id));
  }

  async function shopCount(list: List): Promise<number> {
    return (await cityCounts.load(list.id)).reduce((sum, { count }) => sum + count, 0);
  }

  async function shared(id: string): Promise<List | null> {
    if (!isId(id)) return null;
    const OR = [
      { id, ...PUBLIC_LIST },
      { linkKey: id, ...VISIBLE_LIST },
    ];
    return db.shopList.findFirst({ where: { OR }, include: WITH_AUTHOR });
  }

  async function callersOwn(caller: Caller, id: string): Promise<List | null> {
    const member = await caller.member();
    return member && findOwnList(db, member, id);
  }

  return {
    shared,
    shopCount,
    own: (member, id) => findOwnList(db, member, id),

    allOwn: (member) =>
      db.shopList.findMany({
        where: { userId: member.id },
        orderBy: [{ isSaved: "desc" }, { createdAt: "desc" }, { id: "desc" }],
        include: WITH_AUTHOR,
      }),

    ownItems: (member, shop) =>
      db.shopListItem.findMany({
        where: { shopId: shop.id, list: { userId: member.id } },
        orderBy: { createdAt: "asc" },
        include: { list: { include: WITH_AUTHOR } },
      }),

    async whole(caller, id) {
      const list = (await shared(id)) ?? (await callersOwn(caller, id));
      if (!list) throw noSuchList();
      const where = { listId: list.id };
      const items = await db.shopListItem.findMany({ where, orderBy: { position: "asc" } });
      const shops = await loadShops(db, { listItems: { some: where } });
      const byId = new Map(shops.map((shop) => [shop.id, shop]));
      const stops = items.flatMap(({ shopId, note }) => {
        const shop = byId.get(shopId);
        return shop ? { shop, note } : [];
      });
      return { list, stops };
    },

    async items(list, request) {
      const size = pageSize(request, ITEM_PAGE);
      const [after] = request.after == null ? [] : decodeCursor(request.after, positionKey);
      const rows = await itemRanges.load({ listId: list.id, after, take: size + 1 });
      const nodes = rows.slice(0, size).map((item) => ({ ...item, list }));
      return {
        nodes,
        cursors: nodes.map(({ position }) => encodeCursor([position])),
        hasNextPage: rows.length > size,
        count: () => shopCount(list),
      };
    },

    async citiesOf(list) {
      const [counts, listed] = await Promise.all([cityCounts.load(list.id), cities.listed()]);
      return counts.flatMap(({ cityId }) => listed.filter(({ id }) => id === cityId));
    },
  };
}
