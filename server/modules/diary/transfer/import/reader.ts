/** The program that `withDiaryReader` starts. It reads the one file that it is handed. */
import type { DiaryFileFormat, SkippedEntry } from "#server/domain/diary/files.ts";
import { type DiaryFile, readDiaryFile } from "#server/modules/diary/transfer/read/diary-file.ts";
import type { IncomingBag, IncomingEntry } from "#server/modules/diary/transfer/read/incoming.ts";
import type { ReadOptions } from "#server/modules/diary/transfer/read/spreadsheet.ts";
import { answerCalls, HANDED_FILE } from "#server/platform/work/subprocess.ts";

/** As much as one short transaction can save. */
export interface Batch {
  readonly bags: IncomingBag[];
  readonly entries: IncomingEntry[];
  readonly skipped: SkippedEntry[];
}

export interface ReaderCalls {
  open: (options: ReadOptions) => Promise<{ format: DiaryFileFormat; size: number }>;
  /** A bag comes no later than its entries. Undefined after the last. */
  nextBatch: () => Promise<Batch | undefined>;
  photo: (path: string) => Promise<Buffer>;
}

/** A batch's weight, in plain records. Long notes and photos weigh more. */
const BATCH_WEIGHT = 125;
const CHARACTERS_A_RECORD = 500;
const PHOTO_WEIGHT = 25;

let file: DiaryFile;
let batches: AsyncGenerator<Batch, undefined>;

async function* batchesOf({ bags, entries }: DiaryFile): AsyncGenerator<Batch, undefined> {
  let batch: Batch = { bags: [], entries: [], skipped: [] };
  let weight = 0;

  function* counted(record?: IncomingBag | IncomingEntry): Generator<Batch> {
    const photos = record && "photos" in record ? (record.photos?.length ?? 0) : 0;
    weight += 1 + (record?.draft.notes?.length ?? 0) / CHARACTERS_A_RECORD + photos * PHOTO_WEIGHT;
    if (weight < BATCH_WEIGHT) return;
    yield batch;
    [batch, weight] = [{ bags: [], entries: [], skipped: [] }, 0];
  }

  for await (const bag of bags()) {
    batch.bags.push(bag);
    yield* counted(bag);
  }
  for await (const entry of entries()) {
    if ("reason" in entry) batch.skipped.push(entry);
    else batch.entries.push(entry);
    yield* counted("reason" in entry ? undefined : entry);
  }
  yield batch;
}

answerCalls<ReaderCalls>({
  async open(options) {
    file = await readDiaryFile(HANDED_FILE, options);
    batches = batchesOf(file);
    return { format: file.format, size: file.size };
  },
  nextBatch: async () => (await batches.next()).value,
  photo: (path) => file.photo(path),
});
