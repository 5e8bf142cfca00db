import fc from "fast-check";
import { expect, test } from "vitest";
import { boxAround, metersBetween, metersToBox } from "#server/domain/cafes/geo.ts";

const degrees = (most) =>
  fc.noBias(fc.integer({ min: -most * 100, max: most * 100 })).map((n) => n / 100);
const point = fc.record({ longitude: degrees(180), latitude: degrees(80) });
const share = fc.constantFrom(0, 0.25, 0.5, 0.75, 1);

test("no point of a box is nearer than the box", () => {
  fc.assert(
    fc.property(point, point, share, share, (from, center, x, y) => {
      const box = boxAround(center, 150_000);
      const [west, south, east, north] = box;
      const inside = { longitude: west + x * (east - west), latitude: south + y * (north - south) };
      expect(metersToBox(from, box)).toBeLessThanOrEqual(metersBetween(from, inside) + 0.01);
      expect(metersToBox(from, box)).toBeGreaterThan(metersBetween(from, center) - 250_000);
    }),
    { seed: 15, numRuns: 1000 },
  );
});
