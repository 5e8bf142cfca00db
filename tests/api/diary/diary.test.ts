import { expect, test } from "vitest";
import {
  DeletePhotoDocument,
  EntryAndBagDocument,
  EntryTitlesDocument,
  InsightsDocument,
} from "#tests/operations/diary.generated.ts";
import { addCafe } from "#tests/support/cafes/cafes.ts";
import { importInto } from "#tests/support/diary/files.ts";
import { diarist, picture, withDiary } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();

test("a title is enough, and an empty text is null", async () => {
  const entry = await (await diarist(site)).entries.create({ title: " Cup ", notes: " " });
  expect(entry).toMatchObject({ title: "Cup", notes: null, ratio: null, flavorIds: [], bag: null });
  expect([entry.brewedAt, entry.updatedAt]).toEqual([entry.createdAt, entry.createdAt]);
});

test("in an update omitted keeps and null clears, and only a real edit counts", async () => {
  const { entries } = await diarist(site);
  const shopId = await addCafe(site);
  const recipe = { title: "Cup", doseGrams: 15.5, waterGrams: 248, flavorIds: ["rose", "lemon"] };
  const entry = await entries.create({ ...recipe, rating: 4, shopId });
  expect(entry).toMatchObject({ ratio: 16, flavorIds: ["lemon", "rose"], shop: { id: shopId } });
  expect(await entries.update(entry.id, recipe)).toEqual(entry);

  const edited = await entries.update(entry.id, { rating: null, notes: "Bright" });
  expect(edited).toEqual({ ...entry, rating: null, notes: "Bright", updatedAt: edited.updatedAt });
  expect(edited.updatedAt > entry.createdAt).toBe(true);
});

test("each bad field is named", async () => {
  const { entries } = await diarist(site);
  const { id } = await entries.create({ title: "Cup" });
  const bad = { title: null, notes: "a\0", rating: 6, methodId: "sock", tasteIds: ["odd"] };
  expect((await entries.update(id, bad)).issues).toEqual([
    { path: ["title"], code: "REQUIRED" },
    { path: ["notes"], code: "INVALID_CHARACTERS" },
    { path: ["rating"], code: "OUT_OF_RANGE" },
    { path: ["methodId"], code: "UNKNOWN_VALUE" },
    { path: ["tasteIds"], code: "UNKNOWN_VALUE" },
  ]);
  for (const link of [{ bagId: "\0" }, { shopId: "nowhere" }, { photoIds: ["\0"] }]) {
    expect((await entries.create({ title: "Cup", ...link })).code).toBe("INVALID_INPUT");
  }
});

test("a retried save makes one entry, keeps its edits, and undoes no later one", async () => {
  const { entries, titles } = await diarist(site);
  const save = (title) => entries.create({ title, idempotencyKey: "draft-1" });
  const saved = await Promise.all([save("First"), save("First"), save("First")]);
  expect(saved).toEqual(Array(3).fill(saved[0]));
  expect(await save("Second")).toMatchObject({ id: saved[0].id, brewedAt: saved[0].brewedAt });
  expect(await titles()).toEqual(["Second"]);

  await entries.update(saved[0].id, { title: "Third" });
  await save("Second");
  expect(await titles()).toEqual(["Third"]);
});

test("pages go by the time of brewing, and miss nothing among equal times", async () => {
  const { entries, run } = await diarist(site);
  for (const [title, day] of Object.entries({ b: 2, c: 2, d: 2, e: 3, a: 1 })) {
    await entries.create({ title, brewedAt: `2025-01-0${day}T08:00:00Z` });
  }
  let [seen, after] = ["", null];
  for (let page = 0; page < 3; page++) {
    const { diaryEntries } = await run(EntryTitlesDocument, { first: 2, after });
    seen += diaryEntries.nodes.map(({ title }) => title).join("");
    after = diaryEntries.pageInfo.endCursor;
  }
  expect(seen).toBe("edcba");
});

test("filters fold text, and take days in the member's zone", async () => {
  const { entries, bags, titles } = await diarist(site, "Asia/Tokyo");
  const bag = await bags.create({ name: "Lot 7", roaster: "Imaginary Roasters" });
  await entries.create({ title: "Café crème", rating: 5, brewedAt: "2025-03-01T15:00:00Z" });
  await entries.create({
    title: "モカ",
    methodId: "moka-pot",
    flavorIds: ["blueberry"],
    bagId: bag.id,
    rating: 2,
    brewedAt: "2025-03-01T14:59:59Z",
  });

  for (const filter of [{ search: "CREME cafe" }, { minRating: 3 }, { from: "2025-03-02" }]) {
    expect(await titles(filter)).toEqual(["Café crème"]);
  }
  for (const filter of [
    { search: "もか imaginary myrtille" },
    { methodId: "moka-pot" },
    { bagId: bag.id },
    { maxRating: 2 },
    { to: "2025-03-01" },
  ]) {
    expect(await titles(filter)).toEqual(["モカ"]);
  }
  expect(await titles({ bagId: "\0" })).toEqual([]);
});

test("a bag counts its days and grams, and its entries outlive it", async () => {
  const timeZone = "Pacific/Kiritimati";
  const { entries, bags, titles } = await diarist(site, timeZone);
  const roastDate = new Date().toLocaleDateString("sv", { timeZone });
  const bag = await bags.create({ name: "Lot 7", origin: "肯亞", roastDate, gramsBought: 250 });
  expect(bag).toMatchObject({ originId: "kenya", roastDate, daysSinceRoast: 0, gramsLeft: 250 });

  await entries.create({ title: "Cup", bagId: bag.id, doseGrams: 18.2 });
  expect(await bags.update(bag.id, { finished: true })).toEqual({
    ...bag,
    finished: true,
    gramsLeft: 231.8,
    entryCount: 1,
  });
  expect(await bags.remove(bag.id)).toEqual({ id: bag.id });
  expect(await titles()).toEqual(["Cup"]);
});

test("insights come from the member's own numbers", async () => {
  const { entries, bags, run } = await diarist(site, "Asia/Tokyo");
  const bag = await bags.create({ name: "Lot 7" });
  const brew = { methodId: "aeropress", celsius: 85, flavorIds: ["jasmine"], bagId: bag.id };
  await entries.create({ ...brew, title: "Old", rating: 5, brewedAt: "2019-12-31T14:00:00Z" });
  await entries.create({ ...brew, title: "Best", rating: 5, brewedAt: "2021-12-31T15:00:00.123Z" });
  await entries.create({ ...brew, title: "Latest", rating: 4, tasteIds: ["sour"] });

  const { diaryInsights } = await run(InsightsDocument);
  expect(diaryInsights.timeline.periods.slice(0, 4)).toEqual([
    { start: "2019-01-01", count: 1, averageRating: 5 },
    { start: "2020-01-01", count: 0, averageRating: null },
    { start: "2021-01-01", count: 0, averageRating: null },
    { start: "2022-01-01", count: 1, averageRating: 5 },
  ]);
  expect(diaryInsights.tasteProfile.categories).toContainEqual({ categoryId: "floral", count: 3 });
  expect(diaryInsights).toMatchObject({
    bestByMethod: [{ count: 3, entry: { title: "Best" } }],
    bestByBag: [{ count: 3, entry: { title: "Best" } }],
    recommendations: {
      origin: { coffeeId: "ethiopia", reasons: [{ flavorId: "jasmine", likedCount: 3 }] },
      varietal: { coffeeId: "geisha" },
    },
    nextBrew: {
      remedy: { adjustmentId: "hotter-water", change: { quantity: "CELSIUS", from: 85, to: 88 } },
    },
  });
});

test("the best of imported recipes has the highest original score", async () => {
  const member = await diarist(site);
  const rows = "2024-01-01,Better,V60,15,89/100\n2024-01-02,Later,V60,15,70/100\n";
  await importInto(member, `Date,Title,Method,Dose,Rating\n${rows}`);
  const { diaryInsights } = await member.run(InsightsDocument);
  expect(diaryInsights.bestByMethod).toEqual([{ count: 2, entry: { title: "Better" } }]);
});

test("nothing gives one member anything of another's", async () => {
  const [owner, other] = [await diarist(site), await diarist(site)];
  const photo = await owner.upload(await picture().jpeg().toBuffer());
  const bag = await owner.bags.create({ name: "Secret" });
  const secret = { title: "Secret", methodId: "siphon", tasteIds: ["sour"], idempotencyKey: "k" };
  const entry = await owner.entries.create({ ...secret, rating: 5, doseGrams: 20, bagId: bag.id });

  expect(await other.run(EntryAndBagDocument, { entryId: entry.id, bagId: bag.id })).toEqual({
    diaryEntry: null,
    bag: null,
    diaryEntries: { totalCount: 0 },
    bags: { totalCount: 0 },
  });
  expect((await other.quota()).usedBytes).toBe(0);
  expect((await other.run(InsightsDocument)).diaryInsights).toMatchObject({
    entryCount: 0,
    timeline: { entriesNeeded: 3, periods: [] },
    bestByMethod: [],
    bestByBag: [],
    tasteProfile: { entriesNeeded: 3 },
    recommendations: { entriesNeeded: 3, origin: null },
    nextBrew: { entriesNeeded: 1, remedy: null },
  });
  expect(await other.titles({ bagId: bag.id, search: "secret" })).toEqual([]);

  const visitor = withDiary(site.visitor());
  for (const [client, code] of [
    [other, "NOT_FOUND"],
    [visitor, "UNAUTHENTICATED"],
  ] as const) {
    const results = [
      await client.entries.update(entry.id, { title: "Mine" }),
      await client.entries.remove(entry.id),
      await client.bags.update(bag.id, { name: "Mine" }),
      await client.bags.remove(bag.id),
      await client.run(DeletePhotoDocument, { id: photo.id }),
    ];
    expect(results.map((result) => result.code)).toEqual(Array(5).fill(code));
    for (const url of [photo.url, photo.thumbnailUrl]) {
      expect((await client.request(url)).status).toBe(404);
    }
  }
  for (const link of [{ bagId: bag.id }, { photoIds: [photo.id] }]) {
    expect((await other.entries.create({ title: "Mine", ...link })).code).toBe("INVALID_INPUT");
  }
  expect((await other.entries.create({ title: "Mine", idempotencyKey: "k" })).id).not.toBe(
    entry.id,
  );
  expect(await owner.entries.update(entry.id, {})).toEqual(entry);
});
