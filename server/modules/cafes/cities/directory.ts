import { setTimeout as sleep } from "node:timers/promises";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Platform } from "#server/platform/platform.ts";
import { UserError } from "#server/platform/user-error.ts";
import { toCity } from "./store.ts";

/** Every city, kept in memory and in step with the writes of every process. */
export interface CityDirectory {
  /** Those that are not hidden, in the order in which they were added. */
  listed: () => Promise<readonly City[]>;
  /** As `listed`, but as last read while the database does not answer, so that guides outlive it. */
  forMenu: () => Promise<readonly City[]>;
  hiddenIds: () => Promise<string[]>;
  /** A city that is not hidden. */
  find: (id: string) => Promise<City | undefined>;
  /** Any city, for admins and commands. */
  findAny: (id: string) => Promise<City | undefined>;
  /** As `findAny`, but it refuses an unknown id. */
  require: (id: string) => Promise<City>;
  /** Runs a write that changes a city. Every such write goes through here. */
  change: <Result>(write: (tx: Tx) => Promise<Result>) => Promise<Result>;
  /** Also called when a change may have been missed. */
  onChanged: (listener: () => void) => void;
}

export const LONGEST_WRITE_MILLISECONDS = 10 * 60_000;

const MENU_WAIT_MILLISECONDS = 1000;

const isShown = (city: City): boolean => !city.isHidden;

export function createCityDirectory({ db, events }: Platform): CityDirectory {
  let known: Promise<City[]> | undefined;
  let lastRead: City[] = [];
  let hasGivenOld = false;
  const listeners: (() => void)[] = [];
  const changes = events.topic<null>("cities-changed");
  changes.subscribe("all", forget);
  events.onInterrupted(forget);

  function forget(): void {
    known = undefined;
    for (const listener of listeners) listener();
  }

  async function read(): Promise<City[]> {
    lastRead = (await db.city.findMany({ orderBy: { position: "asc" } })).map(toCity);
    // Pages that were kept meanwhile have the old menu.
    if (hasGivenOld) for (const listener of listeners) listener();
    hasGivenOld = false;
    return lastRead;
  }

  function current(): Promise<City[]> {
    if (!known) {
      known = read();
      known.catch(() => (known = undefined));
    }
    return known;
  }

  async function all(): Promise<City[]> {
    await events.caughtUp();
    return current();
  }

  const listed = async (): Promise<City[]> => (await all()).filter(isShown);
  const findAny = async (id: string): Promise<City | undefined> =>
    (await all()).find((city) => city.id === id);

  return {
    listed,
    findAny,
    hiddenIds: async () => (await all()).filter(({ isHidden }) => isHidden).map(({ id }) => id),
    find: async (id) => (await listed()).find((city) => city.id === id),
    onChanged: (listener) => void listeners.push(listener),

    async forMenu() {
      const cities = await Promise.race([
        current().catch(() => undefined),
        sleep(MENU_WAIT_MILLISECONDS, undefined, { ref: false }),
      ]);
      hasGivenOld ||= !cities;
      return (cities ?? lastRead).filter(isShown);
    },

    async require(id) {
      const city = await findAny(id);
      if (!city) throw noSuchCity();
      return city;
    },

    async change(write) {
      const result = await db.$transaction(
        async (tx) => {
          await changes.publish(tx, "all", null);
          return write(tx);
        },
        { timeout: LONGEST_WRITE_MILLISECONDS },
      );
      // The event is on its way, but the writer must read their own write at once.
      forget();
      return result;
    },
  };
}

export function noSuchCity(): UserError {
  return new UserError("NOT_FOUND", "There is no such city.");
}
