import sharp from "sharp";
import { expect, test } from "vitest";
import { DeleteAccountDocument } from "#tests/operations/accounts.generated.ts";
import { KitDocument } from "#tests/operations/brewing.generated.ts";
import { HideContentDocument } from "#tests/operations/moderation.generated.ts";
import {
  AnyRecipeDocument,
  CountBrewsDocument,
  RecipeBrewersDocument,
  SharedRecipeDocument,
  SharedRecipesDocument,
} from "#tests/operations/shared-recipes.generated.ts";
import { scriptOf } from "#tests/support/accounts/access-tokens.ts";
import { addressOf, invalid } from "#tests/support/client.ts";
import { exportOf, importInto, unzipped } from "#tests/support/diary/files.ts";
import { withDiary } from "#tests/support/diary/diary.ts";
import { MADE_UP_RECIPE, publish, share } from "#tests/support/community/shared-recipes.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();
const visitor = site.visitor();

async function join(name = "Ada Fictive") {
  const member = await site.member(name);
  return { ...member, ...withDiary(member) };
}

const [author, reader] = [await join(), await join("Bo Fictif")];
const read = (id, client = visitor) => client.run(AnyRecipeDocument, { id });
const previewOf = (id, headers = {}) =>
  visitor.request(`/api/recipes/${id}/preview.png`, { headers });
const hide = (id) => site.sql("UPDATE shared_recipes SET hidden_at = now() WHERE id = $1", [id]);
const withdraw = (id, member = author) => publish(member, id, { published: false });

async function namesOf(filter) {
  return (await visitor.run(SharedRecipesDocument, { filter })).nodes.map(({ name }) => name);
}

test("the public copy has nothing private, and no edit until it is published again", async () => {
  const { id } = await author.recipes.create({ ...MADE_UP_RECIPE, notes: "A secret" });
  await author.recipes.update(id, { doseGrams: 16 });
  expect(await read(id)).toBeNull();
  expect(await read(id, author)).toMatchObject({ publication: null });

  const own = await publish(author, id);
  expect(own.publication).toEqual({ isPublished: true, isHidden: false, hasChanges: false });
  const copy = await read(id);
  expect(copy).toMatchObject({
    doseGrams: 16,
    notes: null,
    revision: 1,
    language: "en",
    publication: null,
  });
  expect(copy).toMatchObject({ author: { fullName: "Ada Fictive" }, createdAt: copy.publishedAt });
  expect(copy.createdAt).not.toBe(own.createdAt);

  await author.recipes.update(id, { notes: "Another secret" });
  expect((await read(id, author)).publication.hasChanges).toBe(false);
  await author.recipes.update(id, { name: "Renamed" });
  expect(await read(id, author)).toMatchObject({
    name: "Renamed",
    publication: { hasChanges: true },
  });
  expect(await read(id, reader)).toEqual(copy);
  expect(await author.run(SharedRecipeDocument, { id })).toEqual(copy);
  const { headers } = await author.request(addressOf(AnyRecipeDocument, { id }));
  expect(headers.get("cache-control")).toBe("no-store");

  expect(await publish(author, id, { expectedRevision: 2 })).toMatchObject({ code: "CONFLICT" });
  await publish(author, id, { notes: " For you ", brewer: "Cone" });
  await withdraw(id);
  await publish(author, id, { brewer: null });
  expect(await read(id)).toEqual({ ...copy, name: "Renamed", notes: "For you" });
});

test("only its author publishes it, by a session, and only withdraws it while suspended", async () => {
  const member = await join();
  const id = await share(member);
  expect(await withdraw(id, reader)).toMatchObject({ code: "NOT_FOUND" });
  expect(await publish(member, "espresso")).toMatchObject({ code: "NOT_FOUND" });
  expect(await publish(member, id, { brewer: "x".repeat(61) })).toEqual(
    invalid("brewer", "TOO_LONG"),
  );
  const writer = await scriptOf(site, member, { scopes: ["DIARY_WRITE"] });
  expect(await publish(writer, id)).toMatchObject({ code: "FORBIDDEN" });
  expect(await read(id, writer)).toEqual(await read(id));

  await site.sql("UPDATE users SET suspension_reason = 'No' WHERE id = $1", [member.id]);
  expect(await publish(member, id)).toMatchObject({ code: "SUSPENDED" });
  expect((await withdraw(id, member)).publication.isPublished).toBe(false);
});

test.each([
  ["withdrawn", (id, member) => withdraw(id, member)],
  ["hidden and published again", (id, member) => hide(id).then(() => publish(member, id))],
  ["deleted", (id, member) => member.recipes.remove(id)],
  [
    "its author's, who is leaving",
    (_, { id }) => site.sql("UPDATE users SET leaving = true WHERE id = $1", [id]),
  ],
  [
    "erased with its author",
    (_, member) => member.run(DeleteAccountDocument, { input: { password: member.password } }),
  ],
])("once a recipe is %s, nothing shows it, and copies and entries are whole", async (_, remove) => {
  const [member, brewer] = [await join(), crypto.randomUUID()];
  const id = await share(member, { name: "Original" }, { brewer });
  const copyId = await share(reader, { originalId: id });
  const entry = await reader.entries.create({ title: "Cup", doseGrams: 15, recipeId: id });
  const etag = (await previewOf(id)).headers.get("etag");
  expect(await read(copyId)).toMatchObject({ original: { name: "Original" }, originalId: null });
  expect(await namesOf({ brewer })).toEqual(["Original"]);

  await remove(id, member);
  expect([await read(id), await visitor.run(SharedRecipeDocument, { id })]).toEqual([null, null]);
  expect(await visitor.run(SharedRecipesDocument, { filter: { brewer } })).toMatchObject({
    totalCount: 0,
    nodes: [],
  });
  expect(JSON.stringify(await visitor.run(RecipeBrewersDocument))).not.toContain(brewer);
  expect((await previewOf(id, { "if-none-match": etag })).status).toBe(404);
  expect(await reader.entries.create({ title: "Cup", recipeId: id })).toEqual(
    invalid("recipeId", "UNKNOWN_VALUE"),
  );

  expect(await read(copyId)).toMatchObject({ original: null, doseGrams: 15 });
  expect(await read(copyId, reader)).toMatchObject({ original: null, originalId: id });
  await reader.entries.update(entry.id, { rating: 4, recipeId: id });
  expect((await reader.brews())[0]).toMatchObject({ recipeId: id, doseGrams: 15, rating: 4 });
});

test("nobody else can publish under the id of a deleted recipe", async () => {
  const id = await share(author);
  await author.recipes.remove(id);
  await reader.recipes.create({ ...MADE_UP_RECIPE, id });
  expect(await publish(reader, id)).toMatchObject({ code: "CONFLICT" });
});

test("a hidden recipe stays hidden when it is deleted and made again at its address", async () => {
  const id = await share(author);
  await (await site.admin()).run(HideContentDocument, { input: { kind: "RECIPE", id } });
  await author.recipes.remove(id);
  await share(author, { id });
  expect((await read(id, author)).name).toBe(MADE_UP_RECIPE.name);
  expect(await read(id)).toBeNull();
});

test("a credit and an entry's shared recipe survive an export, and an undo leaves what was published", async () => {
  const [first, second] = [await join(), await join()];
  const id = await share(author, { name: "Original" });
  await first.recipes.create({ ...MADE_UP_RECIPE, originalId: id });
  await first.entries.create({ title: "Cup", recipeId: id });
  expect(await first.recipes.create({ ...MADE_UP_RECIPE, originalId: "\0" })).toEqual(
    invalid("originalId", "UNKNOWN_VALUE"),
  );

  const { importId } = await importInto(second, await exportOf(first));
  const [copy] = (await second.run(KitDocument)).recipes.nodes;
  expect(await second.brews()).toMatchObject([{ recipeId: id }]);
  await publish(second, copy.id, { notes: "For readers" });
  expect(await read(copy.id)).toMatchObject({ original: { name: "Original" } });

  const download = await second.request("/api/account/export");
  const files = await unzipped(Buffer.from(await download.arrayBuffer()));
  expect(JSON.parse(String(files["account.json"]))).toMatchObject({
    profile: { countsBrews: false },
    sharedRecipes: [{ id: copy.id, notes: "For readers", isWithdrawn: false }],
  });

  await second.request(`/api/diary/imports/${importId}/undo`, { method: "POST" });
  await expect.poll(second.brews).toEqual([]);
  expect(await read(copy.id)).toMatchObject({ notes: "For readers" });
});

test("recipes are found by method, brewer and words, a page at a time", async () => {
  await share(author, { name: "Crème du matin", methodId: "siphon" }, { brewer: "Globe X-3" });
  await share(
    author,
    { name: "朝のコーヒー", methodId: "siphon", notes: "secret" },
    { brewer: "globe x3" },
  );
  await share(
    author,
    { name: "Third", methodId: "siphon" },
    { brewer: "Globe X-3", notes: "Berries" },
  );
  await share(author, { name: "Stove", methodId: "moka-pot" }, { brewer: "Pot" });

  expect(await visitor.run(RecipeBrewersDocument, { methodId: "siphon" })).toEqual([
    { name: "Globe X-3", recipeCount: 3 },
  ]);
  expect(await namesOf({ brewer: "GLOBE X3", search: "creme" })).toEqual(["Crème du matin"]);
  expect(await namesOf({ search: "サイフォン 朝" })).toEqual(["朝のコーヒー"]);
  expect(await namesOf({ search: "berry" })).toEqual(["Third"]);
  expect(await namesOf({ search: "secret" })).toEqual([]);
  await expect(namesOf({ brewer: "\0" })).rejects.toThrow("INVALID_INPUT");

  const page = (after?) =>
    visitor.run(SharedRecipesDocument, { filter: { methodId: "siphon" }, first: 2, after });
  const first = await page();
  expect(first).toMatchObject({ totalCount: 3, nodes: [{ name: "Third" }, { language: "ja" }] });
  expect((await page(first.pageInfo.endCursor)).nodes).toMatchObject([{ name: "Crème du matin" }]);
});

test("brews count once a member, from three who chose to, and never the author", async () => {
  const id = await share(author);
  const [daily, copier, silent, last] = [await join(), await join(), await join(), await join()];
  const count = (member, counts = true) => member.run(CountBrewsDocument, { counts });
  const brew = (member, rating, recipeId = id) =>
    member.entries.create({ title: "Cup", rating, recipeId });
  const brews = async () => (await read(id)).brews;

  const copyId = await share(copier, { originalId: id });
  for (const member of [author, daily, copier, reader]) await count(member);
  for (const rating of [5, 5, 2]) await brew(daily, rating);
  await brew(copier, 3, copyId);
  await brew(reader, 1, copyId);
  await brew(author, 5);
  await brew(silent, null);
  await brew(last, 3);
  expect(await brews()).toBeNull();

  await count(silent);
  expect(await brews()).toEqual({ memberCount: 3, ratingCount: null, averageRating: null });
  await count(last);
  expect(await brews()).toEqual({ memberCount: 4, ratingCount: 3, averageRating: 3.3 });

  await site.sql(
    `WITH job AS (
       INSERT INTO diary_imports (id, user_id, stage, alive_at) VALUES ($1, $1, 'SAVING', now()) RETURNING id)
     UPDATE diary_entries SET import_id = job.id FROM job WHERE user_id = $1`,
    [last.id],
  );
  expect(await brews()).toMatchObject({ memberCount: 3 });
  await count(silent, false);
  expect(await brews()).toBeNull();
});

test("the preview is a PNG that follows the public copy, and is checked on each use", async () => {
  const id = await share(author);
  const response = await visitor.request((await read(id)).previewUrl);
  const image = await sharp(Buffer.from(await response.arrayBuffer())).metadata();
  expect(image).toMatchObject({ format: "png", width: 1200, height: 630 });
  expect(response.headers.get("cache-control")).toBe("public, no-cache");

  const known = { "if-none-match": response.headers.get("etag") };
  await author.recipes.update(id, { doseGrams: 20 });
  expect((await previewOf(id, known)).status).toBe(304);
  await publish(author, id);
  expect((await previewOf(id, known)).status).toBe(200);
});
