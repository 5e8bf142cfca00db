/** It clones HEAD, so it sees only what is committed. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { freshClone } from "#tests/support/fresh-clone.ts";

test(
  "npm start serves a fresh clone, and keeps only what it runs on",
  { timeout: 600_000 },
  async () => {
    const clone = await freshClone("HEAD");
    onTestFinished(clone.remove);
    const has = (name: string) => existsSync(join(clone.folder, "node_modules", name));

    const first = await clone.start();
    try {
      await expect.poll(first.output, { timeout: 120_000 }).toMatch(/removed \d+ packages/);
    } finally {
      await first.stop();
    }
    expect(["fastify", "prisma", "vite", "vitest"].filter(has)).toEqual(["fastify"]);
    expect(await clone.changes()).toBe("");

    const second = await clone.start();
    onTestFinished(second.stop);
    expect(second.output()).not.toMatch(/Installing|Building/);
    expect(await (await fetch(second.url)).text()).toContain('<html lang="en"');
  },
);
