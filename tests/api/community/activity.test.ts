import { expect, test } from "vitest";
import { ViewerIdDocument } from "#tests/operations/accounts.generated.ts";
import {
  ActivityIdsDocument,
  MemberActivityIdsDocument,
} from "#tests/operations/activity.generated.ts";
import { ApproveSuggestionDocument } from "#tests/operations/admin.generated.ts";
import { AddShopPhotoDocument } from "#tests/operations/answers.generated.ts";
import { SetPublicDocument } from "#tests/operations/profiles.generated.ts";
import { comment, suggest } from "#tests/support/accounts/admin.ts";
import { newCafe } from "#tests/support/cafes/cafes.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";
import { listsOf } from "#tests/support/community/lists.ts";
import { share } from "#tests/support/community/shared-recipes.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();
const [ada, bo, visitor] = [await site.member("Ada"), await site.member("Bo"), site.visitor()];
const { id: shopId } = await newCafe(site);

const idsOf = ({ nodes }) => nodes.map((node) => Object.values(node).find(Boolean).id);
const feed = async (variables = {}) => idsOf(await visitor.run(ActivityIdsDocument, variables));

const communityPage = async () => (await visitor.request("/community")).text();
const pageOfNewSite = await communityPage();

// The list is made first and published last.
const { id: list } = await listsOf(ada).make({ name: "雨の日のカフェ" }, [[shopId]]);
const english = await comment(ada, shopId, "Is there wifi?");
const { id: photo } = await withDiary(bo).upload(await picture().jpeg().toBuffer());
await bo.run(AddShopPhotoDocument, { input: { shopId, photoId: photo } });
const recipe = await share(ada);
const japanese = await comment(bo, shopId, "静かで落ち着きます");
await listsOf(ada).update(list, { visibility: "PUBLIC" });
await listsOf(bo).create({ name: "Empty", visibility: "PUBLIC" });
const ALL = [list, japanese, recipe, photo, english];

test("the feed has every kind in the order of publishing, and is narrowed by kind, city and language", async () => {
  expect(await feed()).toEqual(ALL);
  expect(await feed({ kind: "COMMENT" })).toEqual([japanese, english]);
  expect(await feed({ cityId: "paris" })).toEqual([list, japanese, photo, english]);
  expect(await feed({ cityId: "tokyo" })).toEqual([]);
  expect(await feed({ language: "JA" })).toEqual([list, japanese, photo]);
  await expect(feed({ cityId: "atlantis" })).rejects.toThrow("NOT_FOUND");
});

test("the page offers things to do until there is something to show", async () => {
  expect(pageOfNewSite).toMatch(/<h2[^>]*>Be the first</);
  expect(await communityPage()).toMatch(/<h2[^>]*>What is new<.*Is there wifi\?/s);
});

test("a list leaves a city's feed with its last café there", async () => {
  await listsOf(ada).add(list, shopId, false);
  expect(await feed({ cityId: "paris" })).toEqual([japanese, photo, english]);
  await listsOf(ada).add(list, shopId);
  expect(await feed({ kind: "LIST", cityId: "paris" })).toEqual([list]);
});

test("a member's page has what is theirs, and the cafés that they added", async () => {
  const { id } = await ada.run(ViewerIdDocument);
  await ada.run(SetPublicDocument, { isPublic: true });
  await suggest(ada, { name: "Still waiting" });
  const { id: approved } = await suggest(ada, { name: "Approved" });
  await (await site.admin()).run(ApproveSuggestionDocument, { input: { id: approved } });
  const [{ shop_id }] = await site.sql("SELECT shop_id FROM shop_suggestions WHERE id = $1", [
    approved,
  ]);

  const { activity, addedShops } = await visitor.run(MemberActivityIdsDocument, { id });
  expect(idsOf(activity)).toEqual([list, recipe, english]);
  expect(addedShops.nodes).toEqual([{ id: shop_id }]);
});

test("pages of any size give each thing once, though all share an instant", async () => {
  await site.sql(`DO $$ BEGIN
    UPDATE comments SET created_at = now(); UPDATE photos SET created_at = now();
    UPDATE shared_recipes SET created_at = now(); UPDATE shop_lists SET published_at = now();
  END $$`);
  for (const first of [1, 2, 5]) {
    const [seen, cursor] = [[], { hasNextPage: true, endCursor: null }];
    while (cursor.hasNextPage) {
      const page = await visitor.run(ActivityIdsDocument, { first, after: cursor.endCursor });
      expect(page.nodes).not.toEqual([]);
      seen.push(...idsOf(page));
      Object.assign(cursor, page.pageInfo);
    }
    expect(seen).toEqual(ALL.toSorted().reverse());
  }
});
