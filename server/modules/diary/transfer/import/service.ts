import {
  IMPORT_LIMITS,
  type ImportJob,
  type ImportReport,
  UNDO_DAYS,
} from "#server/domain/diary/files.ts";
import type { ImportChoices } from "#server/domain/imports.ts";
import { type Caller, type Member, requireMember } from "#server/modules/access/caller.ts";
import { lockMember } from "#server/modules/access/member-lock.ts";
import { settingsOf } from "#server/modules/diary/entries/settings.ts";
import type { ReadOptions } from "#server/modules/diary/transfer/read/read-options.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import { isId } from "#server/platform/ids.ts";
import { DiskFull } from "#server/platform/outage.ts";
import type { Platform } from "#server/platform/platform.ts";
import { spool } from "#server/platform/spool.ts";
import { forgetChoicesOf, loadMemories } from "#server/platform/tables/memories.ts";
import { UserError } from "#server/platform/user-error.ts";
import { hasFirstImports } from "./amend/plan.ts";
import { forgetOld } from "./jobs/forget.ts";
import { listedAfter, reportedAfter, toJob, UNDER_WAY } from "./jobs/stages.ts";
import type { Upload } from "./read-apart.ts";
import { createImportRunner } from "./jobs/runner.ts";

/** A report can be long, so only the latest few of a list have theirs. */
const MOST_REPORTED = 5;
const MOST_LISTED = 100;

interface ImportRequest extends ImportChoices {
  /** Called only once the caller is known to be allowed. */
  readonly receive: (maxBytes: number) => AsyncIterable<Uint8Array>;
}

export interface DiaryImportService {
  /** Reports, and writes nothing. The signal says that nobody is waiting for it any more. */
  preview: (caller: Caller, request: ImportRequest, signal: AbortSignal) => Promise<ImportReport>;
  /** Returns once the file has arrived. If `report` rejects, nothing has been added. */
  start: (
    caller: Caller,
    request: ImportRequest,
  ) => Promise<{ job: ImportJob; report: Promise<ImportReport> }>;
  /** The last few, and the others that are done. Newest first. */
  list: (caller: Caller) => Promise<ImportJob[]>;
  find: (caller: Caller, id: string) => Promise<ImportJob>;
  /** One that has ended stays as it is. */
  cancel: (caller: Caller, id: string) => Promise<ImportJob>;
  /** Returns once the undo is sure to happen. `undone` is the job when it has. */
  undo: (caller: Caller, id: string) => Promise<{ job: ImportJob; undone: Promise<ImportJob> }>;
  forgetOld: () => Promise<void>;
}

export function createDiaryImportService(
  platform: Platform,
  photos: PhotoService,
): DiaryImportService {
  const { config, db, isDiskLow, rateLimits } = platform;
  const runner = createImportRunner(platform, photos);

  async function* withinReserve(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      if (isDiskLow()) throw new DiskFull(config.dataDir);
      yield chunk;
    }
  }

  async function receive(member: Member, { receive, ...choices }: ImportRequest): Promise<Upload> {
    await rateLimits.spend("diary-import", member);
    const options: ReadOptions = {
      ...(await settingsOf(db, member)),
      ...choices,
      memories: await loadMemories(db, member.id),
      hasFirstImports: await hasFirstImports(db, member),
      now: new Date(),
    };
    const chunks = receive(config.photoQuotaBytes + IMPORT_LIMITS.uploadBytes);
    return { options, file: await spool(withinReserve(chunks)) };
  }

  async function recent({ id: userId }: Member, id?: string): Promise<ImportJob[]> {
    const isDone = { stage: "DONE", aliveAt: { gt: listedAfter() } } as const;
    const orderBy = { createdAt: "desc" } as const;
    const latest = await db.diaryImport.findMany({
      where: { userId, id, OR: [isDone, { aliveAt: { gt: reportedAfter() } }] },
      orderBy,
      take: MOST_REPORTED,
    });
    const earlier =
      latest.length < MOST_REPORTED
        ? []
        : await db.diaryImport.findMany({
            where: { userId, id: { notIn: latest.map((row) => row.id) }, ...isDone },
            omit: { outcome: true },
            orderBy,
            take: MOST_LISTED - MOST_REPORTED,
          });
    return [...latest, ...earlier].map((row) =>
      toJob({ outcome: null, ...row }, runner.lostBefore()),
    );
  }

  async function find(caller: Caller, id: string): Promise<ImportJob> {
    const member = await requireMember(caller);
    const [job] = isId(id) ? await recent(member, id) : [];
    if (!job)
      throw new UserError("NOT_FOUND", `You have no such import from the last ${UNDO_DAYS} days.`);
    return job;
  }

  return {
    find,
    list: async (caller) => recent(await requireMember(caller)),
    forgetOld: () => forgetOld(platform),

    async preview(caller, request, signal) {
      const member = await requireMember(caller);
      const upload = await receive(member, request);
      return runner.preview(member, upload, signal).finally(() => upload.file.close());
    },

    async start(caller, request) {
      const member = await requireMember(caller);
      const upload = await receive(member, request);
      try {
        const row = await db.$transaction(async (tx) => {
          await lockMember(tx, member);
          return tx.diaryImport.create({ data: { userId: member.id, aliveAt: new Date() } });
        });
        const report = runner.run(member, upload, row.id).finally(() => upload.file.close());
        return { job: toJob(row, runner.lostBefore()), report };
      } catch (error) {
        await upload.file.close();
        throw error;
      }
    },

    async cancel(caller, id) {
      await find(caller, id);
      await db.$transaction(async (tx) => {
        const where = { id, stage: { in: UNDER_WAY } };
        await tx.diaryImport.updateMany({ where, data: { stage: "CANCELED" } });
        await runner.interrupt(tx, id);
      });
      return find(caller, id);
    },

    async undo(caller, id) {
      const member = await requireMember(caller);
      if ((await find(caller, id)).stage !== "DONE") {
        throw new UserError("CONFLICT", "Only an import that is done can be undone.");
      }
      await db.diaryImport.updateMany({ where: { id, sequel: null }, data: { sequel: "UNDOING" } });
      await forgetChoicesOf(db, id);
      const job = await find(caller, id);
      return { job, undone: runner.undo(member).then(() => find(caller, id)) };
    },
  };
}
