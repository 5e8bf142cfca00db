import { describe, expect, test } from "vitest";
import {
  OwnSuggestionsDocument,
  RateShopDocument,
  ReportShopDocument,
  SavedShopsDocument,
  SaveShopDocument,
  SuggestShopDocument,
} from "#tests/operations/cafes.generated.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { invalid } from "#tests/support/client.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const CHAIN = "Starbucks Fictional Plaza";

const site = await sharedSite();
const cafes = [{ name: "Alpha Fictif" }, { name: CHAIN }, { name: "Zeta Fictif" }];
await site.importShops("paris", overpassAnswer("paris", cafes));
const shops = await shopsByName(site.visitor(), "paris");

describe("ratings", () => {
  const rate = (member, stars, shopId = shops[CHAIN].id) =>
    member.run(RateShopDocument, { input: { shopId, stars }, withShop: true });
  const listed = () => shopsByName(site.visitor(), "paris");

  test("replace a brand's typical one with the members' average, one for each member", async () => {
    const [ada, bo, cy] = [await site.member(), await site.member(), await site.member()];
    expect(await rate(ada, 1)).toEqual({ stars: 1, shop: { rating: 1 } });
    await Promise.all([rate(ada, 2), rate(bo, 3), rate(bo, 3), rate(cy, 3)]);
    expect(Object.keys(await listed())).toEqual(["Alpha Fictif", CHAIN, "Zeta Fictif"]);
    expect((await listed())[CHAIN]).toMatchObject({
      rating: 2.67,
      ratingCount: 3,
      typical: ["PRICE_RANGE", "FEATURES"],
    });

    await Promise.all([ada, bo, cy].map((member) => rate(member, null)));
    expect((await listed())[CHAIN]).toMatchObject({ rating: 4, ratingCount: 0 });
  });

  test("are from one to five stars, for a shop that exists", async () => {
    const member = await site.member();
    expect(await rate(member, 0)).toEqual(invalid("stars", "OUT_OF_RANGE"));
    expect(await rate(member, 6)).toEqual(invalid("stars", "OUT_OF_RANGE"));
    expect((await rate(member, 5, "nothing")).code).toBe("NOT_FOUND");
  });
});

test("saved shops are listed once each, the latest first", async () => {
  const member = await site.member();
  const save = (name, saved) =>
    member.run(SaveShopDocument, { input: { shopId: shops[name].id, saved } });
  const saved = async (page) => (await member.run(SavedShopsDocument, page)).savedShops;
  for (const name of ["Alpha Fictif", CHAIN, "Zeta Fictif", "Alpha Fictif"]) await save(name, true);
  await save(CHAIN, false);

  const first = await saved({ first: 1 });
  expect(first.nodes).toEqual([{ id: shops["Zeta Fictif"].id }]);
  expect((await saved({ after: first.pageInfo.endCursor })).nodes).toEqual([
    { id: shops["Alpha Fictif"].id },
  ]);
  expect((await saved({ cityId: "paris" })).nodes).toHaveLength(2);
  expect((await saved({ cityId: "tokyo" })).nodes).toEqual([]);
});

test("a correction needs words, a closure does not, and neither changes the shop", async () => {
  const member = await site.member();
  const report = (kind, text) =>
    member.run(ReportShopDocument, { input: { shopId: shops[CHAIN].id, kind, text } });
  expect(await report("CORRECTION", " ")).toEqual(invalid("text", "REQUIRED"));
  expect(await report("CORRECTION", "x".repeat(1001))).toEqual(invalid("text", "TOO_LONG"));
  expect(await report("CORRECTION", " It moved. ")).toMatchObject({
    kind: "CORRECTION",
    text: "It moved.",
  });
  expect(await report("CLOSURE", null)).toMatchObject({ kind: "CLOSURE", text: null });
  expect((await shopsByName(member, "paris"))[CHAIN].state).toBe("OPERATING");
});

describe("a suggestion", () => {
  const SUGGESTION = {
    cityId: "paris",
    name: "Café Rêvé",
    englishAddress: "1 Madeup Street",
    coordinates: { longitude: 2.35, latitude: 48.86 },
    features: ["LATTE_ART", "WIFI", "WIFI"],
    openingHours: "8h-18h",
  };

  test("waits for review, where its author can see it", async () => {
    const member = await site.member();
    await member.run(SuggestShopDocument, { input: SUGGESTION });
    expect((await member.run(OwnSuggestionsDocument)).suggestions.nodes).toMatchObject([
      {
        status: "PENDING",
        name: "Café Rêvé",
        localAddress: null,
        features: ["WIFI", "LATTE_ART"],
        city: { id: "paris" },
        coordinates: SUGGESTION.coordinates,
      },
    ]);
    expect(await shopsByName(member, "paris")).toEqual(shops);
  });

  test.each([
    [{ name: " " }, invalid("name", "REQUIRED")],
    [{ englishAddress: null }, invalid("localAddress", "REQUIRED")],
    [{ features: [] }, invalid("features", "REQUIRED")],
    [{ openingHours: " " }, invalid("openingHours", "REQUIRED")],
    [{ coordinates: { longitude: 0, latitude: 0 } }, invalid("coordinates", "OUTSIDE_CITY")],
    [
      {
        cityId: "hong-kong",
        coordinates: { longitude: 114.2, latitude: 22.3 },
        localAddress: "虛構街1號",
        englishAddress: " ",
      },
      invalid("englishAddress", "REQUIRED"),
    ],
    [{ coordinates: { longitude: 48.86, latitude: 2.35 } }, invalid("coordinates", "OUTSIDE_CITY")],
    [
      { cityId: "tokyo", coordinates: { longitude: 139.7, latitude: 35.7 } },
      invalid("localAddress", "REQUIRED"),
    ],
    [{ cityId: "atlantis" }, { code: "NOT_FOUND" }],
  ])("with %j is refused", async (change, refusal) => {
    const member = await site.member();
    expect(
      await member.run(SuggestShopDocument, { input: { ...SUGGESTION, ...change } }),
    ).toMatchObject(refusal);
  });
});
