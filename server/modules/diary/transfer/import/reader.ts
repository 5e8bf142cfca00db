/** The program that `withDiaryReader` starts. It reads the one file that it is handed. */
import type { SkippedEntry } from "#server/domain/diary/files.ts";
import type { GearDraft } from "#server/domain/diary/gear.ts";
import type { RecipeDraft } from "#server/domain/diary/recipe.ts";
import { LISTS } from "#server/modules/diary/transfer/format.ts";
import { type DiaryFile, readDiaryFile } from "#server/modules/diary/transfer/read/diary-file.ts";
import type {
  Incoming,
  IncomingBag,
  IncomingEntry,
} from "#server/modules/diary/transfer/read/incoming.ts";
import type { ReadOptions } from "#server/modules/diary/transfer/read/read-options.ts";
import { answerCalls, HANDED_FILE } from "#server/platform/work/subprocess.ts";

/** As much as one short transaction can save. */
export interface Batch {
  readonly gear: Incoming<GearDraft>[];
  readonly recipes: Incoming<RecipeDraft>[];
  readonly bags: IncomingBag[];
  readonly entries: IncomingEntry[];
  readonly skipped: SkippedEntry[];
}

/** What is known of a file once it is open. */
export type Opened = Pick<DiaryFile, "format" | "size" | "reading" | "memory">;

export interface ReaderCalls {
  open: (options: ReadOptions) => Promise<Opened>;
  /** A record comes no later than those that link to it. Undefined after the last. */
  nextBatch: () => Promise<Batch | undefined>;
  photo: (path: string) => Promise<Buffer>;
}

/** A batch's weight, in plain records. Long notes and photos weigh more. */
const BATCH_WEIGHT = 125;
const CHARACTERS_A_RECORD = 500;
const PHOTO_WEIGHT = 25;

let file: DiaryFile;
let batches: AsyncGenerator<Batch, undefined>;

async function* batchesOf(diary: DiaryFile): AsyncGenerator<Batch, undefined> {
  const empty = (): Batch => ({ gear: [], recipes: [], bags: [], entries: [], skipped: [] });
  let [batch, weight] = [empty(), 0];

  for (const list of LISTS) {
    for await (const record of diary[list]?.() ?? []) {
      if ("reason" in record) batch.skipped.push(record);
      else (batch[list] as Incoming[]).push(record);
      weight += "reason" in record ? 1 : weightOf(record);
      if (weight < BATCH_WEIGHT) continue;
      yield batch;
      [batch, weight] = [empty(), 0];
    }
  }
  yield batch;
}

function weightOf({ draft, photos = [] }: Incoming): number {
  const { notes, steps } = draft as RecipeDraft;
  const characters = (notes?.length ?? 0) + (steps ? JSON.stringify(steps).length : 0);
  return 1 + characters / CHARACTERS_A_RECORD + photos.length * PHOTO_WEIGHT;
}

answerCalls<ReaderCalls>({
  async open(options) {
    file = await readDiaryFile(HANDED_FILE, options);
    batches = batchesOf(file);
    const { format, size, reading, memory } = file;
    return { format, size, reading, memory };
  },
  nextBatch: async () => (await batches.next()).value,
  photo: (path) => file.photo(path),
});
