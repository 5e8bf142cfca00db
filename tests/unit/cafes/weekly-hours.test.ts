import fc from "fast-check";
import { expect, test } from "vitest";
import {
  checkDay,
  checkWeek,
  NO_HOURS,
  toOpeningHours,
} from "#server/domain/cafes/weekly-hours.ts";
import { readHours, weekOf } from "#server/modules/cafes/hours/service.ts";
import { CITIES } from "#tests/support/cafes/cities.ts";
import { weeklyHoursOf } from "#web/features/cafes/hours/weekly-hours.ts";

const day = (...spans) =>
  spans.map((span) => ({ opens: span.split("-")[0], closes: span.split("-")[1] }));

test("days with the same hours share a rule", () => {
  const [usual, split] = [day("08:00-18:00"), day("18:00-02:00", "09:00-14:00")];
  expect(
    toOpeningHours({
      days: [usual, usual, [], usual, split, split, day("00:00-00:00")],
      holidays: [],
    }),
  ).toBe("Mo-Tu,Th 08:00-18:00; Fr-Sa 09:00-14:00,18:00-02:00; Su 00:00-24:00; PH off");
});

test.each([
  [day("08:00-"), "REQUIRED"],
  [day("08:00-12:00", "11:00-15:00"), "INVALID_HOURS"],
  [day("18:00-02:00", "20:00-22:00"), "INVALID_HOURS"],
  [day("08:00-12:00", "12:00-15:00"), undefined],
])("%j is %s", (periods, verdict) => {
  expect(checkDay(periods)).toBe(verdict);
});

test("a week needs an open day", () => {
  expect(checkWeek({ ...NO_HOURS, holidays: day("08:00-12:00") })).toBe("REQUIRED");
});

test("any grid is understood, and comes back as it was, even in a week with a holiday", () => {
  const time = (halves) =>
    `${String(Math.floor(halves / 2) % 24).padStart(2, "0")}:${halves % 2 ? "30" : "00"}`;
  // Half-hours from 05:00 to 04:30 the next day. A period opens before midnight.
  const periods = fc
    .uniqueArray(fc.integer({ min: 10, max: 57 }), { maxLength: 6 })
    .map((halves) => halves.sort((a, b) => a - b))
    .map((halves) =>
      [0, 2, 4]
        .filter((at) => at + 1 < halves.length && halves[at] < 48)
        .map((at) => ({ opens: time(halves[at]), closes: time(halves[at + 1]) })),
    );
  const weeks = fc.record({
    days: fc.array(periods, { minLength: 7, maxLength: 7 }),
    holidays: fc.option(periods),
  });
  fc.assert(
    fc.property(
      weeks.filter((week) => !checkWeek(week)),
      (grid) => {
        const text = toOpeningHours(grid);
        expect(readHours(text)).toBe(text);
        const week = weekOf(text, CITIES.paris, new Date("2026-12-30T12:00:00Z"));
        expect(weeklyHoursOf({ typical: [], week })).toEqual(grid);
      },
    ),
    { seed: 15, numRuns: 100 },
  );
});
