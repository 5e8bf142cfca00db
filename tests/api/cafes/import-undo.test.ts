import { expect, test } from "vitest";
import { CloseShopDocument } from "#tests/operations/admin.generated.ts";
import { AnswerShopDocument } from "#tests/operations/answers.generated.ts";
import {
  RateShopDocument,
  ReportShopDocument,
  SaveShopDocument,
} from "#tests/operations/cafes.generated.ts";
import {
  ShopImportsDocument,
  ShopSourcesDocument,
  UndoShopImportDocument,
} from "#tests/operations/shop-imports.generated.ts";
import { comment, latestLog } from "#tests/support/accounts/admin.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { withDiary } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";
import { follow } from "#tests/support/cafes/shop-changes.ts";

const site = await sharedSite();
const admin = await site.admin();

const undo = (id: string) => admin.run(UndoShopImportDocument, { id });
const read = (id: string) => site.visitor().run(ShopSourcesDocument, { id });
const shopsOf = (cityId: string) => shopsByName(site.visitor(), cityId);
const linksOf = (cityId: string) =>
  site.sql("SELECT * FROM shop_links WHERE city_id = $1 ORDER BY source_id", [cityId]);

test("undoing an import leaves the city as it was, tells the feed, and lets the file be imported afresh", async () => {
  await site.importShops(
    "paris",
    overpassAnswer("paris", [{ name: "Fictif", lat: 48.86, lon: 2.35 }]),
  );
  const { id } = (await shopsOf("paris")).Fictif;
  const state = async () => [await shopsOf("paris"), await read(id), await linksOf("paris")];
  const before = await state();
  const file = "id,name,lat,lon,hours\nA1,Le Fictif,48.8601,2.35,Mon 8am-6pm\nB2,Égaré,48.87,2.35,";
  const { importId } = await site.importShops("paris", file);
  const added = (await shopsOf("paris")).Égaré;
  const changes = follow(site.visitor(), { cityId: "paris" });
  await changes();

  const undoing = await undo(importId);
  expect(undoing).toMatchObject({ removed: 1, restored: 1, kept: 0 });
  expect(await state()).toEqual(before);
  expect(await read(added.id)).toBeNull();
  expect(Object.fromEntries((await changes()).map(({ shopId, kind }) => [shopId, kind]))).toEqual({
    [id]: "UPDATED",
    [added.id]: "CLOSED",
  });

  expect(await site.importShops("paris", file)).toMatchObject({ added: 1, updated: 1 });
  expect(await undo(importId)).toEqual(undoing);
  expect(await shopsOf("paris")).toHaveProperty("Égaré");
  expect(await latestLog(admin, 2)).toMatchObject([
    { kind: "SHOP_IMPORT_UNDONE" },
    { kind: "ADMIN_GRANTED" },
  ]);
  expect((await admin.run(ShopImportsDocument)).admin.shopImports).toMatchObject([
    { undoing: null },
    { id: importId, cityId: "paris", added: 1, updated: 1, undoing: { removed: 1 } },
    { undoing: null },
  ]);
});

test("a café that has been used since stays", async () => {
  const member = await site.member();
  const uses = {
    Commented: (shopId) => comment(member, shopId, "Still here"),
    Rated: (shopId) => member.run(RateShopDocument, { input: { shopId, stars: 4 } }),
    Saved: (shopId) => member.run(SaveShopDocument, { input: { shopId, saved: true } }),
    Reported: (shopId) => member.run(ReportShopDocument, { input: { shopId, kind: "CLOSURE" } }),
    Answered: (shopId) => member.run(AnswerShopDocument, { input: { shopId, present: ["WIFI"] } }),
    Visited: (shopId) => withDiary(member).entries.create({ title: "Cup", shopId }),
    Edited: (id) => admin.run(CloseShopDocument, { id }),
  };
  const cafes = [...Object.keys(uses), "Unused"].map((name) => ({ name }));
  const { importId } = await site.importShops("london", overpassAnswer("london", cafes));
  const shops = await shopsOf("london");
  for (const [name, use] of Object.entries(uses)) await use(shops[name].id);

  const { keptShops, ...counts } = await undo(importId);
  expect(counts).toMatchObject({ removed: 1, kept: 7 });
  expect(keptShops.map(({ name }) => name).sort()).toEqual(Object.keys(uses).sort());
});

test("undoing looks in every table that can hold on to a shop", async () => {
  const tables = await site.sql(`SELECT conrelid::regclass::text AS name FROM pg_constraint
    WHERE confrelid = 'shops'::regclass AND confdeltype = 'r' ORDER BY 1`);
  expect(tables.map(({ name }) => name).join(" ")).toBe(
    "comments diary_entries photos shop_answers shop_list_items shop_ratings shop_reports shop_suggestions shops",
  );
});

test("a value that has changed again stays, until that import is undone too", async () => {
  const run = (hours, website) =>
    site.importShops("tokyo", `name,lat,lon,hours,website\nKakuu,35.68,139.76,${hours},${website}`);
  await run("24/7", "https://a.example/");
  const { id } = (await shopsOf("tokyo")).Kakuu;
  const [second, third] = [
    await run("Mo 08:00-09:00", "https://b.example/"),
    await run("", "https://c.example/"),
  ];
  await undo(second.importId);
  expect(await read(id)).toMatchObject({ openingHours: "24/7", website: "https://c.example/" });
  await undo(third.importId);
  expect(await read(id)).toMatchObject({ website: "https://a.example/" });
});

test("commands list imports and undo one, for 30 days", async () => {
  const { importId } = await site.importShops(
    "melbourne",
    overpassAnswer("melbourne", [{ name: "Wombat" }]),
  );
  expect((await site.command(["shops", "imports"])).stdout).toMatch(
    new RegExp(`^${importId} .* melbourne +1 added, 0 updated, 0 unchanged\n`),
  );
  expect((await site.command(["shops", "undo", importId])).stdout).toBe(
    `Import ${importId} is undone: 1 removed, 0 restored, 0 kept.\n`,
  );
  expect(await shopsOf("melbourne")).toEqual({});

  await site.sql("UPDATE shop_imports SET created_at = now() - interval '31 days' WHERE id = $1", [
    importId,
  ]);
  for (const id of [importId, "\0"]) expect(await undo(id)).toMatchObject({ code: "NOT_FOUND" });
});
