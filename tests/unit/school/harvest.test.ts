import { expect, test } from "vitest";
import { harvestYear } from "#web/features/origins/harvest.ts";

const picked = (from, to, locale) =>
  harvestYear({ from, to }, locale).flatMap(({ name, isHarvest }) => (isHarvest ? [name] : []));

test("a season includes its first and last months", () => {
  expect(picked(5, 7, "en")).toEqual(["May", "Jun", "Jul"]);
  expect(picked(8, 8, "fr")).toEqual(["août"]);
});

test("a season can cross the new year", () => {
  expect(picked(11, 2, "ja")).toEqual(["1月", "2月", "11月", "12月"]);
});
