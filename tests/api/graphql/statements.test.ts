import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { ViewerIdDocument } from "#tests/operations/accounts.generated.ts";
import { DiaryPageDocument } from "#tests/operations/bench.generated.ts";
import { RateShopDocument } from "#tests/operations/cafes.generated.ts";
import { ListItemsPageDocument } from "#tests/operations/lists.generated.ts";
import { SharedRecipesDocument } from "#tests/operations/shared-recipes.generated.ts";
import { NotificationsPageDocument } from "#tests/operations/notifications.generated.ts";
import {
  ActivityPageDocument,
  BagsPageDocument,
  CommentsPageDocument,
  DiaryChangesPageDocument,
  DiaryEntriesPageDocument,
  MemberActivityPageDocument,
  MembersPageDocument,
  OwnCommentsPageDocument,
  ReportedCommentsPageDocument,
  ReportedContentPageDocument,
  SavedShopsPageDocument,
  ShopChangesPageDocument,
  ShopReportsPageDocument,
  ShopsPageDocument,
  ThreadsPageDocument,
} from "#tests/operations/statements.generated.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const ROWS = 100;

/** Each row refers to a shop, a bag and an author of its own, so that no two share a look-up. */
const FILL = `
  CREATE TEMP TABLE numbered ON COMMIT DROP AS
    SELECT id, city_id, row_number() OVER (ORDER BY id) AS n, (SELECT id FROM users) AS me FROM shops;
  INSERT INTO users (id, email) SELECT id, n || '@example.com' FROM numbered;
  INSERT INTO comments (id, shop_id, city_id, author_id, text, language)
    SELECT id, id, city_id, id, 'Here', 'en' FROM numbered;
  INSERT INTO comments (id, shop_id, city_id, author_id, text, language, created_at)
    SELECT md5('own' || id)::uuid, id, city_id, me, 'Mine', 'en', '2019-01-01' FROM numbered;
  INSERT INTO comments (id, shop_id, city_id, author_id, text, language, created_at)
    SELECT md5(id)::uuid, (SELECT min(id) FROM numbered), city_id, id, 'There', 'en', '2020-01-01'
    FROM numbered;
  INSERT INTO reports (id, comment_id, user_id, version) SELECT id, id, me, '' FROM numbered;
  INSERT INTO notifications (id, user_id, kind, comment_id) SELECT id, me, 'REPLY', id FROM numbered;
  INSERT INTO shop_reports (id, shop_id, user_id, kind) SELECT id, id, id, 'CLOSURE' FROM numbered;
  INSERT INTO shop_lists (id, user_id, is_saved, name, language)
    SELECT id, me, n = 1, 'List', 'en' FROM numbered;
  INSERT INTO shop_list_items (id, list_id, shop_id, position)
    SELECT id, (SELECT min(id) FROM numbered), id, -n FROM numbered;
  INSERT INTO shop_lists (id, user_id, name, language, visibility, published_at, city_ids)
    SELECT md5(id)::uuid, id, 'Walk', 'en', 'PUBLIC', now(), ARRAY[city_id] FROM numbered;
  INSERT INTO shop_list_items (id, list_id, shop_id, position)
    SELECT md5(id)::uuid, md5(id)::uuid, id, 0 FROM numbered;
  INSERT INTO photos (id, user_id, shop_id, city_id, width, height, bytes)
    SELECT md5(id)::uuid, id, id, city_id, 1, 1, 1 FROM numbered;
  UPDATE users SET is_public = true;
  INSERT INTO bags (id, user_id, name, roast_date) SELECT id, me, 'Lot', '2020-01-01' FROM numbered;
  INSERT INTO diary_entries (id, user_id, title, search_text, brewed_at, bag_id, shop_id)
    SELECT id, me, 'Cup', 'cup', now(), id, id FROM numbered;
  INSERT INTO photos (id, user_id, entry_id, width, height, bytes)
    SELECT id, me, id, 1, 1, 1 FROM numbered;
  INSERT INTO recipes (id, user_id, name, method_id, dose_grams, steps)
    SELECT id, id, 'Mine', 'other', 15, '[{"title": "Pour"}]' FROM numbered;
  INSERT INTO shared_recipes (id, user_id, name, method_id, dose_grams, steps, language, original_id)
    SELECT id, id, 'Ours', 'other', 15, '[{"title": "Pour"}]', 'en', id FROM numbered`;

const site = await sharedSite();
const cafes = Array.from({ length: ROWS }, (_, n) => ({
  name: `Café ${n}`,
  lon: 2.3 + n / 1000,
}));
await site.importShops("paris", overpassAnswer("paris", cafes));
const admin = await site.admin();
await site.sql(`DO $$ BEGIN ${FILL}; END $$`);
const { id: memberId } = await admin.run(ViewerIdDocument);
const [shopId] = Object.values(await shopsByName(admin, "paris"))
  .map(({ id }) => id)
  .sort();
await site.importShops("tokyo", overpassAnswer("tokyo", [{ id: ROWS + 1, name: "On no page" }]));
const { id: outsiderId } = (await shopsByName(admin, "tokyo"))["On no page"];

/** What the server logs between this request and the next. */
async function run(document, variables: object) {
  const [start, end] = [randomUUID(), randomUUID()];
  await admin.request(`/healthz?${start}`);
  const data = await admin.run(document, variables);
  await admin.request(`/healthz?${end}`);

  const indexOf = (mark) => site.log().findIndex(({ req }) => req?.url.endsWith(mark));
  await expect.poll(() => indexOf(end)).toBeGreaterThan(0);
  const lines = site.log().slice(indexOf(start), indexOf(end));
  return { data, statements: lines.filter(({ sql }) => sql).length };
}

/** The least of several runs, since a background job's statements may fall into one. */
async function cost(document, first: number, kind?: string) {
  const runs = [];
  for (let n = 0; n < 3; n++) {
    // A rating leaves no shop in memory but the one that is rated.
    await admin.run(RateShopDocument, { input: { shopId: outsiderId, stars: 3 } });
    runs.push(await run(document, { first, kind, shopId, memberId }));
  }
  const rows = JSON.stringify(runs[0].data).match(/"row":/g).length;
  return { rows, statements: Math.min(...runs.map(({ statements }) => statements)) };
}

test.each([
  ["shops", ShopsPageDocument],
  ["shop changes", ShopChangesPageDocument],
  ["comments", CommentsPageDocument],
  ["threads", ThreadsPageDocument],
  ["own comments", OwnCommentsPageDocument],
  ["saved shops", SavedShopsPageDocument],
  ["a list's shops", ListItemsPageDocument],
  ["shared recipes", SharedRecipesDocument],
  ["new comments", ActivityPageDocument, "COMMENT"],
  ["new photos", ActivityPageDocument, "PHOTO"],
  ["new recipes", ActivityPageDocument, "RECIPE"],
  ["new lists", ActivityPageDocument, "LIST"],
  ["a member's activity", MemberActivityPageDocument],
  ["notifications", NotificationsPageDocument],
  ["bags", BagsPageDocument],
  ["diary changes", DiaryChangesPageDocument],
  ["diary entries", DiaryEntriesPageDocument],
  ["members", MembersPageDocument],
  ["reported content", ReportedContentPageDocument],
  ["reported comments", ReportedCommentsPageDocument],
  ["shop reports", ShopReportsPageDocument],
])("a page of %s takes as many statements for 100 rows as for one", async (_, document, kind) => {
  const one = await cost(document, 1, kind);
  expect(one.rows).toBe(1);
  expect(one.statements).toBeGreaterThan(1);
  expect(await cost(document, ROWS, kind)).toEqual({ rows: ROWS, statements: one.statements });
});

test("a diary page takes one statement besides the session's, once its shops are in memory", async () => {
  async function fewest(document) {
    const runs = [];
    for (let n = 0; n < 4; n++) runs.push(await run(document, {}));
    return runs.sort((one, other) => one.statements - other.statements)[0];
  }

  const { data, statements } = await fewest(DiaryPageDocument);
  expect(data.diaryEntries.totalCount).toBe(ROWS);
  expect(data.diaryEntries.nodes[0]).toMatchObject({
    bag: { name: "Lot" },
    photos: [{ width: 1 }],
  });
  expect(statements).toBe((await fewest(ViewerIdDocument)).statements + 1);
});
