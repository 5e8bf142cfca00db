import { execFile, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { buildClientSchema, getIntrospectionQuery, isSpecifiedScalarType, parse } from "graphql";
import { auditServer } from "graphql-http";
import { describe, expect, test } from "vitest";
import { EXAMPLES } from "#server/graphql/examples.ts";
import { CloseShopDocument, ReopenShopDocument } from "#tests/operations/admin.generated.ts";
import { RateShopDocument, ShopDistancesDocument } from "#tests/operations/cafes.generated.ts";
import { PostCommentDocument } from "#tests/operations/comments.generated.ts";
import { CreateDiaryEntryDocument } from "#tests/operations/diary.generated.ts";
import { scriptOf } from "#tests/support/accounts/access-tokens.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { unzipped } from "#tests/support/diary/files.ts";
import { picture } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const MANUAL = readFileSync(new URL("../../../docs/integrators/api.md", import.meta.url), "utf8");
const LOUVRE = { longitude: 2.3376, latitude: 48.8606 };

const site = await sharedSite();
// A hundredth of a degree of latitude is 1,112 m.
const north = (name, steps) => ({
  name,
  lon: LOUVRE.longitude,
  lat: LOUVRE.latitude + steps / 100,
});
const paris = [north("Zéro Fictif", 0), north("Café Imaginaire", 1), north("Bar Lointain", 3)];
await site.importShops("paris", overpassAnswer("paris", paris));
const hongKong = [
  {
    id: 11,
    name: "虛構咖啡室",
    "name:en": "Imaginary Beans",
    opening_hours: "Mo-Fr 08:00-18:00",
  },
  { id: 12, name: "Starbucks Coffee Fictional Plaza", outdoor_seating: "yes" },
];
await site.importShops("hong-kong", overpassAnswer("hong-kong", hongKong));
const shopId = (await shopsByName(site.visitor(), "paris"))["Zéro Fictif"].id;

test("every audit of GraphQL over HTTP passes", async () => {
  const results = await auditServer({ url: `${site.url}/graphql` });
  expect(results.length).toBeGreaterThan(50);
  const failures = results.flatMap((one) =>
    one.status === "ok" ? [] : `${one.name}: ${one.reason}`,
  );
  expect(failures).toEqual([]);
});

test("everything in the schema has a description", async () => {
  const schema = buildClientSchema((await site.visitor().sendText(getIntrospectionQuery())).data);
  const partsOf = (item) => [
    ...Object.values(item.getFields?.() ?? {}),
    ...(item.getValues?.() ?? []),
    ...(item.args ?? []),
  ];
  const undescribed = (item, path = item.name) => [
    ...(item.description?.trim() ? [] : [path]),
    ...partsOf(item).flatMap((part) => undescribed(part, `${path}.${part.name}`)),
  ];
  const ours = Object.values(schema.getTypeMap()).filter(
    (type) => !type.name.startsWith("__") && !isSpecifiedScalarType(type),
  );
  expect(ours.flatMap((type) => undescribed(type))).toEqual([]);
});

describe("the examples", () => {
  const example = (name) => EXAMPLES.find((text) => new RegExp(`^\\w+ ${name}\\b`, "m").test(text));

  test("are the same in the manual as in GraphiQL", () => {
    const blocks = [...MANUAL.matchAll(/```graphql\n(.*?)\n```/gs)].map(([, text]) => text);
    expect(blocks).toEqual(EXAMPLES);
  });

  test("all run without an error for a visitor", async () => {
    for (const text of EXAMPLES.filter((text) => !/^subscription/m.test(text))) {
      expect((await site.visitor().sendText(text, { shopId })).errors).toBeUndefined();
    }
  });

  test("give what they promise", async () => {
    const member = await site.member();
    async function run(name, client = member) {
      const { data, errors } = await client.sendText(example(name), { shopId });
      expect(errors).toBeUndefined();
      return data;
    }
    await member.run(CreateDiaryEntryDocument, { input: { title: "A made-up cup", rating: 4 } });

    expect((await run("Cities")).cities[1]).toMatchObject({ id: "tokyo", japanese: "東京" });
    expect((await run("Nearby")).shops.totalCount).toBe(2);
    expect((await run("Search")).shops.nodes[0].typical).toContain("RATING");
    expect((await run("Origins")).origins.map(({ country }) => country)).toContain("Éthiopie");
    expect((await run("FivePours")).recipe.steps.at(-2).toGrams).toBe(300);
    expect((await run("MyDiary")).viewer.diaryEntries.nodes).toEqual([
      { title: "A made-up cup", rating: 4 },
    ]);
    expect((await run("Changes")).shopChanges.nodes).toHaveLength(3);
    const script = await scriptOf(site, member);
    const logged = await run("LogBrew", script);
    expect(logged.createDiaryEntry.ratio).toBeCloseTo(16.7, 1);
    expect(await run("LogBrew", script)).toEqual(logged);
    expect((await run("MyDiary", script)).viewer.diaryEntries.nodes).toHaveLength(2);
    expect((await run("SaveShop")).saveShop).toEqual({ saved: true });
    expect((await run("SaveShop", site.visitor())).saveShop.code).toBe("UNAUTHENTICATED");

    const { events, close } = await site
      .visitor()
      .subscribe(parse(example("LiveComments")), { shopId });
    await expect.poll(() => events).toEqual([{ commentEvents: { __typename: "Listening" } }]);
    await member.run(PostCommentDocument, { input: { shopId, text: "Heard" } });
    await expect.poll(() => events[1]?.commentEvents.text).toBe("Heard");
    close();
  });
});

describe("the manual's programs", () => {
  const programsIn = (language) =>
    [...MANUAL.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, "gs"))].map(([, text]) =>
      text.replaceAll("http://127.0.0.1:4000", site.url),
    );
  const hasRecentCurl = spawnSync("curl", ["--json", "{}", "--version"]).status === 0;

  test.runIf(hasRecentCurl)("run in a shell", async () => {
    const member = await site.member();
    const { secret } = await scriptOf(site, member);
    site.writeFile(await picture().jpeg().toBuffer(), "cup.jpg");
    const commands = programsIn("sh")
      .join("\n")
      .replace("you@example.com", member.email)
      .replace("…", member.password);
    const { stdout } = await promisify(execFile)("sh", ["-ec", commands], {
      cwd: site.storage.folder,
      env: { PATH: process.env.PATH, TOKEN: secret },
    });

    expect(stdout).not.toMatch(/"errors"|"code"/);
    for (const text of ["Hong Kong", "From a script", "thumbnailUrl", member.email]) {
      expect(stdout).toContain(text);
    }
    const saved = (name) => readFileSync(join(site.storage.folder, name));
    expect(Object.values(await unzipped(saved("diary.zip"))).join()).toContain("From a script");
    expect(JSON.parse(saved("paris.geojson").toString()).features).toHaveLength(3);
  });

  test("keep a copy of the shops", async () => {
    const { update } = await import(site.writeFile(programsIn("js")[0], "copy.mjs"));
    const copy = await update({ shops: {}, cursor: null });
    const { [shopId]: closing, ...others } = copy.shops;
    expect([closing.name, Object.keys(others).length]).toEqual(["Zéro Fictif", 2]);

    const admin = await site.admin();
    await admin.outcomeOf(CloseShopDocument, { id: shopId });
    expect((await update(copy)).shops).toEqual(others);
    await admin.outcomeOf(ReopenShopDocument, { id: shopId });
    expect((await update(copy)).shops[shopId]).toEqual(closing);
  });

  test("keep a copy of a diary", async () => {
    const { updateDiary } = await import(site.writeFile(programsIn("js")[1], "diary.mjs"));
    const { secret, entries, bags } = await scriptOf(site, await site.member());
    const bag = await bags.create({ name: "Lot" });
    const { id } = await entries.create({ title: "Cup", bagId: bag.id });
    const copy = await updateDiary({ records: {}, cursor: null }, secret);
    expect(Object.values(copy.records)).toEqual([{ name: "Lot" }, { title: "Cup", bagId: bag.id }]);

    await bags.remove(bag.id);
    const { records } = await updateDiary(copy, secret);
    expect(records).toEqual({ [id]: { title: "Cup", bagId: null } });
  });
});

test("the manual lists every code of a UserError", async () => {
  const { data } = await site
    .visitor()
    .sendText(`{ __type(name: "ErrorCode") { enumValues { name } } }`);
  expect(data.__type.enumValues.filter(({ name }) => !MANUAL.includes(`\`${name}\``))).toEqual([]);
});

test.each([
  ["BAD_REQUEST", `{ __typename } #${"x".repeat(256 * 1024)}`],
  ["GRAPHQL_PARSE_FAILED", `{ ${"__typename ".repeat(2000)} }`],
  ["GRAPHQL_VALIDATION_FAILED", "{ teapots }"],
  ["OPERATION_RESOLUTION_FAILURE", "query A { __typename } query B { __typename }"],
  ["BAD_USER_INPUT", "query ($id: ID!) { shop(id: $id) { id } }"],
  ["TOO_DEEP", `{ __type(name: "Shop") { ${"ofType { ".repeat(19)} name ${"}".repeat(21)}`],
  ["TOO_MANY_ALIASES", `{ ...F ...F } fragment F on Query { ${"a: __typename ".repeat(51)} }`],
  ["TOO_MANY_ALIASES", `subscription { commentAdded(shopId: "") { ${"a: id ".repeat(101)} } }`],
  ["TOO_COSTLY", `{ allShops(cityId: "paris") { comments(first: 100) { nodes { id } } } }`],
])("%s comes as the manual says", async (code, query) => {
  const { errors } = await site.visitor().sendText(query, {}, { accept: "application/json" });
  expect(errors[0].extensions.code).toBe(code);
  expect(MANUAL).toContain(`\`${code}\``);
});

test("a query gives the same answer, or the same errors, once it has been compiled", async () => {
  const member = await site.member();
  await member.run(CreateDiaryEntryDocument, { input: { title: "A made-up cup", shopId } });
  const queries = [
    ...EXAMPLES.filter((text) => /^query/m.test(text)),
    getIntrospectionQuery(),
    `{ viewer { email admin { backlog { comments } } diaryEntries { nodes { shop { name } } } } }`,
    `{ shops(cityId: "hong-kong") { nodes { openStatus(at: "2026-06-10T09:00:00+08:00") } } }`,
    `query ($shopId: ID!, $no: Boolean = false) { shop(id: $shopId) { id name @include(if: $no) } }`,
    `{ cities { id } shops(cityId: "paris", after: "nonsense") { totalCount } }`,
    `query ($missing: ID!) { shop(id: $missing) { id } }`,
  ];
  for (const query of queries) {
    const answers = [];
    for (let run = 0; run < 4; run++) {
      const { response, ...body } = await member.sendText(`${query} # not run before`, { shopId });
      answers.push(JSON.stringify([response.status, body]));
    }
    expect(answers.at(-1)).toBe(answers[0]);
  }
});

test("a browser gets GraphiQL, unless it brings an operation", async () => {
  const browser = site.visitor({ accept: "text/html,*/*;q=0.8" });
  const page = await browser.request("/graphql");
  expect(page.headers.get("content-security-policy")).toMatch(
    /^default-src 'none'; script-src 'self' 'sha256-[^ ]+';/,
  );
  expect(page.headers.get("vary")).toMatch(/accept(,|$)/);
  expect(await page.text()).toContain("<title>Beanbelt API</title>");

  const answer = await browser.request("/graphql?query={__typename}");
  expect(await answer.json()).toEqual({ data: { __typename: "Query" } });
  const script = await site.visitor().request("/graphql");
  expect(script.headers.get("content-type")).toContain("json");
});

describe("distance", () => {
  const search = (variables) =>
    site.visitor().send(ShopDistancesDocument, { near: LOUVRE, from: LOUVRE, ...variables });

  test.each([
    [null, [0, 1112, 3336]],
    [1113, [0, 1112]],
    [1111, [0]],
    [0, [0]],
  ])("a radius of %s keeps the shops at %j meters", async (radius, meters) => {
    const { shops } = (await search({ radius })).data;
    expect(shops.nodes.map((shop) => Math.round(shop.distanceMeters))).toEqual(meters);
    expect(shops.totalCount).toBe(meters.length);
  });

  test.each([
    [{ radius: 100, near: null }, "`radiusMeters` needs `near`."],
    [{ radius: -1 }, "`radiusMeters` is negative."],
    [{ from: { longitude: 0, latitude: 91 } }, "`from` is not a point on the earth."],
  ])("%j is refused", async (variables, message) => {
    const { errors } = await search(variables);
    expect(errors[0]).toMatchObject({ message, extensions: { code: "INVALID_INPUT" } });
  });
});

describe("a city's GeoJSON", () => {
  const download = (city, headers = {}) => site.visitor(headers).request(`/data/${city}.geojson`);

  test("carries its terms and each shop's own values, for any origin", async () => {
    const response = await download("hong-kong", { origin: "https://elsewhere.example" });
    expect(response.headers.get("content-type")).toContain("application/geo+json");
    expect(response.headers.get("access-control-allow-origin")).toBe("*");

    const { features, ...about } = await response.json();
    expect(about).toMatchObject({
      type: "FeatureCollection",
      formatVersion: 1,
      license: "ODbL-1.0",
    });
    expect(about.attribution).toContain("© OpenStreetMap contributors");
    const [independent, branch] = features;
    expect(independent.geometry).toEqual({ type: "Point", coordinates: [114.1694, 22.2963] });
    expect(independent.properties).toMatchObject({
      name: "虛構咖啡室",
      "name:en": "Imaginary Beans",
      address: null,
      openingHours: "Mo-Fr 08:00-18:00",
      source: "OPENSTREETMAP",
      sourceDate: "2026-01-15",
    });
    expect(branch.properties).toMatchObject({
      brand: "starbucks",
      rating: null,
      priceRange: null,
      openingHours: null,
      features: ["OUTDOOR_SEATING"],
    });
  });

  test("keeps its ETag until a shop changes", async () => {
    const known = { "if-none-match": (await download("paris")).headers.get("etag") };
    expect((await download("paris", known)).status).toBe(304);

    await (await site.member()).run(RateShopDocument, { input: { shopId, stars: 5 } });
    const { features } = await (await download("paris", known)).json();
    expect(features.find(({ id }) => id === shopId).properties.rating).toBe(5);
  });

  test("is empty for a city without shops, and missing for an unknown one", async () => {
    expect((await (await download("tokyo")).json()).features).toEqual([]);
    const missing = await download("atlantis");
    expect(missing.status).toBe(404);
    expect((await missing.json()).message).toContain("hong-kong, tokyo");
  });
});
