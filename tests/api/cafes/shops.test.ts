import { describe, expect, test } from "vitest";
import {
  AllShopsDocument,
  CityDocument,
  SearchShopsDocument,
  ShopDocument,
  ShopHoursDocument,
} from "#tests/operations/cafes.generated.ts";
import { byName, overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { addressOf } from "#tests/support/client.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const CAFES = [
  {
    name: "虛構咖啡室",
    "name:en": "Imaginary Beans",
    "name:fr": "Cœur Rêvé",
    "addr:full": "1 Madeup Street",
    internet_access: "wlan",
    outdoor_seating: "yes",
    opening_hours: "Mo-Fr 08:00-18:00; PH off",
  },
  { name: "Nocturne & Nowhere", opening_hours: "Mo-Su 20:00-02:00", internet_access: "wlan" },
  {
    name: "Unreal Roastery",
    craft: "coffee_roaster",
    description: "Pours over ice.",
    opening_hours: "when the mood takes us",
  },
  { name: "Starbucks Fictional Plaza" },
  { name: "Pacific Coffee Fictional Pier", internet_access: "no", opening_hours: "24/7" },
  { name: "Dormant Dream (temporarily closed)", opening_hours: "24/7" },
];
const ALL = ["Dormant", "Imaginary", "Nocturne", "Pacific", "Starbucks", "Unreal"];
/** A Tuesday, at 09:00 in Hong Kong. */
const MORNING = "2026-03-03T01:00:00Z";

const site = await sharedSite();
const visitor = site.visitor();
await site.importShops("hong-kong", overpassAnswer("hong-kong", CAFES));

/** A page of shops, each by the first word of its name. */
async function search(variables) {
  const shops = await visitor.run(SearchShopsDocument, { cityId: "hong-kong", ...variables });
  const names = shops.edges.map(({ node }) => node.name.split(" ")[0]);
  return { names, totalCount: shops.totalCount, ...shops.pageInfo };
}

test.each([
  [{}, ALL],
  [{ search: " ", brands: [], features: [], minRating: null }, ALL],
  [{ search: "BEANS imaginary" }, ["Imaginary"]],
  [{ search: "coeur reve" }, ["Imaginary"]],
  [{ search: "構咖" }, ["Imaginary"]],
  [{ search: "ｍａｄｅｕｐ" }, ["Imaginary"]],
  [{ search: "POURS" }, ["Unreal"]],
  [{ search: "nocturne and nowhere" }, ["Nocturne"]],
  [{ search: "星巴克" }, ["Starbucks"]],
  [{ search: "imaginary plaza" }, []],
  [{ brands: ["starbucks", "pacific-coffee"] }, ["Pacific", "Starbucks"]],
  [{ brands: ["no-such-brand"] }, []],
  [{ types: ["ROASTERY"] }, ["Unreal"]],
  [{ types: ["ROASTERY", "CHAIN"] }, ["Pacific", "Starbucks", "Unreal"]],
  [{ priceRanges: ["MODERATE"] }, ["Pacific", "Starbucks"]],
  [{ features: ["WIFI"] }, ["Imaginary", "Nocturne", "Starbucks"]],
  [{ features: ["WIFI", "OUTDOOR_SEATING"] }, ["Imaginary"]],
  [{ minRating: 4.2 }, ["Pacific"]],
  [{ within: { west: 114.17, east: 114.173, south: 22, north: 23 } }, ["Nocturne", "Unreal"]],
  [{ openAt: MORNING }, ["Imaginary", "Pacific", "Starbucks"]],
  [{ openAt: "2026-03-03T01:30:00+08:00" }, ["Nocturne", "Pacific"]],
  [{ openAt: "2026-10-01T09:00:00+08:00" }, ["Pacific", "Starbucks"]],
  [{ openAt: MORNING, brands: ["independent"] }, ["Imaginary"]],
])("the filter %j finds %j", async (filter, names) => {
  expect(await search({ filter })).toMatchObject({ names, totalCount: names.length });
});

test.each([
  ["name", null, ALL],
  [
    "distance",
    { longitude: 114.1735, latitude: 22.2963 },
    ["Starbucks", "Unreal", "Pacific", "Nocturne", "Dormant", "Imaginary"],
  ],
])("pages run by %s", async (_, near, names) => {
  const first = await search({ near, first: 4 });
  expect(first).toMatchObject({ names: names.slice(0, 4), totalCount: 6, hasNextPage: true });
  const rest = await search({ near, first: 2, after: first.endCursor });
  expect(rest).toMatchObject({ names: names.slice(4), totalCount: 6, hasNextPage: false });
});

describe("a shop", () => {
  test("has texts that fall back to English, and null for what is unknown", async () => {
    const shops = await shopsByName(visitor, "hong-kong");
    expect(shops["Imaginary Beans"]).toMatchObject({
      fr: "Cœur Rêvé",
      zh: "虛構咖啡室",
      ja: "Imaginary Beans",
      jaAddress: "1 Madeup Street",
      rating: null,
      priceRange: null,
      typical: [],
      source: "OPENSTREETMAP",
      sourceDate: "2026-01-15",
      verified: true,
    });
  });

  test("takes its brand's typical values only where it has none", async () => {
    const shops = await shopsByName(visitor, "hong-kong");
    expect(shops["Starbucks Fictional Plaza"]).toMatchObject({
      rating: 4,
      features: ["WIFI", "POWER_OUTLETS", "WORK_SPACE"],
      openingHours: "Mo-Fr 07:00-22:00; Sa,Su,PH 08:00-22:00",
      typical: ["RATING", "PRICE_RANGE", "FEATURES", "OPENING_HOURS"],
    });
    expect(shops["Pacific Coffee Fictional Pier"]).toMatchObject({
      rating: 4.2,
      features: ["OUTDOOR_SEATING", "WORK_SPACE"],
      openingHours: "24/7",
      typical: ["RATING", "PRICE_RANGE", "FEATURES"],
    });
  });

  test("is open, closed or unknown by its own city's clock", async () => {
    const shops = byName(
      await visitor.run(ShopHoursDocument, { cityId: "hong-kong", at: MORNING }),
    );
    expect(shops).toMatchObject({
      "Imaginary Beans": { is: "OPEN", until: "2026-03-03T10:00:00.000Z" },
      "Nocturne & Nowhere": { is: "CLOSED", until: "2026-03-03T12:00:00.000Z" },
      "Unreal Roastery": { is: "UNKNOWN", until: null },
      "Dormant Dream": { is: "CLOSED", until: null },
    });

    expect(shops["Nocturne & Nowhere"].week.days[0]).toEqual({
      date: "2026-03-03",
      periods: [{ opens: "20:00", closes: "02:00" }],
    });
  });
});

test("a city offers the brands that it has, and what is unknown is absent", async () => {
  const city = (id) => visitor.run(CityDocument, { id });
  expect(await city("hong-kong")).toEqual({
    name: "香港",
    brands: [{ id: "independent" }, { id: "starbucks" }, { id: "pacific-coffee" }],
  });
  expect((await city("tokyo")).brands).toEqual([]);
  expect(await city("atlantis")).toBeNull();
  expect(await visitor.run(ShopDocument, { id: "nothing" })).toBeNull();
  expect((await search({ cityId: "atlantis" })).totalCount).toBe(0);
});

test("a city's shops can be cached until one changes", async () => {
  const address = addressOf(AllShopsDocument, { cityId: "london" });
  const get = (headers = {}) => site.visitor(headers).request(address);
  const { headers } = await get();
  const condition = { "if-none-match": headers.get("etag") };
  expect(headers.get("cache-control")).toBe("public, no-cache");
  expect((await get(condition)).status).toBe(304);

  await site.importShops("london", overpassAnswer("london", [{ name: "Novel Cup" }]));
  expect(await (await get(condition)).json()).toMatchObject({
    data: { allShops: [{ name: "Novel Cup" }] },
  });
});
