import { expect, test } from "vitest";
import { insertList, insertSharedRecipe } from "#tests/support/community/published.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();
const visitor = site.visitor();

async function listedIn(path: string) {
  const xml = await (await visitor.request(path)).text();
  return [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => url.replace(site.url, ""));
}

const membersPages = async () =>
  (await listedIn("/sitemap.xml")).filter((path) => /^\/(member|recipe|list)\//.test(path));

test("it lists what is public, and loses each page the moment that it is not", async () => {
  const { id } = await site.member();
  await insertList(site, id, "PRIVATE");
  await insertList(site, id, "LINK");
  expect(await membersPages()).toEqual([]);

  await site.sql("UPDATE users SET is_public = true");
  const [member, recipe, list] = [
    `/member/${id}`,
    `/recipe/${await insertSharedRecipe(site, id)}`,
    `/list/${await insertList(site, id, "PUBLIC")}`,
  ];
  for (const [table, change, undoing, left] of [
    ["users", "is_public = false", "is_public = true", [recipe, list]],
    ["users", "profile_hidden_at = now()", "profile_hidden_at = NULL", [recipe, list]],
    ["shared_recipes", "is_withdrawn = true", "is_withdrawn = false", [member, list]],
    ["shared_recipes", "hidden_at = now()", "hidden_at = NULL", [member, list]],
    ["shop_lists", "hidden_at = now()", "hidden_at = NULL", [member, recipe]],
    ["users", "leaving = true", "leaving = false", []],
  ]) {
    expect(await membersPages()).toEqual([member, recipe, list]);
    await site.sql(`UPDATE ${table} SET ${change}`);
    expect(await membersPages(), change).toEqual(left);
    await site.sql(`UPDATE ${table} SET ${undoing}`);
  }
});

test("with many members it is an index, whose files have each of them once", async () => {
  await site.sql("DELETE FROM users");
  await site.sql(`INSERT INTO users (id, email, is_public)
    SELECT md5(n::text)::uuid, n || '@example.com', true FROM generate_series(1, 10001) n`);
  const [pages, ...files] = await listedIn("/sitemap.xml");
  expect([pages, ...files]).toEqual(
    ["pages", "members-1", "members-2"].map((name) => `/sitemaps/${name}.xml`),
  );
  const members = (await Promise.all(files.map(listedIn))).flat();
  expect([members.length, new Set(members).size]).toEqual([10_001, 10_001]);

  await site.sql("UPDATE users SET is_public = false WHERE email = '1@example.com'");
  expect((await visitor.request(files[1])).status).toBe(404);
});
