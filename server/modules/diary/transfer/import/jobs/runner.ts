/** Runs imports and previews. The server that received a file is the one that works on it. */
import { setTimeout as sleep } from "node:timers/promises";
import type { ImportReport } from "#server/domain/diary/files.ts";
import type { Member } from "#server/modules/access/caller.ts";
import { lockMember } from "#server/modules/access/member-lock.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Platform } from "#server/platform/platform.ts";
import { remember } from "#server/platform/tables/memories.ts";
import { createFairQueue } from "#server/platform/work/fair-queue.ts";
import { goThrough } from "#server/modules/diary/transfer/import/go-through.ts";
import { canceled, ImportError } from "#server/modules/diary/transfer/import/import-error.ts";
import { advance, finish, hasTurn } from "./stages.ts";
import type { Upload } from "#server/modules/diary/transfer/import/read-apart.ts";
import { savingFor } from "#server/modules/diary/transfer/import/save.ts";
import { settle, type Settling } from "./sequels.ts";
import { fail, removeUnfinished } from "./unfinished.ts";

const PULSE_MILLISECONDS = 5000;
const SILENCE_MILLISECONDS = 30_000;
const TURN_MILLISECONDS = 500;

/** Each is a process of its own. */
const READERS = { total: 3, each: 1 };

export interface ImportRunner {
  preview: (member: Member, upload: Upload, signal: AbortSignal) => Promise<ImportReport>;
  /** Takes a queued import to its end. If that throws, nothing has been added. */
  run: (member: Member, upload: Upload, id: string) => Promise<ImportReport>;
  /** Carries out the undos that the member has asked for, once no import of theirs is running. */
  undo: (member: Member) => Promise<void>;
  /** Stops the work on an import, in whichever server, when the transaction commits. */
  interrupt: (tx: Tx, id: string) => Promise<void>;
  /** An import that has shown no sign of life since then has lost its server. */
  lostBefore: () => Date;
}

export function createImportRunner(platform: Platform, photos: PhotoService): ImportRunner {
  const { config, db, events, jobs, log } = platform;
  const readers = createFairQueue(READERS);
  const cancellations = events.topic<null>("import-canceled");

  // No other server can have the embedded database, so what came before this one is lost.
  const earliest = config.databaseUrl ? 0 : Date.now();
  const lostBefore = (): Date => new Date(Math.max(earliest, Date.now() - SILENCE_MILLISECONDS));

  /** Finishes whatever earlier imports have left to do. Gives false if an undo has to wait. */
  async function tidyUp(scope: Omit<Settling, "lostBefore">): Promise<boolean> {
    await removeUnfinished(platform, { ...scope, lostBefore: lostBefore() });
    const isSettled = await settle(db, { ...scope, lostBefore: lostBefore() });
    await photos.purge();
    return isSettled;
  }
  jobs.every("unfinished imports", 2 * SILENCE_MILLISECONDS, (signal) => tidyUp({ signal }));

  /** A member's imports take turns, even in different servers, so that each sees the last one's rows. */
  function takeTurn(member: Member, id: string): Promise<boolean> {
    return db.$transaction(async (tx) => {
      await lockMember(tx, member);
      const where = { userId: member.id, ...hasTurn(lostBefore()) };
      const busy = await tx.diaryImport.count({ where });
      await advance(tx, id, { stage: busy > 0 ? "QUEUED" : "READING" });
      return busy === 0;
    });
  }

  async function add(
    member: Member,
    upload: Upload,
    id: string,
    signal: AbortSignal,
  ): Promise<ImportReport> {
    while (!(await takeTurn(member, id))) {
      await sleep(TURN_MILLISECONDS);
      signal.throwIfAborted();
    }
    await tidyUp({ member, importId: id, signal });
    const importer = { db, photos, member, signal };
    const save = savingFor(importer, id, upload.options.now);
    const { report, memory } = await goThrough(importer, upload, save);
    if (memory) {
      await db.$transaction(async (tx) => {
        await lockMember(tx, member);
        await remember(tx, { userId: member.id, importId: id }, memory);
      });
    }
    await finish(db, id, report);
    return report;
  }

  async function run(
    member: Member,
    upload: Upload,
    id: string,
    stopping: AbortSignal,
  ): Promise<ImportReport> {
    const canceling = new AbortController();
    const signal = AbortSignal.any([stopping, canceling.signal]);
    const unsubscribe = cancellations.subscribe(id, () => canceling.abort(canceled()));
    const pulse = setInterval(() => {
      advance(db, id, {}).catch((err: unknown) => log.debug({ err }, "an import's pulse failed"));
    }, PULSE_MILLISECONDS);

    try {
      return await readers.run(member.id, () => add(member, upload, id, signal), signal);
    } catch (error) {
      await fail(platform, id, error instanceof ImportError ? error.refusal : undefined).catch(
        (err: unknown) => log.warn({ err }, "an import will be marked as failed later"),
      );
      throw error;
    } finally {
      clearInterval(pulse);
      unsubscribe();
      await tidyUp({ member, signal: stopping }).catch((err: unknown) =>
        log.warn({ err }, "what an import has left to do will be done later"),
      );
    }
  }

  return {
    lostBefore,
    interrupt: (tx, id) => cancellations.publish(tx, id, null),
    run: (member, upload, id) => jobs.run((stopping) => run(member, upload, id, stopping)),
    undo: (member) =>
      jobs.run(async (signal) => {
        while (!(await tidyUp({ member, signal }))) await sleep(TURN_MILLISECONDS);
      }),
    preview: (member, upload, leaving) =>
      jobs.run((stopping) => {
        const signal = AbortSignal.any([stopping, leaving]);
        return readers.run(
          member.id,
          async () => (await goThrough({ db, photos, member, signal }, upload)).report,
          signal,
        );
      }),
  };
}
