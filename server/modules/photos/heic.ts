/** sharp has no HEVC decoder, and the WebAssembly one holds its thread for seconds. */
import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { PHOTO_MAX_PIXELS } from "#server/domain/photos/photo.ts";
import { PhotoError } from "./photo-error.ts";

/** Upright, with four bytes a pixel. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

const PATIENCE_MILLISECONDS = 60_000;

/** Source text, so that it is the same whether the server is bundled or not. */
const WORKER = `
  const { parentPort, workerData } = require("node:worker_threads");
  const { library, buffer, maxPixels } = workerData;
  require(library).all({ buffer }).then(async ([image]) => {
    if (image.width * image.height > maxPixels) return parentPort.postMessage(null);
    const pixels = await image.decode();
    parentPort.postMessage(pixels, [pixels.data.buffer]);
  });
`;

/** Each photo gets a new thread, because only ending one gives WebAssembly's memory back. */
export async function decodeHeic(buffer: Uint8Array): Promise<Pixels> {
  const library = createRequire(import.meta.url).resolve("heic-decode");
  const worker = new Worker(WORKER, {
    eval: true,
    execArgv: [],
    workerData: { library, buffer, maxPixels: PHOTO_MAX_PIXELS },
    // The decoder prints its complaints, which would break into the log.
    stdout: true,
    stderr: true,
  });
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const [pixels] = (await once(worker, "message", { signal })
    .catch((cause: unknown) => {
      throw new PhotoError("DAMAGED_IMAGE", { cause });
    })
    .finally(() => worker.terminate())) as [Pixels | null];
  if (!pixels) throw new PhotoError("TOO_MANY_PIXELS");
  return pixels;
}
