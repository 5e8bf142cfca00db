import { expect, test } from "vitest";
import { RateShopDocument } from "#tests/operations/cafes.generated.ts";
import { PostCommentDocument } from "#tests/operations/comments.generated.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { commentsOf } from "#tests/support/community/comments.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();

const shopsOf = (city) => shopsByName(site.visitor(), city);
/** Runs `shops import` on the content, and gives its report. */
async function runImport(city, content, ...flags) {
  const args = ["shops", "import", site.writeFile(content), "--city", city, "--json", ...flags];
  const { code, stdout, stderr } = await site.command(args);
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

const counts = (added, updated, unchanged) => ({ added, updated, unchanged });

test("a dry run changes nothing, a real one does, and a second one does not", async () => {
  const file = overpassAnswer("london", [
    { name: "Fable Coffee" },
    { name: "Myth Buns", amenity: "restaurant" },
    { name: "Far Fiction", lat: 10 },
  ]);
  const report = await runImport("london", file, "--dry-run");
  expect(report).toMatchObject({
    ...counts(1, 0, 0),
    skipped: [{ row: 2 }, { row: 3 }],
  });
  expect(await shopsOf("london")).toEqual({});

  expect(await runImport("london", file)).toEqual(report);
  const shops = await shopsOf("london");
  expect(Object.keys(shops)).toEqual(["Fable Coffee"]);
  expect(await runImport("london", file)).toMatchObject(counts(0, 0, 1));
  expect(await shopsOf("london")).toEqual(shops);
});

test("a broken file gives one line and changes nothing", async () => {
  const text = JSON.stringify(overpassAnswer("melbourne", [{ name: "Whole" }, { name: "Half" }]));
  const file = site.writeFile(text.slice(0, -30));
  expect(await site.command(["shops", "import", file, "--city", "melbourne"])).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^beanbelt: .*JSON.*\n$/),
  });
  expect(await shopsOf("melbourne")).toEqual({});
});

test.each([
  {
    by: "its source's id",
    city: "tokyo",
    before: overpassAnswer("tokyo", [{ id: 7, name: "Kakuu" }]),
    after: overpassAnswer("tokyo", [
      { id: 8, name: "Newcomer" },
      { id: 7, name: "Renamed" },
    ]),
    name: "Renamed",
  },
  {
    by: "its name and place",
    city: "new-york",
    before: "name,lat,lon\nKakuu,40.7,-74\n",
    after: "name,lat,lon\nNewcomer,40.7,-74\nCafé Kakuu,40.7002,-74\n",
    name: "Café Kakuu",
  },
])(
  "a shop found by $by keeps its id, comments and ratings",
  async ({ city, before, after, name }) => {
    await site.importShops(city, before);
    const { id } = (await shopsOf(city)).Kakuu;
    const member = await site.member();
    await member.run(PostCommentDocument, { input: { shopId: id, text: "Still here" } });
    await member.run(RateShopDocument, { input: { shopId: id, stars: 4 } });

    expect(await runImport(city, after)).toMatchObject(counts(1, 1, 0));
    const shops = await shopsOf(city);
    expect(shops).toEqual({
      [name]: expect.objectContaining({ id, rating: 4 }),
      Newcomer: expect.objectContaining({ id: expect.any(String), rating: null }),
    });
    expect((await commentsOf(member, id)).texts).toEqual(["Still here"]);
    expect((await commentsOf(member, shops.Newcomer.id)).texts).toEqual([]);
  },
);

test("two branches with their own ids stay two, however close", async () => {
  const branch = (id) => ({ id, name: "Starbucks", lon: 114.16, lat: 22.28 });
  const run = (...ids) =>
    site.importShops("hong-kong", overpassAnswer("hong-kong", ids.map(branch)));
  expect(await run(1, 2)).toMatchObject(counts(2, 0, 0));
  expect(await run(3)).toMatchObject(counts(1, 0, 0));
});
