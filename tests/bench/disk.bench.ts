/** The embedded database's size over rounds of importing 58 MB and deleting it again. */
import { randomBytes } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MEBIBYTE } from "#server/platform/disk.ts";
import { DeleteAccountDocument } from "#tests/operations/accounts.generated.ts";
import { importInto } from "#tests/support/diary/files.ts";
import { openSite } from "#tests/support/site.ts";
import { atMost, milliseconds } from "./support/measure.ts";

const ROUNDS = 18;
const ENTRIES = 6000;

export async function* run() {
  const entries = Array.from({ length: ENTRIES }, (_, n) => ({
    id: `e${n}`,
    title: "Cup",
    brewedAt: "2026-01-02T08:00:00Z",
    // Noise, which the database cannot compress.
    notes: randomBytes(7500).toString("base64"),
  }));
  const file = JSON.stringify({ format: "beanbelt-diary", version: 1, entries });

  const site = await openSite();
  try {
    await site.stop();
    const usualStart = await milliseconds(site.start);
    const sizes = [];
    for (let round = 0; round < ROUNDS; round++) {
      const member = await site.member();
      const { added, message } = await importInto(member, file);
      if (added !== ENTRIES) throw new Error(message);
      await member.run(DeleteAccountDocument, { input: { password: member.password } });
      await sleep(2000);
      sizes.push(megabytesIn(site.env.DATA_DIR));
    }
    yield { work: "Megabytes after each round", figure: sizes.join(" ") };
    const share = (Math.max(...sizes) * MEBIBYTE) / file.length;
    yield atMost("The largest, against one round's file", share, 5, "×");

    await site.stop("SIGKILL");
    const start = await milliseconds(site.start);
    const note = `(${(start / 1000).toFixed(1)} s)`;
    yield atMost("A start after a kill, against a usual one", start / usualStart, 2, "×", note);
  } finally {
    await site.close();
  }
}

function megabytesIn(folder: string) {
  const sizes = readdirSync(folder, { recursive: true, encoding: "utf8" }).map(
    (path) => statSync(join(folder, path), { throwIfNoEntry: false })?.size ?? 0,
  );
  return Math.round(sizes.reduce((sum, size) => sum + size) / MEBIBYTE);
}
