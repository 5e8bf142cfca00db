import DataLoader from "dataloader";
import { LRUCache } from "lru-cache";
import { CITY_IDS, type CityId } from "#server/domain/cafes/cities.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Platform } from "#server/platform/platform.ts";
import { type ChangedShops, type ChangeLog, createChangeLog } from "./change-log.ts";
import { sortedBy } from "./order.ts";
import type { Shop } from "./shop.ts";
import { loadShops, loadSurvivors } from "./store.ts";

/** Each city's listed shops, kept in memory and in step with the writes of every process. */
export interface Catalogue {
  /** In the order of their names. */
  shopsOf: (cityId: CityId) => Promise<readonly Shop[]>;
  /** Any shop, listed or not. A merged shop's id leads to the survivor. */
  find: (id: string) => Promise<Shop | null>;
  readonly changeLog: ChangeLog;
  /** Runs a write that changes how shops read. Every such write goes through here. */
  change: <Result>(scope: ChangedShops, write: (tx: Tx) => Promise<Result>) => Promise<Result>;
  /** The same, for a write that learns what it touches as it goes, and returns that. */
  changeSeveral: (write: (tx: Tx) => Promise<readonly ChangedShops[]>) => Promise<void>;
}

const LISTED = { mergedIntoId: null, state: { not: "CLOSED" } } as const;
const LONGEST_WRITE_MILLISECONDS = 10 * 60_000;
const MOST_FOUND = 5000;

export function createCatalogue({ db, events }: Platform): Catalogue {
  /** Each city's shops as last read, and those among them that have changed since. */
  const cities = new Map<CityId, { shops: Promise<Shop[]>; stale: Set<string> }>();
  const found = new DataLoader(readSome, {
    cacheMap: new LRUCache<string, Promise<Shop | null>>({ max: MOST_FOUND }),
  });
  const changeLog = createChangeLog();
  const changes = events.topic<ChangedShops>("shops-changed");

  for (const cityId of CITY_IDS) changes.subscribe(cityId, forget);
  events.onInterrupted(() => CITY_IDS.forEach((cityId) => forget({ cityId })));

  function forget(change: ChangedShops): void {
    const { cityId, shopId } = change;
    if (shopId === undefined) cities.delete(cityId);
    else cities.get(cityId)?.stale.add(shopId);
    found.clearAll();
    changeLog.note(change);
  }

  async function readSome(ids: readonly string[]): Promise<(Shop | null)[]> {
    const shops = await loadSurvivors(db, ids);
    return ids.map((id) => shops.get(id) ?? null);
  }

  async function readAll(cityId: CityId): Promise<Shop[]> {
    return byName(await loadShops(db, { ...LISTED, cityId }));
  }

  async function readAgain(shops: Promise<Shop[]>, ids: ReadonlySet<string>): Promise<Shop[]> {
    const others = (await shops).filter((shop) => !ids.has(shop.id));
    return byName([...others, ...(await loadShops(db, { ...LISTED, id: { in: [...ids] } }))]);
  }

  return {
    changeLog,

    async find(id) {
      await events.caughtUp();
      return found.load(id);
    },

    async shopsOf(cityId) {
      await events.caughtUp();
      const known = cities.get(cityId);
      if (known?.stale.size === 0) return known.shops;
      const shops = known ? readAgain(known.shops, known.stale) : readAll(cityId);
      cities.set(cityId, { shops, stale: new Set() });
      shops.catch(() => forget({ cityId }));
      return shops;
    },

    async change(scope, write) {
      const result = await db.$transaction(
        async (tx) => {
          await changes.publish(tx, scope.cityId, scope);
          return write(tx);
        },
        { timeout: LONGEST_WRITE_MILLISECONDS },
      );
      // The event is on its way, but the writer must read their own write at once.
      forget(scope);
      return result;
    },

    async changeSeveral(write) {
      const scopes = await db.$transaction(
        async (tx) => {
          const touched = await write(tx);
          for (const scope of touched) await changes.publish(tx, scope.cityId, scope);
          return touched;
        },
        { timeout: LONGEST_WRITE_MILLISECONDS },
      );
      scopes.forEach(forget);
    },
  };
}

function byName(shops: readonly Shop[]): Shop[] {
  return sortedBy(shops, (shop) => shop.sortName);
}
