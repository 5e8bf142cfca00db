import { tmpdir } from "node:os";
import { PGlite } from "@electric-sql/pglite";
import { expect, onTestFinished, test } from "vitest";
import { createUpkeep } from "#server/platform/database/embedded/upkeep.ts";

test("on a full disk, rows that die in mid-upkeep get another, and then it rests", async () => {
  const database = await PGlite.create();
  onTestFinished(() => database.close());
  await database.exec(`CREATE TABLE notes AS
    SELECT repeat(md5(n::text), 50) FROM generate_series(1, 1000) AS n`);

  let rounds = 0;
  const upkeep = createUpkeep(tmpdir(), Infinity, async (sql) => {
    if (sql === "CHECKPOINT" && ++rounds === 1) await database.exec("DELETE FROM notes");
    return (await database.query(sql)).rows;
  });
  async function roundsInFiveCalls() {
    const before = rounds;
    for (let call = 0; call < 5; call++) await upkeep(new AbortController().signal);
    return rounds - before;
  }

  await roundsInFiveCalls();
  const { rows } = await database.query("SELECT pg_relation_size('notes') AS bytes");
  expect([rows, await roundsInFiveCalls()]).toEqual([[{ bytes: 0 }], 0]);
});
