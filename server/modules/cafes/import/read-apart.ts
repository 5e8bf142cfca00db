import { fork } from "node:child_process";
import { fileURLToPath } from "node:url";
import { projectFile } from "#server/platform/project-files.ts";
import type { Reading } from "./listing.ts";
import { ShopFileError } from "./read/shop-file-error.ts";
import type { Progress, ReaderJob, ReaderMessage } from "./shop-reader.ts";

const READER = import.meta.url.endsWith(".ts")
  ? fileURLToPath(new URL("shop-reader.ts", import.meta.url))
  : projectFile("dist/server/shop-reader.js");

interface Options {
  readonly signal?: AbortSignal;
  readonly onProgress?: (stage: Progress) => void;
}

/** Reads in a process of its own: a large file takes seconds, and more memory than we may have. */
export function readApart(job: ReaderJob, { signal, onProgress }: Options = {}): Promise<Reading> {
  const reader = fork(READER, { serialization: "advanced", signal });
  return new Promise<Reading>((resolve, reject) => {
    reader.on("message", (message: ReaderMessage) => {
      if ("stage" in message) onProgress?.(message.stage);
      else if ("reading" in message) resolve(message.reading);
      else reject(new ShopFileError(message.code, message.message, message.columns, message.row));
    });
    reader.on("error", reject);
    reader.on("close", () => {
      reject(new ShopFileError("INTERRUPTED", "The reader stopped before it had finished."));
    });
    reader.send(job);
  }).finally(() => reader.kill());
}
