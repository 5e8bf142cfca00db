import { findCity } from "#server/domain/cafes/cities.ts";
import { checkShopDetails, type ShopDetails } from "#server/domain/cafes/details.ts";
import type { ShopValues } from "#server/domain/cafes/fields.ts";
import { filterShops } from "#server/domain/cafes/filter.ts";
import { pickText } from "#server/domain/locales.ts";
import { type AdminActionKind, recordAdminAction } from "#server/modules/access/admin-log.ts";
import { type Admin, type Caller, requireAdmin } from "#server/modules/access/caller.ts";
import { lockAdmin } from "#server/modules/access/member-lock.ts";
import type { Catalogue } from "#server/modules/cafes/shops/catalogue.ts";
import { sortedBy } from "#server/modules/cafes/shops/order.ts";
import { checkSearch, pageOf, type ShopService } from "#server/modules/cafes/shops/service.ts";
import type { Shop } from "#server/modules/cafes/shops/shop.ts";
import { loadShops } from "#server/modules/cafes/shops/store.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Page, PageRequest } from "#server/platform/paging.ts";
import type { Platform } from "#server/platform/platform.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";
import type { Expecting } from "#server/platform/writes/revision.ts";
import { valuesOf } from "./details.ts";
import { mergeShops } from "./merge.ts";
import { type Neighbor, neighborsOf } from "./neighbors.ts";
import { reviseShop } from "./store.ts";

export type Shelf = "LISTED" | "UNVERIFIED" | "CLOSED";

interface ShelfSearch extends PageRequest {
  readonly cityId: string;
  readonly search?: string | null;
  readonly shelf?: Shelf | null;
}

export interface ShopRecord {
  readonly shop: Shop;
  readonly neighbors: readonly Neighbor[];
}

/** The shop that a write is to. */
interface Target extends Expecting {
  readonly id: string;
}

type ShopAction = (caller: Caller, target: Target) => Promise<Shop>;

export interface ShopEditingService {
  search: (caller: Caller, search: ShelfSearch) => Promise<Page<Shop>>;
  recordOf: (caller: Caller, id: string) => Promise<ShopRecord | null>;
  edit: (caller: Caller, input: Target & { details: ShopDetails }) => Promise<Shop>;
  confirm: ShopAction;
  close: ShopAction;
  reopen: ShopAction;
  /** The revision is the duplicate's. */
  merge: (
    caller: Caller,
    input: Expecting & { duplicateId: string; survivorId: string },
  ) => Promise<Shop>;
}

export function createShopEditingService(
  { db }: Platform,
  shops: ShopService,
  catalogue: Catalogue,
  onMerged: (tx: Tx, duplicateId: string, survivorId: string) => Promise<void>,
): ShopEditingService {
  async function shelved(cityId: string, shelf: Shelf): Promise<readonly Shop[]> {
    if (shelf === "CLOSED" && findCity(cityId)) {
      const closed = await loadShops(db, { cityId, state: "CLOSED", mergedIntoId: null });
      return sortedBy(closed, (shop) => shop.sortName);
    }
    const listed = await shops.listed(cityId);
    return shelf === "UNVERIFIED" ? listed.filter((shop) => !shop.verified) : listed;
  }

  /** An old id leads to its survivor, unless a revision shows that the write was meant for the duplicate. */
  async function shopOf({ id, expectedRevision }: Target): Promise<Shop> {
    const shop = await shops.require(id);
    if (expectedRevision != null && shop.id !== id) {
      throw new UserError("CONFLICT", "The shop has been merged into another.");
    }
    return shop;
  }

  async function revise(
    admin: Admin,
    kind: AdminActionKind,
    shop: Shop,
    changes: Partial<ShopValues>,
    write: Expecting,
  ): Promise<Shop> {
    await catalogue.change({ cityId: shop.city.id, shopId: shop.id }, async (tx) => {
      await lockAdmin(tx, admin);
      const subject = await reviseShop(tx, shop, (values) => ({ ...values, ...changes }), write);
      await recordAdminAction(tx, admin, kind, subject);
    });
    return shops.require(shop.id);
  }

  function action(kind: AdminActionKind, changes: Partial<ShopValues>): ShopAction {
    return async (caller, target) =>
      revise(await requireAdmin(caller), kind, await shopOf(target), changes, target);
  }

  return {
    async search(caller, { search, shelf, ...rest }) {
      await requireAdmin(caller);
      const request = { ...rest, filter: { search } };
      checkSearch(request);
      const among = await shelved(request.cityId, shelf ?? "LISTED");
      return pageOf(filterShops(among, request.filter), request);
    },

    async recordOf(caller, id) {
      await requireAdmin(caller);
      const shop = await shops.find(id);
      if (!shop) return null;
      const others = (await shops.listed(shop.city.id)).filter((other) => other.id !== shop.id);
      return { shop, neighbors: neighborsOf(shop, others) };
    },

    async edit(caller, { details, ...target }) {
      const admin = await requireAdmin(caller);
      const shop = await shopOf(target);
      refuseInvalid(checkShopDetails(shop.city, details));
      return revise(admin, "SHOP_EDITED", shop, valuesOf(details), target);
    },

    confirm: action("SHOP_CONFIRMED", {}),
    close: action("SHOP_CLOSED", { state: "CLOSED" }),
    reopen: action("SHOP_REOPENED", { state: "OPERATING" }),

    async merge(caller, { duplicateId, survivorId, expectedRevision }) {
      const admin = await requireAdmin(caller);
      const duplicate = await shopOf({ id: duplicateId, expectedRevision });
      const survivor = await shops.require(survivorId);
      if (duplicate.id === survivor.id) throw new UserError("CONFLICT", "The two are one shop.");
      if (duplicate.city !== survivor.city) {
        throw new UserError("INVALID_INPUT", "The two shops are in different cities.");
      }

      await catalogue.change({ cityId: survivor.city.id }, async (tx) => {
        await lockAdmin(tx, admin);
        const changes = await mergeShops(tx, duplicate, survivor, { expectedRevision });
        await onMerged(tx, duplicate.id, survivor.id);
        const name = [duplicate, survivor].map((shop) => pickText(shop.name, "en")).join(" → ");
        await recordAdminAction(tx, admin, "SHOPS_MERGED", { shopId: survivor.id, name, changes });
      });
      return shops.require(survivor.id);
    },
  };
}
