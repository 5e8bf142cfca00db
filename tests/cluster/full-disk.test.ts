/** The embedded database on a small disk of its own, which only root can make. */
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import pino from "pino";
import { afterAll, afterEach, describe, expect, onTestFinished, test } from "vitest";
import { connectEmbedded } from "#server/platform/database/embedded/connect.ts";
import { createUpkeep } from "#server/platform/database/embedded/upkeep.ts";
import { freeBytes, MEBIBYTE } from "#server/platform/disk.ts";
import { unlessDiskFull } from "#server/platform/outage.ts";
import { CreateDiaryEntryDocument } from "#tests/operations/diary.generated.ts";
import { runCommand } from "#tests/support/beanbelt.ts";
import { exportOf, importInto, madeUpSheet, unzipped } from "#tests/support/diary/files.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";
import { openSite } from "#tests/support/site.ts";
import { temporaryFolder } from "#tests/support/storage.ts";

const disk = temporaryFolder();
const isMounted =
  spawnSync("mount", ["-t", "tmpfs", "-o", "size=400m", "tmpfs", disk]).status === 0;
afterAll(() => {
  spawnSync("umount", ["--lazy", disk]);
  rmSync(disk, { recursive: true, force: true });
});

const filler = join(disk, "filler");
const makeRoom = () => rmSync(filler, { force: true });

async function leaveFree(megabytes: number) {
  // A running server may take the last bytes first.
  await unlessDiskFull(appendFile(filler, Buffer.alloc(freeBytes(disk) - megabytes * MEBIBYTE)));
}

describe.runIf(isMounted)("on a full disk", () => {
  const DATA_DIR = join(disk, "data");
  afterEach(makeRoom);

  test("writes are refused with the cause, reads go on, and it recovers unaided", async () => {
    const site = await openSite({ DATA_DIR, RATE_LIMITS: "on" });
    onTestFinished(site.close);
    const member = withDiary(await site.member());
    await member.entries.create({ title: "Before" });
    // A session that is due for renewal, which is a write.
    await site.sql("UPDATE sessions SET expires_at = now() + interval '1 hour'");
    const health = async () => {
      const response = await member.request("/healthz");
      return [response.status, (await response.json()).status];
    };

    for (const megabytes of [100, 14, 0]) {
      await leaveFree(megabytes);
      const { response, errors } = await member.send(CreateDiaryEntryDocument, {
        input: { title: "Refused" },
      });
      expect([response.status, errors[0].extensions]).toEqual([
        503,
        { code: "UNAVAILABLE", reason: "DISK_FULL" },
      ]);
      expect(await member.upload(await picture().jpeg().toBuffer())).toMatchObject({
        status: 503,
        reason: "DISK_FULL",
      });
      expect(await health()).toEqual([503, "disk full"]);
      expect(await member.titles()).toEqual(["Before"]);
      expect(await unzipped(await exportOf(member))).toHaveProperty(["diary.csv"]);
    }

    makeRoom();
    await member.entries.create({ title: "After" });
    expect([await member.titles(), await health()]).toEqual([
      ["After", "Before"],
      [200, "ok"],
    ]);
    await leaveFree(14);
    expect(await site.stop()).toBe(0);
  });

  test("a start names the cause and ends, or with some room serves reads", async () => {
    await leaveFree(14);
    const { code, stderr } = await runCommand([], { DATA_DIR });
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/its disk is full. It has 14 MB free/),
    ]);

    makeRoom();
    await leaveFree(100);
    const site = await openSite({ DATA_DIR, STARTER_CATALOGUE: "on" });
    onTestFinished(site.close);
    expect((await site.visitor().request("/map/paris")).status).toBe(200);
  });

  test("an import that fills the disk gives the room back", async () => {
    const site = await openSite({ DATA_DIR });
    onTestFinished(site.close);
    const member = withDiary(await site.member());
    await leaveFree(128 + 30);
    const sheet = madeUpSheet(3000, () => randomBytes(7000).toString("base64"));
    expect(await importInto(member, sheet)).toMatchObject({ status: 503, reason: "DISK_FULL" });

    // The log may keep one more file of 16 MB.
    await expect.poll(() => freeBytes(disk) / MEBIBYTE).toBeGreaterThan(128 + 10);
    expect((await member.request("/healthz")).status).toBe(200);
    await member.entries.create({ title: "After" });
    expect(await member.titles()).toEqual(["After"]);
  });

  test("upkeep breaks off when something else takes the last room", async () => {
    const database = await PGlite.create();
    onTestFinished(() => database.close());
    const writes: string[] = [];
    const upkeep = createUpkeep(disk, Infinity, async (sql) => {
      if (/^(VACUUM|CHECKPOINT)/.test(sql) && writes.push(sql) === 1) await leaveFree(14);
      return (await database.query(sql)).rows;
    });
    await upkeep(new AbortController().signal);
    expect(writes).toHaveLength(1);

    makeRoom();
    await upkeep(new AbortController().signal);
    expect(writes.at(-1)).toBe("CHECKPOINT");
  });

  test("one statement that takes all the room fails, and the database comes back whole", async () => {
    const directory = { path: DATA_DIR, release() {} };
    const { db, close } = await connectEmbedded(
      directory,
      { diskReserveBytes: 0 },
      pino({ enabled: false }),
    );
    onTestFinished(close);
    const entries = await db.diaryEntry.count();

    await leaveFree(14);
    const flood = db.$transaction(
      (tx) =>
        tx.$executeRaw`INSERT INTO catalogue_files SELECT n, repeat(md5(n::text), 50) FROM generate_series(1, 300000) AS n`,
    );
    await expect(flood).rejects.toMatchObject({ name: "DiskFull" });
    makeRoom();
    await db.catalogueFile.create({ data: { name: "after", checksum: "" } });
    expect([await db.catalogueFile.count(), await db.diaryEntry.count()]).toEqual([1, entries]);
  });
});
