import type { FileHandle } from "node:fs/promises";
import type { ReadOptions } from "#server/modules/diary/transfer/read/read-options.ts";
import { SubprocessEnded, withSubprocess } from "#server/platform/work/subprocess.ts";
import { ImportError } from "./import-error.ts";
import type { Batch, Opened, ReaderCalls } from "./reader.ts";

/** Enough for every file within the limits. */
const HEAP_MEGABYTES = 512;

export interface Upload {
  readonly file: FileHandle;
  readonly options: ReadOptions;
}

export interface DiaryReader extends Opened {
  readonly batches: AsyncIterable<Batch>;
  readonly photo: (path: string) => Promise<Buffer>;
}

/** Reads in a process of its own, which the signal ends. */
export async function withDiaryReader<Result>(
  { file, options }: Upload,
  signal: AbortSignal,
  work: (reader: DiaryReader) => Promise<Result>,
): Promise<Result> {
  try {
    return await withSubprocess<ReaderCalls, object, Result>(
      "diary-reader",
      { events: {}, signal, file: file.fd, heapMegabytes: HEAP_MEGABYTES },
      async ({ open, nextBatch, photo }) => {
        async function* batches(): AsyncGenerator<Batch> {
          for (let next = nextBatch(), batch; (batch = await next);) {
            // It is read while this one is saved. A failure waits until it is asked for.
            next = nextBatch();
            next.catch(() => undefined);
            yield batch;
          }
        }
        return work({ ...(await open(options)), batches: batches(), photo });
      },
    );
  } catch (error) {
    if (error instanceof SubprocessEnded && error.message.includes("heap")) {
      throw new ImportError("FILE_TOO_LARGE", "The file needs more memory than any diary does.");
    }
    const { message, cause } = error as Error & { cause?: ImportError };
    throw cause?.name === "ImportError"
      ? new ImportError(cause.code, message, cause.details)
      : error;
  }
}
