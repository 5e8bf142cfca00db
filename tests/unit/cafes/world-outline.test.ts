import { expect, test } from "vitest";
import { worldOutline } from "#web/ui/map/style/world-outline.ts";

const longitudesOf = (ring) => ring.map(([longitude]) => longitude);

test("a sea lies within its continent, or the map draws a bridge out to it", () => {
  const continents = worldOutline().coordinates.filter((rings) => rings.length > 1);
  expect(continents).toHaveLength(1);
  const [eurasia, caspian] = continents[0].map(longitudesOf);
  expect(Math.min(...caspian)).toBeGreaterThan(Math.min(...eurasia));
  expect(Math.max(...caspian)).toBeLessThan(Math.max(...eurasia));
});
