import type { ImportFailure } from "#server/domain/cafes/import.ts";
import { SubprocessEnded, withSubprocess } from "#server/platform/work/subprocess.ts";
import { ShopFileError } from "./read/shop-file-error.ts";
import type { Progress, ReaderCalls, ReaderEvents } from "./shop-reader.ts";

const MOST_COLUMNS = 20;

interface Options {
  readonly signal?: AbortSignal;
  readonly onProgress?: (stage: Progress) => void;
}

/** Reads in a process of its own: a large file takes seconds, and more memory than we may have. */
export async function readApart<Result>(
  job: (reader: ReaderCalls) => Promise<Result>,
  { signal, onProgress }: Options = {},
): Promise<Result> {
  const events: ReaderEvents = { progressed: (stage) => onProgress?.(stage) };
  try {
    return await withSubprocess<ReaderCalls, ReaderEvents, Result>(
      "shop-reader",
      { events, signal },
      job,
    );
  } catch (error) {
    if (error instanceof SubprocessEnded) {
      throw new ShopFileError("INTERRUPTED", "The reader stopped before it had finished.");
    }
    const { message, cause } = error as Error & { cause?: ImportFailure & { name?: string } };
    if (cause?.name !== "ShopFileError" && cause?.name !== "TableError") throw error;
    const { code, columns, row, reading } = cause;
    const failure = new ShopFileError(code, message, columns?.slice(0, MOST_COLUMNS), row);
    throw reading ? failure.with(reading) : failure;
  }
}
