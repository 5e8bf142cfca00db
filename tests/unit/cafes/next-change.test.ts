import { expect, test } from "vitest";
import { toInstant } from "#web/features/cafes/hours/city-time.ts";
import { nextChange } from "#web/features/cafes/hours/next-change.ts";

const timeZone = "Europe/Paris";

test.each([
  ["2026-01-15T08:30", "Asia/Tokyo", "2026-01-14T23:30:00.000Z"],
  ["2026-03-29T01:59", timeZone, "2026-03-29T00:59:00.000Z"],
  ["2026-03-29T03:00", timeZone, "2026-03-29T01:00:00.000Z"],
  ["2026-07-01T12:00", "Australia/Melbourne", "2026-07-01T02:00:00.000Z"],
])("%s in %s is %s", (wallTime, zone, instant) => {
  expect(toInstant(wallTime, zone).toISOString()).toBe(instant);
});

test.each([
  ["2026-03-28T20:20", true, true, { when: "soon", count: 20 }],
  ["2026-03-28T20:20", true, false, { when: "today", time: "20:20" }],
  ["2026-03-29T01:00", true, true, { when: "today", time: "01:00" }],
  ["2026-03-29T05:00", false, true, { when: "tomorrow", time: "05:00" }],
  ["2026-03-29T08:00", false, false, { when: "weekday", time: "08:00" }],
  ["2026-03-30T08:00", false, true, { when: "weekday", time: "08:00" }],
])(
  "at 20:00 on the eve of a clock change, %s (open %s, now %s)",
  (then, isOpen, isNow, wording) => {
    const at = toInstant("2026-03-28T20:00", timeZone);
    expect(nextChange(toInstant(then, timeZone), isOpen, { at, isNow, timeZone })).toEqual(wording);
  },
);
