import { expect, test } from "vitest";
import { DIARY_CAPACITY } from "#server/domain/diary/files.ts";
import { BestRecipesDocument, ChartsAndAdviceDocument } from "#tests/operations/bench.generated.ts";
import { viewerOf } from "#tests/support/diary/drafts.ts";
import { exportOf, importInto, madeUpSheet, unzipped } from "#tests/support/diary/files.ts";
import { diarist } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();

/** So long that no test waits for its end. */
const ENDLESS = madeUpSheet(20_000);

async function ask(member, path: string, method = "GET") {
  const response = await member.request(`/api/diary/imports${path}`, { method });
  return { status: response.status, ...(await response.json()) };
}

/** Begins the endless import, and gives its id once it has written entries. */
async function begin(member) {
  const { id } = await importInto(member, ENDLESS, "?background");
  await expect.poll(async () => (await ask(member, `/${id}`)).done).toBeGreaterThan(500);
  return id;
}

const rowsOf = (id: string) =>
  site.sql(
    "SELECT id FROM diary_entries WHERE import_id = $1 UNION ALL SELECT id FROM bags WHERE import_id = $1",
    [id],
  );

test("an import in the background gives its report or its refusal, to its member alone", async () => {
  const [member, other] = [await diarist(site), await diarist(site)];
  const good = await importInto(member, madeUpSheet(600), "?background");
  const bad = await importInto(member, "Rent,Month\n900,May\n", "?background");
  expect(good).toMatchObject({ status: 202, stage: "QUEUED" });

  await expect
    .poll(async () => (await ask(member, "")).imports)
    .toMatchObject([
      { id: bad.id, stage: "FAILED", refusal: { code: "UNKNOWN_COLUMNS" } },
      {
        id: good.id,
        stage: "DONE",
        done: 1000,
        total: 1000,
        report: { added: 600, bagsAdded: 400 },
      },
    ]);
  expect(await ask(member, `/${good.id}/cancel`, "POST")).toMatchObject({ stage: "DONE" });
  expect(await member.titles({ search: "Cup 599" })).toEqual(["Lot 199"]);
  const exported = JSON.parse((await unzipped(await exportOf(member)))["diary.json"]);
  expect([exported.bags.length, exported.entries.length]).toEqual([400, 600]);

  expect((await ask(other, "")).imports).toEqual([]);
  expect((await ask(other, `/${good.id}`)).status).toBe(404);
  expect((await ask(other, `/${good.id}/cancel`, "POST")).status).toBe(404);
  expect((await ask(site.visitor(), "")).status).toBe(401);
});

test("no read shows the rows of an import that is not done", async () => {
  const member = await diarist(site);
  const bag = await member.bags.create({ name: "Own", gramsBought: 250 });
  await member.entries.create({ title: "Own", bagId: bag.id });
  const everything = async () => [
    await viewerOf(
      member,
      "diaryEntries { totalCount nodes { id } } bags { totalCount nodes { entryCount gramsLeft } }",
    ),
    await member.titles({ search: "Hidden" }),
    await member.run(ChartsAndAdviceDocument),
    await member.run(BestRecipesDocument),
    (await unzipped(await exportOf(member)))["diary.json"].toString().replace(/"exportedAt".*/, ""),
  ];
  const before = await everything();

  const brew = {
    title: "Hidden",
    brewedAt: new Date(),
    methodId: "pour-over",
    rating: 5,
    doseGrams: 15,
    tasteIds: ["sour"],
    flavorIds: ["lemon"],
  };
  const entries = ["b", bag.id, "b", "b", "b"].map((bagId, n) => ({ id: `e${n}`, bagId, ...brew }));
  await importInto(member, {
    format: "beanbelt-diary",
    version: 1,
    bags: [{ id: "b", name: "Hidden" }],
    entries,
  });
  expect(await everything()).not.toEqual(before);
  const [{ id }] = await site.sql(
    "UPDATE diary_imports SET stage = 'SAVING' WHERE id IN (SELECT import_id FROM bags WHERE name = 'Hidden') RETURNING id",
  );

  expect(await everything()).toEqual(before);
  for (const row of await rowsOf(id)) {
    expect((await member.entries.remove(row.id)).code).toBe("NOT_FOUND");
    expect((await member.bags.remove(row.id)).code).toBe("NOT_FOUND");
    expect((await member.entries.create({ title: "Cup", bagId: row.id })).code).toBe(
      "INVALID_INPUT",
    );
  }
});

test("a member can write during their import, and canceling takes back only the import", async () => {
  const member = await diarist(site);
  const id = await begin(member);
  const waiting = importInto(member, madeUpSheet(3));
  await member.entries.create({ title: "Meanwhile" });
  expect(await member.titles()).toEqual(["Meanwhile"]);

  expect(await ask(member, `/${id}/cancel`, "POST")).toMatchObject({ stage: "CANCELED" });
  // The next has the same first rows.
  expect(await waiting).toMatchObject({ added: 3, unchanged: 0 });
  expect(await member.titles()).toEqual(["Meanwhile", "Lot 2", "Lot 1", "Lot 0"]);
  expect(await rowsOf(id)).toEqual([]);
});

test("an import whose server is killed adds nothing, and can be sent again", async () => {
  const member = await diarist(site);
  const id = await begin(member);
  await site.stop("SIGKILL");
  if (site.env.DATABASE_URL)
    await site.sql("UPDATE diary_imports SET alive_at = now() - interval '1 minute'");
  await site.start();

  expect(await member.titles()).toEqual([]);
  expect(await ask(member, `/${id}`)).toMatchObject({
    stage: "FAILED",
    refusal: { code: "UNAVAILABLE" },
  });
  await expect.poll(() => rowsOf(id)).toEqual([]);
  expect(await importInto(member, madeUpSheet(3))).toMatchObject({ added: 3 });
});

test("no import takes a diary past what its export can bring back", async () => {
  const member = await diarist(site);
  const notes = "𠮷".repeat(10_000);
  const { id } = await member.entries.create({ title: "Long", notes });
  await site.sql(
    `INSERT INTO diary_entries (id, user_id, title, notes, search_text, brewed_at)
     SELECT n, user_id, title, notes, '', brewed_at FROM diary_entries, generate_series(1, $2::int) AS n
     WHERE id = $1`,
    [id, Math.ceil(DIARY_CAPACITY.textBytes / Buffer.byteLength(notes))],
  );
  expect(await importInto(member, madeUpSheet(1))).toMatchObject({
    status: 413,
    code: "DIARY_FULL",
  });
});
