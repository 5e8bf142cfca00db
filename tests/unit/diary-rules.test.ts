import { expect, test } from "vitest";
import { ratioOf } from "#server/domain/diary/entry.ts";
import { checkDay } from "#server/domain/diary/bags.ts";
import { startOfDayIn } from "#server/domain/days.ts";
import { originsIn, processesIn } from "#server/domain/diary/labels.ts";
import { nextBrewAfter } from "#server/domain/diary/next-brew.ts";
import { recommend, tasteProfile } from "#server/domain/diary/taste.ts";
import { periodsBetween } from "#server/domain/diary/timeline.ts";
import { allOrigins } from "#server/modules/school/origins/service.ts";

test("an espresso's ratio is of what is in the cup", () => {
  const brew = { doseGrams: 18, waterGrams: 54, yieldGrams: 36 };
  expect([ratioOf(brew), ratioOf({ ...brew, methodId: "espresso" })]).toEqual([3, 2]);
  expect(ratioOf({ waterGrams: 250 })).toBeNull();
});

test("a day must exist, and starts when the clocks say", () => {
  expect(["2024-02-29", "2025-02-29", "1969-12-31"].map(checkDay)).toEqual([
    undefined,
    "INVALID_NUMBER",
    "OUT_OF_RANGE",
  ]);
  expect(startOfDayIn("America/Santiago", "2024-09-08")).toEqual(new Date("2024-09-08T04:00Z"));
});

test("origins and processes are recognized by the names that the site gives them", () => {
  for (const { id, prose, processes } of allOrigins) {
    for (const { country, processing } of Object.values(prose)) {
      expect(originsIn(country)).toEqual([id]);
      expect(processing.flatMap(processesIn)).toEqual(processes);
    }
  }
  expect(originsIn("BRESIL / ケニアAA")).toEqual(["brazil", "kenya"]);
  expect(processesIn("unwashed")).toEqual([]);
});

test.each([
  ["2025-02-27", "2025-03-01", "DAY", ["2025-02-27", "2025-02-28", "2025-03-01"], 3],
  ["2025-01-05", "2025-02-10", "WEEK", ["2024-12-30", "2025-01-06", "2025-01-13"], 7],
  ["2024-12-31", "2025-12-01", "MONTH", ["2024-12-01", "2025-01-01", "2025-02-01"], 13],
  ["2020-06-01", "2025-01-01", "YEAR", ["2020-01-01", "2021-01-01", "2022-01-01"], 6],
])("%s to %s is charted by %s", (first, last, unit, opening, count) => {
  const periods = periodsBetween(first, last);
  expect([periods.unit, periods.starts.slice(0, 3), periods.starts.length]).toEqual([
    unit,
    opening,
    count,
  ]);
});

const COUNTS = [
  { flavorId: "lemon", count: 1, likedCount: 1, averageRating: 5 },
  { flavorId: "peach", count: 3, likedCount: 3, averageRating: 5 },
  { flavorId: "cedar", count: 4, likedCount: 0, averageRating: 2 },
] as const;

test("a profile shares the mentions among the categories", () => {
  const profile = tasteProfile(COUNTS);
  expect(profile.map(({ share }) => share)).toEqual([0.5, 0, 0, 0, 0, 0.5]);
  expect(profile[0].flavors.map(({ flavorId }) => flavorId)).toEqual(["peach", "lemon"]);
});

test("a recommendation follows what was liked, and prefers the untried", () => {
  const woody = { id: "woody", flavors: ["cedar"], tried: false } as const;
  const citrus = { id: "citrus", flavors: ["orange"], tried: false } as const;
  const peachy = { id: "peachy", flavors: ["peach"], tried: false } as const;
  expect(recommend<string>([woody, citrus, peachy], COUNTS).id).toBe("peachy");
  expect(recommend<string>([{ ...peachy, tried: true }, citrus], COUNTS)).toMatchObject({
    id: "citrus",
    reasons: [{ flavorId: "lemon", matchesFlavorId: "orange" }],
  });
  expect(recommend([woody], COUNTS)).toBeNull();
});

test.each([
  ["french-press", "sour", "seconds", 240, 300],
  ["cold-brew", "bitter", "seconds", 16 * 3600, 12 * 3600],
  ["pour-over", "weak", "doseGrams", 15, 16.5],
  ["espresso", "weak", "yieldGrams", 40, 36],
  ["aeropress", "sour", "celsius", 99, 100],
  ["aeropress", "sour", "celsius", 100, null],
  ["cold-brew", "bitter", "seconds", 60, null],
])("%s that is %s: %s from %d to %s", (methodId, taste, quantity, from, to) => {
  const { change } = nextBrewAfter({ methodId, tasteIds: [taste], [quantity]: from });
  expect(change).toEqual(to && { quantity, from, to });
});

test.each([
  ["sour", 100, "grind-finer", "medium-fine"],
  ["bitter", 80, "grind-coarser", "medium-coarse"],
])("a %s cup at %d °C is mended by the grind", (taste, celsius, adjustment, toId) => {
  const brew = { methodId: "aeropress", grindId: "medium", tasteIds: [taste], celsius };
  expect(nextBrewAfter(brew)).toMatchObject({
    adjustment,
    variable: "grind-size",
    grindChange: { toId },
  });
});

test("a grind moves by one step, and a balanced cup needs no change", () => {
  const brew = { methodId: "pour-over", grindId: "medium", tasteIds: ["sour"] };
  expect(nextBrewAfter(brew).grindChange).toEqual({ fromId: "medium", toId: "medium-fine" });
  expect(nextBrewAfter({ ...brew, grindId: "fine" }).grindChange).toBeNull();
  expect(nextBrewAfter({ ...brew, tasteIds: ["balanced"] })).toBeNull();
});
