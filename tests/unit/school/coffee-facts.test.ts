import { describe, expect, test } from "vitest";
import { ORIGINS } from "#server/content/origins/facts.ts";
import { ORIGIN_IDS, VARIETAL_IDS } from "#server/domain/school/coffees.ts";
import { QUALITIES, VARIETALS } from "#web/content/varietals/facts.ts";
import { REGION_IDS, TROPIC_LATITUDE, VARIETIES } from "#web/content/varieties/facts.ts";

describe.each(ORIGIN_IDS)("the origin %s", (id) => {
  const { coordinates, altitude, flavors, varietals } = ORIGINS[id];

  test("lies in the coffee belt", () => {
    expect(Math.abs(coordinates.latitude)).toBeLessThan(TROPIC_LATITUDE);
  });

  test("has a rising altitude range", () => {
    expect(altitude.min).toBeLessThan(altitude.max);
  });

  test("has four or five different flavors", () => {
    expect([4, 5]).toContain(new Set(flavors).size);
  });

  // The browser cannot import server content, so both sides state this link.
  test("lists the varietals that list it", () => {
    expect(varietals).toEqual(
      VARIETAL_IDS.filter((varietal) => VARIETALS[varietal].origins.includes(id)),
    );
  });
});

test.each([
  ["bourbon", [3, 4, 5, 3]],
  ["typica", [4, 3, 3, 4]],
  ["sl28", [5, 4, 3, 5]],
  ["geisha", [5, 2, 4, 5]],
] as const)("%s rates %j for acidity, body, sweetness and complexity", (id, stars) => {
  expect(QUALITIES.map((quality) => VARIETALS[id].ratings[quality])).toEqual(stars);
});

test("every region has a coffee type that grows there", () => {
  const used = Object.values(VARIETIES).flatMap((variety) => variety.growingRegions);
  expect(new Set(used)).toEqual(new Set(REGION_IDS));
});
