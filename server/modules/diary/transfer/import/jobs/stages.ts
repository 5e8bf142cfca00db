/** An import's row: how it moves from stage to stage, and what its member is told of it. */
import { DAY_MILLISECONDS } from "#server/domain/days.ts";
import {
  IMPORT_COUNTS,
  type ImportCounts,
  type ImportJob,
  type ImportRefusal,
  type ImportReport,
  type ImportUndo,
  type KeptCounts,
  UNDO_DAYS,
} from "#server/domain/diary/files.ts";
import { recordOf } from "#server/domain/field-table.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type {
  DiaryImport,
  ImportStage,
  Prisma,
} from "#server/platform/database/generated/client/client.ts";
import { canceled } from "#server/modules/diary/transfer/import/import-error.ts";

export const UNDER_WAY: ImportStage[] = ["QUEUED", "READING", "SAVING"];

/** An import that ended since then still has its report or its refusal. */
export const reportedAfter = (): Date => new Date(Date.now() - DAY_MILLISECONDS);

/** An import that was done since then is listed, and can be undone. */
export const listedAfter = (): Date => new Date(Date.now() - UNDO_DAYS * DAY_MILLISECONDS);

/** Finds the import that its member's other imports wait for. */
export function hasTurn(lostBefore: Date): Prisma.DiaryImportWhereInput {
  return { stage: { in: ["READING", "SAVING"] }, aliveAt: { gte: lostBefore } };
}

const INTERRUPTED: ImportRefusal = {
  code: "UNAVAILABLE",
  message: "The import was interrupted, and has added nothing. Send the file again.",
};

/** Throws unless the import is still under way, which it then stays until the transaction ends. */
export async function advance(
  tx: Tx,
  id: string,
  changes: Prisma.DiaryImportUpdateManyMutationInput,
): Promise<void> {
  const { count } = await tx.diaryImport.updateMany({
    where: { id, stage: { in: UNDER_WAY } },
    data: { ...changes, aliveAt: new Date() },
  });
  if (count === 0) throw canceled();
}

/** With this, all its new rows appear, and it can no longer fail. Its amendments are made next. */
export function finish(tx: Tx, id: string, report: ImportReport): Promise<void> {
  const counts = recordOf(IMPORT_COUNTS, (name) => report[name]);
  const outcome = JSON.stringify(report);
  return advance(tx, id, { stage: "DONE", sequel: "AMENDING", outcome, counts });
}

/** One that has shown no sign of life since `lostBefore` has lost its server. */
export function toJob(row: DiaryImport, lostBefore: Date): ImportJob {
  const { id, stage, done, total, outcome } = row;
  const job = { id, createdAt: row.createdAt.toISOString(), done, total };
  if (row.sequel === "AMENDING") return { ...job, stage: "SAVING" };
  if (stage === "DONE") {
    const isReported = outcome !== null && row.aliveAt > reportedAfter();
    return {
      ...job,
      stage,
      counts: { ...recordOf(IMPORT_COUNTS, () => 0), ...(row.counts as ImportCounts | null) },
      report: isReported ? (JSON.parse(outcome) as ImportReport) : undefined,
      undo: undoOf(row),
    };
  }
  if (stage === "FAILED" || (UNDER_WAY.includes(stage) && row.aliveAt < lostBefore)) {
    const refusal = outcome ? (JSON.parse(outcome) as ImportRefusal) : INTERRUPTED;
    return { ...job, stage: "FAILED", refusal };
  }
  return { ...job, stage };
}

function undoOf({ sequel, kept }: DiaryImport): ImportUndo | undefined {
  if (sequel === "UNDONE") return { stage: sequel, kept: kept as KeptCounts };
  return sequel === "UNDOING" ? { stage: sequel } : undefined;
}
