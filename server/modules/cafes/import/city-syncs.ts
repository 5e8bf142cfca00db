import type { City } from "#server/domain/cafes/cities/cities.ts";
import type { FailureCode, ImportCounts } from "#server/domain/cafes/import.ts";
import { type Caller, requireAdmin } from "#server/modules/access/caller.ts";
import { recordAdminAction } from "#server/modules/access/admin-log.ts";
import { lockAdmin } from "#server/modules/access/member-lock.ts";
import type { ShopSources } from "#server/modules/cafes/shops/service.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import {
  type CitySync as SyncRow,
  type Prisma,
  type SyncStage,
} from "#server/platform/database/generated/client/client.ts";
import type { Platform } from "#server/platform/platform.ts";
import { UserError } from "#server/platform/user-error.ts";
import { readApart } from "./read-apart.ts";
import { ShopFileError } from "./read/shop-file-error.ts";
import { reportOf } from "./report.ts";
import { applyImport } from "./service.ts";
import { nextSync, SHORTEST_REST } from "./sync-schedule.ts";

const PULSE_MILLISECONDS = 10_000;
/** A sync that has shown no sign of life for this long has lost its server. */
const SILENCE_MILLISECONDS = 60_000;
const IDLE_MILLISECONDS = SILENCE_MILLISECONDS / 2;
const ENDED: readonly SyncStage[] = ["DONE", "FAILED"];

export interface CitySync {
  readonly cityId: string;
  readonly stage: SyncStage;
  readonly startedAt: Date;
  /** Until it has ended, when it last showed life. */
  readonly endedAt: Date;
  readonly report: ImportCounts | null;
  readonly failure: FailureCode | null;
}

export interface CitySyncs {
  /** Returns at once. Only one runs at a time, as Overpass asks, however many servers there are. */
  start: (caller: Caller, cityId: string) => Promise<CitySync>;
  /** The latest of each city, newest first. */
  list: (caller: Caller) => Promise<CitySync[]>;
}

export function createCitySyncs(
  { config, db, jobs, log }: Platform,
  { cities, catalogue }: ShopSources,
): CitySyncs {
  let pause = IDLE_MILLISECONDS;
  const job = jobs.every(
    "city sync",
    () => pause,
    async (signal) => {
      pause = IDLE_MILLISECONDS;
      if (config.syncDays) pause = await queueStalest(config.syncDays);
      const [claimed] = await db.citySync.updateManyAndReturn({
        where: { stage: "QUEUED", aliveAt: { gt: new Date(Date.now() - SILENCE_MILLISECONDS) } },
        data: { stage: "ASKING" },
      });
      if (claimed) await sync(await cities.require(claimed.cityId), signal);
    },
  );

  /** Queues a city if one is due, and says when to look again. */
  function queueStalest(days: number): Promise<number> {
    return db.$transaction(async (tx) => {
      const ended = await lockSyncs(tx);
      const shown = await tx.city.findMany({
        where: { isHidden: false },
        orderBy: { position: "asc" },
      });
      const next = ended && nextSync(shown, ended, days, Date.now());
      if (next?.inMilliseconds !== 0)
        return Math.min(next?.inMilliseconds ?? Infinity, IDLE_MILLISECONDS);
      await enqueue(tx, next.cityId);
      return SHORTEST_REST;
    });
  }

  async function sync(city: City, signal: AbortSignal): Promise<void> {
    const cityId = city.id;
    const where = { cityId, stage: { notIn: [...ENDED] } };
    function beat(stage?: SyncStage): void {
      db.citySync
        .updateMany({ where, data: { stage, aliveAt: new Date() } })
        .catch((err: unknown) => log.warn({ err }, "a sync's progress was not recorded"));
    }

    const pulse = setInterval(beat, PULSE_MILLISECONDS);
    try {
      const { overpassUrl } = config;
      const reading = await readApart(({ fetch }) => fetch(city, overpassUrl), {
        signal,
        onProgress: beat,
      });
      await catalogue.change({ cityId }, async (tx) => {
        const { listings } = reading;
        const outcome = await applyImport(tx, { city, listings, isComplete: true });
        const report = reportOf(reading, outcome) as unknown as Prisma.JsonObject;
        await tx.citySync.updateMany({
          where,
          data: { stage: "DONE", report, aliveAt: new Date() },
        });
      });
    } catch (error) {
      const failure = error instanceof ShopFileError ? error.code : "INTERRUPTED";
      await db.citySync.updateMany({
        where,
        data: { stage: "FAILED", failure, aliveAt: new Date() },
      });
      throw error;
    } finally {
      clearInterval(pulse);
    }
  }

  return {
    async start(caller, cityId) {
      const admin = await requireAdmin(caller);
      await cities.require(cityId);

      const row = await db.$transaction(async (tx) => {
        await lockAdmin(tx, admin);
        if (!(await lockSyncs(tx))) throw new UserError("CONFLICT", "A sync is already under way.");
        await recordAdminAction(tx, admin, "CITY_SYNCED", { name: cityId });
        return enqueue(tx, cityId);
      });
      job.wake();
      return toSync(row);
    },

    async list(caller) {
      await requireAdmin(caller);
      return (await db.citySync.findMany({ orderBy: { startedAt: "desc" } })).map(toSync);
    },
  };
}

/** Keeps others from starting a sync until commit. Gives the latest syncs, or null if one is under way. */
async function lockSyncs(tx: Tx): Promise<CitySync[] | null> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('city-sync'))`;
  const syncs = (await tx.citySync.findMany()).map(toSync);
  return syncs.every(({ stage }) => ENDED.includes(stage)) ? syncs : null;
}

async function enqueue(tx: Tx, cityId: string): Promise<SyncRow> {
  await tx.citySync.deleteMany({ where: { cityId } });
  const now = new Date();
  return tx.citySync.create({ data: { cityId, stage: "QUEUED", startedAt: now, aliveAt: now } });
}

function toSync({ aliveAt, ...row }: SyncRow): CitySync {
  const sync = { ...row, endedAt: aliveAt } as CitySync;
  const isLost =
    !ENDED.includes(row.stage) && Date.now() - aliveAt.getTime() > SILENCE_MILLISECONDS;
  return isLost ? { ...sync, stage: "FAILED", failure: "INTERRUPTED" } : sync;
}
