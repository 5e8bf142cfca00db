/** An import's row: how it moves from stage to stage, and what its member is told of it. */
import type { ImportJob, ImportRefusal, ImportReport } from "#server/domain/diary/files.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type {
  DiaryImport,
  ImportStage,
} from "#server/platform/database/generated/client/client.ts";
import { canceled } from "./import-error.ts";

export const UNDER_WAY: ImportStage[] = ["QUEUED", "READING", "SAVING"];

/** How long a member can look up how an import went. */
export const REMEMBERED_MILLISECONDS = 24 * 60 * 60_000;

const INTERRUPTED: ImportRefusal = {
  code: "UNAVAILABLE",
  message: "The import was interrupted, and has added nothing. Send the file again.",
};

/** Throws unless the import is still under way, which it then stays until the transaction ends. */
export async function advance(
  tx: Tx,
  id: string,
  changes: Partial<Pick<DiaryImport, "stage" | "done" | "total" | "outcome">>,
): Promise<void> {
  const { count } = await tx.diaryImport.updateMany({
    where: { id, stage: { in: UNDER_WAY } },
    data: { ...changes, aliveAt: new Date() },
  });
  if (count === 0) throw canceled();
}

/** One that has shown no sign of life since `lostBefore` has lost its server. */
export function toJob(row: DiaryImport, lostBefore: Date): ImportJob {
  const { id, stage, done, total, outcome } = row;
  const job = { id, done, total };
  if (stage === "DONE")
    return { ...job, stage, report: JSON.parse(outcome ?? "null") as ImportReport };
  if (stage === "FAILED" || (UNDER_WAY.includes(stage) && row.aliveAt < lostBefore)) {
    const refusal = outcome ? (JSON.parse(outcome) as ImportRefusal) : INTERRUPTED;
    return { ...job, stage: "FAILED", refusal };
  }
  return { ...job, stage };
}
