import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { freeBytes } from "#server/platform/disk.ts";
import { codeOf, messageOf } from "#server/platform/operator-error.ts";
import { DiskFull, isDiskFull, Outage } from "#server/platform/outage.ts";
import { checkedKey, type FileStore } from "./store.ts";

export function createFolderStore(root: string, reserveBytes: number): FileStore {
  /** A draft is named after its file, so that `remove` also finds what an interrupted write has left. */
  async function withPaths<Result>(
    key: string,
    work: (path: string, draft: string) => Promise<Result>,
  ): Promise<Result> {
    const path = join(root, checkedKey(key));
    try {
      return await work(path, `${path}.new`);
    } catch (cause) {
      if (isDiskFull(cause)) throw cause;
      throw new Outage(`the photo folder cannot be used (${messageOf(cause)})`, { cause });
    }
  }

  return {
    place: root,

    put: (key, bytes) =>
      withPaths(key, async (path, draft) => {
        if (freeBytes(root) < reserveBytes) throw new DiskFull(root);
        await mkdir(dirname(path), { recursive: true, mode: 0o700 });
        await writeFile(draft, bytes, { mode: 0o600, flush: true });
        await rename(draft, path);
      }),

    get: (key) =>
      withPaths(key, (path) =>
        readFile(path).catch((error: unknown) => {
          if (codeOf(error) === "ENOENT") return null;
          throw error;
        }),
      ),

    remove: (key) =>
      withPaths(key, async (path, draft) => {
        await rm(draft, { force: true });
        await rm(path, { force: true });
      }),
  };
}
