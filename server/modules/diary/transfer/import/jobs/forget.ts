import { recordOf } from "#server/domain/field-table.ts";
import { LISTS } from "#server/modules/diary/transfer/format.ts";
import type { Platform } from "#server/platform/platform.ts";
import { listedAfter, reportedAfter } from "./stages.ts";

const BATCH = 500;

export async function forgetOld({ db }: Platform): Promise<void> {
  // A report quotes the file, so it must not outlive the entries that the member later deletes.
  const unreported = { aliveAt: { lt: reportedAfter() } };
  await db.diaryImport.updateMany({
    where: { ...unreported, outcome: { not: null } },
    data: { outcome: null },
  });

  const unlisted = {
    aliveAt: { lt: listedAfter() },
    OR: [{ sequel: null }, { sequel: "UNDONE" as const }],
  };
  let deleted: number;
  do {
    const where = { import: unlisted };
    ({ count: deleted } = await db.diaryAmendment.deleteMany({ where, limit: BATCH }));
  } while (deleted > 0);

  await db.diaryImport.deleteMany({
    where: {
      ...recordOf([...LISTS, "amendments"], () => ({ none: {} })),
      OR: [unlisted, { ...unreported, stage: { not: "DONE" } }],
    },
  });
}
