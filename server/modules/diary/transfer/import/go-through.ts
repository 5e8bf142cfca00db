/** Goes through a file a batch at a time, to add it to a diary or to say what that would do. */
import type { ImportReport } from "#server/domain/diary/files.ts";
import type { Member } from "#server/modules/access/caller.ts";
import { LISTS } from "#server/modules/diary/transfer/format.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import type { Db } from "#server/platform/database/connection.ts";
import type { Memory } from "#server/platform/tables/choices.ts";
import { createPlanner, type Plan } from "./plan.ts";
import { type DiaryReader, type Upload, withDiaryReader } from "./read-apart.ts";
import { createTally } from "./report.ts";
import { measureRoom } from "./room.ts";
import { createSampler } from "./sample.ts";

export interface Importer {
  readonly db: Db;
  readonly photos: PhotoService;
  readonly member: Member;
  readonly signal: AbortSignal;
}

interface Progress {
  readonly done: number;
  readonly total: number;
}

/** Gives the plan as it turned out. */
export type SavePlan = (plan: Plan, reader: DiaryReader, progress: Progress) => Promise<Plan>;

/** Without `save`, this is a preview. */
export function goThrough(
  { db, photos, member, signal }: Importer,
  upload: Upload,
  save?: SavePlan,
): Promise<{ report: ImportReport; memory: Memory | undefined }> {
  return withDiaryReader(upload, signal, async (reader) => {
    const checkRoom = await measureRoom(db, photos, member);
    const planBatch = createPlanner(db, member);
    const [tally, sampler] = [createTally(), createSampler(upload.options)];
    let done = 0;
    for await (const batch of reader.batches) {
      done += LISTS.reduce((sum, list) => sum + batch[list].length, batch.skipped.length);
      const plan = await planBatch(batch);
      checkRoom(plan);
      sampler.add(batch, plan);
      tally.add(save ? await save(plan, reader, { done, total: reader.size }) : plan);
    }
    const { format, reading, memory } = reader;
    return { report: { ...tally.report(), format, ...reading, sample: sampler.entries }, memory };
  });
}
