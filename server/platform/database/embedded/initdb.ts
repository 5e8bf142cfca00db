/** Makes an empty database. It is a process of its own, since ours would never give back the memory. */
import { rename, rm } from "node:fs/promises";
import { PGlite } from "@electric-sql/pglite";
import { optimizeOnlyHotWebAssembly } from "#server/platform/memory.ts";
import { answerCalls } from "#server/platform/work/subprocess.ts";

const calls = {
  /** Builds it aside and moves it into place, so an interrupted first start leaves no half of one. */
  async create(path: string): Promise<void> {
    const draft = `${path}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, path);
  },
};

export type InitdbCalls = typeof calls;

optimizeOnlyHotWebAssembly();
answerCalls(calls, { isBackground: false });
