import { expect, test } from "vitest";
import { namesOf } from "#web/features/cafes/listing/shop-summary.ts";
import { markerColor } from "#web/features/cafes/map/marker-color.ts";

test.each([
  ["starbucks", "CHAIN", "green", "#00704a"],
  ["noc", "SPECIALTY", "white", "#ffffff"],
  ["independent", "SPECIALTY", "brown", "#6f4426"],
  ["pacific-coffee", "CHAIN", "orange-brown", "#d2691e"],
  ["independent", "ROASTERY", "sienna", "#a0522d"],
  ["independent", "CAFE", "tan", "#d2b48c"],
])("a marker for %s of the type %s is %s", (brandId, type, _, fill) => {
  expect(markerColor({ brandId, type }).fill).toBe(fill);
});

test.each([
  ["en", "Imaginary Beans", ["Imaginary Beans"]],
  ["zh", "虛構咖啡室", ["虛構咖啡室", "Imaginary Beans"]],
  ["ja", "架空珈琲", ["架空珈琲", "Imaginary Beans"]],
  ["fr", "Imaginary Beans", ["虛構咖啡室", "Imaginary Beans"]],
])("in %s, a shop called %s is labeled %j", (locale, name, names) => {
  const shop = { name, englishName: "Imaginary Beans", localName: "虛構咖啡室" };
  expect(namesOf(shop, locale)).toEqual(names);
});
