import fc from "fast-check";
import { expect, test } from "vitest";
import { filterShops } from "#server/domain/cafes/search/filter.ts";
import { metersBetween, toEdges } from "#server/domain/cafes/geo.ts";
import { scoreFromAfar } from "#server/domain/cafes/search/recommendation.ts";
import { AnswerShopDocument } from "#tests/operations/answers.generated.ts";
import { RateShopDocument } from "#tests/operations/cafes.generated.ts";
import {
  FilterableShopsDocument,
  NearbyShopsDocument,
  OrderedShopsDocument,
} from "#tests/operations/cities.generated.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { addressOf } from "#tests/support/client.ts";
import { madeUpCity, WORDS } from "#tests/support/cafes/made-up-city.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();
const visitor = site.visitor();

const names = ({ nodes }) => nodes.map(({ name }) => name);

/** Every page of a list, a few shops at a time. */
async function all(document, variables) {
  const page = await visitor.run(document, { first: 7, ...variables });
  const { hasNextPage, endCursor: after } = page.pageInfo;
  return [...names(page), ...(hasNextPage ? await all(document, { ...variables, after }) : [])];
}

test("the database finds and orders what the map's own filter does", async () => {
  const city = madeUpCity("paris", 60);
  for (const [n, { tags }] of city.elements.entries()) {
    Object.assign(
      tags,
      n % 4 === 0 && { brand: "Starbucks" },
      n % 5 === 1 && { cuisine: "bubble_tea" },
      n % 7 === 2 && { craft: "coffee_roaster" },
    );
  }
  await site.importShops("paris", city);
  const shops = (await visitor.run(FilterableShopsDocument, { cityId: "paris" })).map((shop) => ({
    ...shop,
    brandId: shop.brand.id,
  }));

  const some = (...values) => fc.subarray(values, { maxLength: 2 });
  const filters = fc.record(
    {
      search: fc.constantFrom(...WORDS, "brul", "rue 1", "etoiles grain", "星巴克", "%", "the"),
      brands: some("starbucks", "independent", "no such brand"),
      types: some("CHAIN", "CAFE", "ROASTERY"),
      priceRanges: fc.constantFrom([], [], ["MODERATE"]),
      features: some("WIFI", "WORK_SPACE"),
      minRating: fc.constantFrom(0, 4),
      servesCoffee: fc.boolean(),
      within: fc.constant([2.25, 48.82, 2.4, 48.9]),
    },
    { requiredKeys: [] },
  );
  const near = { longitude: 2.33, latitude: 48.86 };
  const meters = (shop) => metersBetween(near, shop.coordinates);
  const keys = {
    NAME: () => 0,
    DISTANCE: meters,
    RECOMMENDED: (shop) => -scoreFromAfar(shop.score, meters(shop)),
  };

  let found = 0;
  await fc.assert(
    fc.asyncProperty(filters, fc.constantFrom(...Object.keys(keys)), async (filter, orderBy) => {
      const expected = filterShops(shops, filter).sort(
        (a, b) => keys[orderBy](a) - keys[orderBy](b),
      );
      const within = filter.within && toEdges(filter.within);
      expect(
        await all(OrderedShopsDocument, {
          cityId: "paris",
          filter: { ...filter, within },
          near,
          orderBy,
        }),
      ).toEqual(names({ nodes: expected }));
      found += expected.length;
    }),
    { seed: 15, numRuns: 60 },
  );
  expect(found).toBeGreaterThan(100);
});

test("the recommended order weighs ratings by their number, and specialty votes, but no typical rating", async () => {
  const cafes = ["Many Good", "One Perfect", "Voted", "Plain", "Starbucks", "Poor"];
  await site.importShops(
    "melbourne",
    overpassAnswer(
      "melbourne",
      cafes.map((name) => ({ name })),
    ),
  );
  const shops = await shopsByName(visitor, "melbourne");
  const rate = (member, name, stars) =>
    member.run(RateShopDocument, { input: { shopId: shops[name].id, stars } });
  const order = async () =>
    names(
      (
        await (
          await visitor.request(
            addressOf(OrderedShopsDocument, { cityId: "melbourne", orderBy: "RECOMMENDED" }),
          )
        ).json()
      ).data.shops,
    );
  expect((await order()).at(-1)).toBe("Starbucks");

  const members = await Promise.all(
    [5, 4, 5, 4].map(async (stars) => {
      const member = await site.member();
      await rate(member, "Many Good", stars);
      return member;
    }),
  );
  await members[0].run(AnswerShopDocument, { input: { shopId: shops.Voted.id, specialty: true } });
  await order();
  await rate(members[0], "One Perfect", 5);
  await rate(members[0], "Poor", 2);
  expect(await order()).toEqual(cafes);
});

test("the nearest shops are found across cities, whichever is nearer by its box", async () => {
  await site.addCity("Yokohama", "JP", { box: [139.5, 35.3, 139.7, 35.499] });
  await site.importShops(
    "tokyo",
    "name,lat,lon\nNear,35.511,139.6\nFar,35.7,139.6\nFarther,35.8,139.6\n",
  );
  await site.importShops("yokohama", "name,lat,lon\nOver,35.49,139.6\n");
  const near = { longitude: 139.6, latitude: 35.51 };
  expect(await all(NearbyShopsDocument, { near, radiusMeters: 50_000, first: 1 })).toEqual([
    "Near",
    "Over",
    "Far",
    "Farther",
  ]);
  expect(
    await visitor.run(NearbyShopsDocument, { near, radiusMeters: 5000, first: 1 }),
  ).toMatchObject({ totalCount: 2 });
  expect(
    names(await visitor.run(NearbyShopsDocument, { near, filter: { search: "voted" } })),
  ).toEqual(["Voted"]);
});

test.each([
  [
    "hong-kong",
    "name,address,lat,lon\n銅樂咖啡館,灣仔樂聲道8號,22.2771,114.1731\nStarbucks,中環架空街1號,22.28,114.15",
    { 铜乐: "銅樂咖啡館", 灣仔銅樂: "銅樂咖啡館", 中環星巴克: "Starbucks" },
  ],
  [
    "tokyo",
    "name,address,lat,lon\n鷺ヶ丘珈琲,渋谷区桜丘町2丁目3-4,35.6561,139.7011",
    { 鷺ケ丘: "鷺ヶ丘珈琲", 桜丘町二丁目: "鷺ヶ丘珈琲", 渋谷鷺ヶ丘: "鷺ヶ丘珈琲" },
  ],
  [
    "london",
    "name,address,lat,lon\nTansy Cup,9 Harl Rd,51.5211,-0.1021\nBlue Wren Coffee,3 St Odo's Lane,51.5231,-0.1061",
    { "harl road": "Tansy Cup", "saint odo": "Blue Wren Coffee", bluewren: "Blue Wren Coffee" },
  ],
])("in %s the database takes what people type", async (cityId, file, results) => {
  await site.importShops(cityId, file);
  for (const [search, name] of Object.entries(results)) {
    expect(await all(OrderedShopsDocument, { cityId, filter: { search } }), search).toEqual([name]);
  }
});
