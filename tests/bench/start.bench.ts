/** `npm start` in a fresh clone of HEAD, against the first release. Each has an empty npm cache. */
import { execFile } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { freshClone } from "#tests/support/fresh-clone.ts";
import { atMost } from "./support/measure.ts";

const RELEASE = "c00d1e8";

export async function* run() {
  const release = await measure(RELEASE);
  const head = await measure("HEAD");
  for (const [work, unit] of [
    ["Time to the first page", "s"],
    ["The clone's size on disk", "MB"],
  ]) {
    const note = `(${Math.round(head[unit])} and ${Math.round(release[unit])} ${unit})`;
    yield atMost(`${work}, against ${RELEASE}`, head[unit] / release[unit], 0.5, "×", note);
  }
}

async function measure(revision: string) {
  const clone = await freshClone(revision);
  try {
    const startedAt = performance.now();
    const server = await clone.start({ npm_config_cache: join(clone.folder, "../npm-cache") });
    try {
      const page = await fetch(server.url);
      if (!page.ok) throw new Error(await page.text());
      await page.text();
      const s = (performance.now() - startedAt) / 1000;
      // The build's packages are removed while the server starts.
      await sleep(10_000);
      const { stdout } = await promisify(execFile)("du", ["-sm", clone.folder]);
      return { s, MB: parseInt(stdout) };
    } finally {
      await server.stop();
    }
  } finally {
    clone.remove();
  }
}
