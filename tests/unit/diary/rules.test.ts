import fc from "fast-check";
import { expect, test } from "vitest";
import { ratioOf } from "#server/domain/diary/entry.ts";
import { checkBag, checkDay } from "#server/domain/diary/bags.ts";
import { addDays, startOfDayIn } from "#server/domain/days.ts";
import { daysOfAge, frozen, isFrozen, thawed } from "#server/domain/diary/bag-state.ts";
import { originsIn, processesIn } from "#server/domain/diary/labels.ts";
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
  [[], 30],
  [[{ from: "2026-01-11", until: null }], 10],
  [[{ from: "2025-12-01", until: "2026-01-06" }], 25],
  [[{ from: "2026-01-21", until: "2026-03-01" }], 20],
  [[{ from: "2026-02-10", until: null }], 30],
])("with the freezes %j, a bag of 30 days is %d days old", (freezes, age) => {
  expect(daysOfAge({ roastDate: "2026-01-01", freezes }, "2026-01-31")).toBe(age);
});

test("freezing and thawing, on any days, leave a bag valid and in the state that was asked for", () => {
  const taps = fc.array(fc.tuple(fc.boolean(), fc.nat(2)), { minLength: 1 });
  const property = fc.property(taps, (list) => {
    let [freezes, today] = [[{ from: "2026-01-03", until: null }], "2026-01-01"];
    for (const [freezing, days] of list) {
      today = addDays(today, days);
      freezes = (freezing ? frozen : thawed)(freezes, today);
      expect([checkBag({ name: "Lot", freezes }), isFrozen({ freezes }, today)]).toEqual([
        [],
        freezing,
      ]);
    }
  });
  fc.assert(property, { seed: 14 });
});
