/** Importing a file again, and undoing an import. */
import { describe, expect, test } from "vitest";
import { viewerOf } from "#tests/support/diary/drafts.ts";
import { exportOf, importInto, madeUpSheet, record } from "#tests/support/diary/files.ts";
import { diarist, feedReader, filesOf, picture } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();

const brew = (uuid: string, seconds: number) =>
  record(
    uuid,
    { bean: "b", mill: "m", grind_size: 22, rating: 28, tds: 1.35, note: "Sweet", mill_speed: 600 },
    seconds,
  );

const FILE = {
  MILL: [record("m", { name: "Mill" })],
  BEANS: [record("b", { name: "Lot 1", cost: 14, roastingDate: "2025-12-20" })],
  BREWS: [brew("1", 3000), brew("2", 2000), brew("3", 1000)],
};

const FORMER_ENTRY = { title: "Lot 1", rating: 5, grinderSetting: "Mill · 22", notes: "Sweet" };
const NOTHING_KEPT = { entries: 0, bags: 0, recipes: 0, gear: 0 };

/** A member who imported `FILE` with the first release. */
async function earlyMember() {
  const member = await diarist(site);
  const { importId } = await importInto(member, {
    format: "beanbelt-diary",
    version: 1,
    bags: [{ id: "beanconqueror:b", name: "Lot 1", roastDate: "2025-12-20" }],
    entries: FILE.BREWS.map(({ config }) => ({
      ...FORMER_ENTRY,
      id: `beanconqueror:${config.uuid}`,
      bagId: "beanconqueror:b",
      brewedAt: new Date(config.unix_timestamp * 1000),
      importedRating: { value: 28, scale: 5 },
    })),
  });
  for (const table of ["diary_entries", "bags"]) {
    await site.sql(`UPDATE ${table} SET import_id = NULL WHERE import_id = $1`, [importId]);
  }
  return member;
}

async function diaryOf(member) {
  const { diaryEntries, bags, gear } = await viewerOf(
    member,
    `diaryEntries { nodes { id title rating importedRating { value } grinderSetting tdsPercent notes
       bag { name } grinder { name } } }
     bags { nodes { id name price roastDate } } gear { nodes { id name } }`,
  );
  return { entries: diaryEntries.nodes, bags: bags.nodes, gear: gear.nodes };
}

async function ask(member, path: string, method = "GET") {
  const response = await member.request(`/api/diary/imports${path}`, { method });
  return { status: response.status, ...(await response.json()) };
}

const undo = (member, id: string, search = "") => ask(member, `/${id}/undo${search}`, "POST");

describe("importing again", () => {
  test("adds what the first release dropped, once, and keeps the member's edits", async () => {
    const member = await earlyMember();
    const [, edited] = (await diaryOf(member)).entries;
    await member.entries.update(edited.id, { rating: 3, notes: "Very sweet", bagId: null });
    const before = await diaryOf(member);
    const feed = feedReader(member);
    await feed.readAll();

    const counts = { added: 0, updated: 3, unchanged: 0, bagsUpdated: 1, gearAdded: 1 };
    expect(await importInto(member, FILE, "?preview")).toMatchObject(counts);
    expect(await diaryOf(member)).toEqual(before);
    expect(await importInto(member, FILE)).toMatchObject({ ...counts, warningCount: 3 });

    const { entries, bags } = await diaryOf(member);
    const gained = { grinderSetting: "22", grinder: { name: "Mill" }, tdsPercent: 1.35 };
    const lines = "\nRating: 28\nGrinder speed: 600";
    expect(entries.slice(0, 2)).toMatchObject([
      { ...gained, rating: null, importedRating: null, notes: `Sweet${lines}`, bag: {} },
      { ...gained, rating: 3, notes: `Very sweet${lines}`, bag: null },
    ]);
    expect(bags).toMatchObject([{ price: 14, roastDate: "2025-12-20" }]);
    expect(await member.titles({ search: "speed" })).toHaveLength(3);
    expect(new Set(await feed.readAll())).toEqual(new Set(["Mill", "Lot 1"]));
    expect((await member.entries.update(edited.id, { expectedRevision: 2 })).code).toBe("CONFLICT");

    await member.entries.update(entries[0].id, { rating: 5, tdsPercent: null });
    const last = await diaryOf(member);
    expect(await importInto(member, FILE)).toMatchObject({
      updated: 0,
      unchanged: 3,
      bagsUpdated: 0,
    });
    expect(await diaryOf(member)).toEqual(last);
  });

  test("changes nothing if it fails, and is finished by the next server once it is done", async () => {
    const member = await earlyMember();
    const before = await diaryOf(member);
    const filler = Array.from({ length: 200 }, (_, n) => record(`more${n}`));
    const BREWS = [...FILE.BREWS, ...filler, record("last", { note: "Refused" })];
    await site.sql("ALTER TABLE diary_entries ADD CONSTRAINT test CHECK (notes <> 'Refused')");
    expect((await importInto(member, { ...FILE, BREWS })).status).toBe(500);
    await site.sql("ALTER TABLE diary_entries DROP CONSTRAINT test");
    expect(await diaryOf(member)).toEqual(before);
    expect(await site.sql("SELECT FROM diary_amendments WHERE NOT is_made")).toEqual([]);

    await site.sql("ALTER TABLE bags ADD CONSTRAINT test CHECK (price <> 14) NOT VALID");
    const { importId } = await importInto(member, FILE);
    await site.sql("ALTER TABLE bags DROP CONSTRAINT test");
    expect(await ask(member, `/${importId}`)).toMatchObject({ stage: "SAVING" });
    await member.entries.update(before.entries[0].id, { grinderSetting: "23" });
    await member.gear.remove((await diaryOf(member)).gear[0].id);
    await site.restart();
    await expect.poll(() => ask(member, `/${importId}`)).toMatchObject({ stage: "DONE" });
    expect((await diaryOf(member)).entries[0]).toMatchObject({
      grinderSetting: "23",
      grinder: null,
      tdsPercent: 1.35,
    });
  });

  test("links brews to a bag and a grinder that were deleted, unless the member chose", async () => {
    const member = await diarist(site);
    const first = await importInto(member, FILE);
    const { entries, bags, gear } = await diaryOf(member);
    const own = await member.bags.create({ name: "Own" });
    await member.entries.update(entries[1].id, { bagId: null });
    await member.entries.update(entries[2].id, { bagId: own.id, grinderId: null });
    for (const { id } of [bags[0], own]) await member.bags.remove(id);
    await member.gear.remove(gear[0].id);
    const without = await diaryOf(member);

    const counts = { bagsAdded: 1, gearAdded: 1, updated: 2, unchanged: 1 };
    const second = await importInto(member, FILE);
    expect(second).toMatchObject(counts);
    expect((await diaryOf(member)).entries).toMatchObject([
      { bag: { name: "Lot 1" }, grinder: { name: "Mill" } },
      { bag: null, grinder: { name: "Mill" } },
      { bag: null, grinder: null },
    ]);

    await undo(member, second.importId);
    expect(await diaryOf(member)).toEqual(without);
    expect(await importInto(member, FILE)).toMatchObject(counts);
    // Being linked again is no edit of the member's.
    expect((await undo(member, first.importId)).undo.kept).toMatchObject({ entries: 2 });
  });
});

describe("an undo", () => {
  test("removes what was added, photos and portions too, from every copy", async () => {
    const [author, member] = [await diarist(site), await diarist(site)];
    const photo = await author.upload(await picture().jpeg().toBuffer());
    const bag = await author.bags.create({ name: "Whole" });
    const portion = await author.bags.create({ name: "Portion", parentId: bag.id });
    const steps = [{ title: "Pour", seconds: 30 }];
    const recipe = await author.recipes.create({
      name: "Mine",
      methodId: "other",
      doseGrams: 15,
      steps,
    });
    const links = { bagId: portion.id, recipeId: recipe.id, photoIds: [photo.id] };
    await author.entries.create({ title: "Cup", ...links });
    const zip = await exportOf(author);

    const { importId } = await importInto(member, zip);
    const [{ photos }] = (await viewerOf(member, "diaryEntries { nodes { photos { id } } }"))
      .diaryEntries.nodes;
    const feed = feedReader(member);
    expect(await feed.readAll()).toHaveLength(4);

    expect((await undo(author, importId)).status).toBe(404);
    expect((await undo(site.visitor(), importId)).status).toBe(401);
    const undone = { status: 200, undo: { stage: "UNDONE", kept: NOTHING_KEPT } };
    expect(await Promise.all([undo(member, importId), undo(member, importId)])).toMatchObject([
      undone,
      undone,
    ]);
    await feed.readAll();
    expect(feed.copy.size).toBe(0);
    expect(filesOf(site, photos[0].id)).toEqual([]);

    expect(await importInto(member, zip)).toMatchObject({ added: 1, bagsAdded: 2, photosAdded: 1 });
    expect(await undo(member, importId)).toMatchObject(undone);
    expect(await member.titles()).toEqual(["Cup"]);
  });

  test("keeps what the member has edited or uses", async () => {
    const member = await diarist(site);
    const BEANS = [
      ...FILE.BEANS,
      ...["Used", "Edited", "Idle"].map((name) => record(name, { name })),
    ];
    const { importId } = await importInto(member, { ...FILE, BEANS });
    const { entries, bags } = await diaryOf(member);
    const idOf = (wanted: string) => bags.find(({ name }) => name === wanted).id;
    await member.entries.update(entries[0].id, { title: "Edited" });
    await member.entries.create({ title: "Own", bagId: idOf("Used") });
    await member.bags.update(idOf("Edited"), { finished: true });

    const { kept } = (await undo(member, importId)).undo;
    expect(kept).toEqual({ entries: 1, bags: 3, gear: 1, recipes: 0 });
    expect((await diaryOf(member)).entries).toMatchObject([
      { title: "Own", bag: { name: "Used" } },
      { title: "Edited", bag: { name: "Lot 1" }, grinder: { name: "Mill" } },
    ]);
  });

  test("restores what was amended, around later edits", async () => {
    const member = await earlyMember();
    const before = await diaryOf(member);
    const { importId } = await importInto(member, FILE);
    const [{ id, notes }] = (await diaryOf(member)).entries;
    await member.entries.update(id, { rating: 2, notes: `${notes}\nMine` });

    await undo(member, importId);
    const edits = { rating: 2, importedRating: null, notes: "Sweet\nMine" };
    expect(await diaryOf(member)).toEqual({
      ...before,
      entries: before.entries.with(0, { ...before.entries[0], ...edits }),
    });
    expect(await importInto(member, FILE)).toMatchObject({ updated: 3, bagsUpdated: 1 });
  });

  test("waits for a running import, which cannot be undone itself", async () => {
    const member = await diarist(site);
    const { importId } = await importInto(member, FILE);
    const running = await importInto(member, madeUpSheet(20_000), "?background");
    await expect.poll(async () => (await ask(member, `/${running.id}`)).done).toBeGreaterThan(0);

    expect(await undo(member, running.id)).toMatchObject({ status: 409, code: "CONFLICT" });
    expect(await undo(member, importId, "?background")).toMatchObject({
      status: 202,
      undo: { stage: "UNDOING" },
    });
    expect(await member.titles()).toHaveLength(3);
    await ask(member, `/${running.id}/cancel`, "POST");
    await expect.poll(() => member.titles()).toEqual([]);
  });

  test("is possible for 30 days, though the report goes after one", async () => {
    const member = await diarist(site);
    const [old, older] = [await importInto(member, FILE), await importInto(member, madeUpSheet(1))];
    const age =
      "UPDATE diary_imports SET alive_at = now() - $2::int * interval '1 day' WHERE id = $1";
    await site.sql(age, [old.importId, 29]);
    await site.sql(age, [older.importId, 31]);

    const { imports } = await ask(member, "");
    expect(imports).toMatchObject([{ id: old.importId, counts: { added: 3, gearAdded: 1 } }]);
    expect(imports[0].report).toBeUndefined();
    expect((await undo(member, older.importId)).status).toBe(404);
    expect((await undo(member, old.importId)).undo.kept).toEqual(NOTHING_KEPT);
  });
});
