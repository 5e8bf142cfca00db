import fc from "fast-check";
import { expect, test } from "vitest";
import { BRAND_IDS } from "#server/domain/cafes/brands/brands.ts";
import { PRICE_RANGES, SHOP_FEATURES, SHOP_TYPES } from "#server/domain/cafes/shops.ts";
import {
  countFilters,
  MIN_RATINGS,
  NO_FILTERS,
  readCriteria,
  SORTS,
  writeCriteria,
} from "#web/features/cafes/finder/criteria.ts";
import { parseDegrees, splitPair } from "#web/ui/map/typed-point.ts";

const SEEDED = { seed: 4, numRuns: 300 };

test("criteria survive the URL", () => {
  const criteria = fc.record({
    search: fc.string({ unit: "binary" }),
    types: fc.subarray([...SHOP_TYPES]),
    priceRanges: fc.subarray([...PRICE_RANGES]),
    features: fc.subarray([...SHOP_FEATURES]),
    minRating: fc.constantFrom(...MIN_RATINGS),
    withTea: fc.boolean(),
    brands: fc.option(fc.subarray([...BRAND_IDS])),
    open: fc.constantFrom(null, "now", "2026-03-29T02:30"),
    within: fc.constantFrom(null, [-0.52, 51.28, 0.34, 51.7]),
    sort: fc.constantFrom(...SORTS),
    shopId: fc.option(fc.string({ minLength: 1 })),
  });
  fc.assert(
    fc.property(criteria, (given) => {
      expect(readCriteria(writeCriteria(given))).toEqual(given);
    }),
    SEEDED,
  );
});

test("what cannot be read counts as not given", () => {
  const search = "?type=tent&rating=9&open=2026-02-30T10:00&area=3,2,1&sort=luck&features=%";
  expect(readCriteria(search)).toEqual({ ...NO_FILTERS, sort: "recommended", shopId: null });
});

test.each([
  [null, 0],
  [[], 0],
  [["starbucks"], 1],
  [["independent", "starbucks", "noc"], 0],
])("the brands %j count as %i active filters", (brands, count) => {
  expect(countFilters({ ...NO_FILTERS, brands }, ["independent", "starbucks"])).toBe(count);
});

test.each([
  ["2,352", 2.352],
  [" −37.8136° ", -37.8136],
  ["１３９．７", 139.7],
  ["114", 114],
  ["", undefined],
  ["1e2", undefined],
  ["48.86, 2.35", undefined],
])("%j is %s degrees", (text, degrees) => {
  expect(parseDegrees(text)).toBe(degrees);
});

test("a place copied from a map app fills both fields", () => {
  expect(splitPair("(51.5142, -0.1176)")).toEqual({ latitude: "51.5142", longitude: "-0.1176" });
  expect(splitPair("48,86")).toBeUndefined();
});
