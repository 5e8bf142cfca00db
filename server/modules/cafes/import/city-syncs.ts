import { type CityId, isCityId } from "#server/domain/cafes/cities.ts";
import type { FailureCode, ImportCounts } from "#server/domain/cafes/import.ts";
import { type Caller, requireAdmin } from "#server/modules/access/caller.ts";
import { recordAdminAction } from "#server/modules/access/admin-log.ts";
import { lockAdmin } from "#server/modules/access/member-lock.ts";
import type { Catalogue } from "#server/modules/cafes/shops/catalogue.ts";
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

const PULSE_MILLISECONDS = 10_000;
/** A sync that has shown no sign of life for this long has lost its server. */
const SILENCE_MILLISECONDS = 60_000;
const ENDED: readonly SyncStage[] = ["DONE", "FAILED"];

export interface CitySync {
  readonly cityId: string;
  readonly stage: SyncStage;
  readonly startedAt: Date;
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
  catalogue: Catalogue,
): CitySyncs {
  const job = jobs.every("city sync", SILENCE_MILLISECONDS / 2, async (signal) => {
    const [claimed] = await db.citySync.updateManyAndReturn({
      where: { stage: "QUEUED", aliveAt: { gt: new Date(Date.now() - SILENCE_MILLISECONDS) } },
      data: { stage: "ASKING" },
    });
    if (claimed && isCityId(claimed.cityId)) await sync(claimed.cityId, signal);
  });

  async function sync(cityId: CityId, signal: AbortSignal): Promise<void> {
    const where = { cityId, stage: { notIn: [...ENDED] } };
    function beat(stage?: SyncStage): void {
      db.citySync
        .updateMany({ where, data: { stage, aliveAt: new Date() } })
        .catch((err: unknown) => log.warn({ err }, "a sync's progress was not recorded"));
    }

    const pulse = setInterval(beat, PULSE_MILLISECONDS);
    try {
      const { overpassUrl } = config;
      const reading = await readApart({ cityId, overpassUrl }, { signal, onProgress: beat });
      await catalogue.change({ cityId }, async (tx) => {
        const { listings } = reading;
        const outcome = await applyImport(tx, { cityId, listings, isComplete: true });
        const report = reportOf(reading, outcome) as unknown as Prisma.JsonObject;
        await tx.citySync.updateMany({ where, data: { stage: "DONE", report } });
      });
    } catch (error) {
      const failure = error instanceof ShopFileError ? error.code : "INTERRUPTED";
      await db.citySync.updateMany({ where, data: { stage: "FAILED", failure } });
      throw error;
    } finally {
      clearInterval(pulse);
    }
  }

  return {
    async start(caller, cityId) {
      const admin = await requireAdmin(caller);
      if (!isCityId(cityId)) throw new UserError("NOT_FOUND", "There is no such city.");

      const row = await db.$transaction(async (tx) => {
        await lockAdmin(tx, admin);
        await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('city-sync'))`;
        if ((await tx.citySync.findMany()).some((one) => !ENDED.includes(toSync(one).stage))) {
          throw new UserError("CONFLICT", "A sync is already under way.");
        }
        await recordAdminAction(tx, admin, "CITY_SYNCED", { name: cityId });
        await tx.citySync.deleteMany({ where: { cityId } });
        const now = new Date();
        return tx.citySync.create({
          data: { cityId, stage: "QUEUED", startedAt: now, aliveAt: now },
        });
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

function toSync({ aliveAt, ...row }: SyncRow): CitySync {
  const sync = row as CitySync;
  const isLost =
    !ENDED.includes(row.stage) && Date.now() - aliveAt.getTime() > SILENCE_MILLISECONDS;
  return isLost ? { ...sync, stage: "FAILED", failure: "INTERRUPTED" } : sync;
}
