import fc from "fast-check";
import OpeningHours from "opening_hours";
import { afterEach, describe, expect, it, vi } from "vitest";
import { CITIES } from "#tests/support/cafes/cities.ts";
import * as service from "#server/modules/cafes/hours/service.ts";

const { openingAt, weekOf } = service;

afterEach(() => {
  vi.unstubAllEnvs();
});

type Case = [hours: string, city: string, at: string, status: string, changesAt: string | null];

// March 1, 2027 is a Monday, and London is then on UTC.
// prettier-ignore
const CASES: Case[] = [
  ["Mo-Fr 08:00-18:00", "london", "2027-03-01T07:59:59Z", "CLOSED", "2027-03-01T08:00Z"],
  ["Mo-Fr 08:00-18:00", "london", "2027-03-01T08:00Z", "OPEN", "2027-03-01T18:00Z"],
  ["Mo-Fr 08:00-18:00", "london", "2027-03-05T18:00Z", "CLOSED", "2027-03-08T08:00Z"],
  ["08:00-12:00,14:00-18:00", "london", "2027-03-01T13:00Z", "CLOSED", "2027-03-01T14:00Z"],
  ["24/7", "tokyo", "2027-03-03T23:59Z", "OPEN", null],
  ["Mo-Fr 00:00-24:00", "london", "2027-03-01T13:00Z", "OPEN", "2027-03-06T00:00Z"],
  ["off", "london", "2027-03-01T13:00Z", "CLOSED", null],
  ["Jun 10:00-16:00", "london", "2027-03-01T13:00Z", "CLOSED", null],

  // Nights belong to the day on which they begin.
  ["07:00～25:00", "tokyo", "2027-03-02T00:30+09:00", "OPEN", "2027-03-02T01:00+09:00"],
  ["Fr 18:00-02:00; Sa 10:00-16:00", "london", "2027-03-06T01:00Z", "OPEN", "2027-03-06T02:00Z"],
  ["18:00-02:00; Tu off", "london", "2027-03-02T01:00Z", "OPEN", "2027-03-02T02:00Z"],
  ["18:00-02:00; Tu off", "london", "2027-03-03T01:00Z", "CLOSED", "2027-03-03T18:00Z"],
  ["24/7; Tu 23:00-02:00 off", "london", "2027-03-03T01:00Z", "CLOSED", "2027-03-03T02:00Z"],

  // What the text leaves open is unknown.
  ["Varies", "london", "2027-03-01T13:00Z", "UNKNOWN", null],
  ["Mo-Fr", "london", "2027-03-01T13:00Z", "UNKNOWN", null],
  ["Su off", "london", "2027-03-01T13:00Z", "UNKNOWN", null],
  ["10:00+", "london", "2027-03-01T09:00Z", "CLOSED", "2027-03-01T10:00Z"],
  ["10:00+", "london", "2027-03-01T13:00Z", "UNKNOWN", null],
  ["10:00-18:00+", "london", "2027-03-01T19:00Z", "UNKNOWN", null],
  ['10:00-18:00 "if dry"', "london", "2027-03-01T13:00Z", "UNKNOWN", null],
  ['Mo 10:00-12:00 || "ring"', "london", "2027-03-01T13:00Z", "UNKNOWN", null],
  ["10:00-18:00; SH off", "london", "2027-03-01T13:00Z", "UNKNOWN", null],
  ["PH off; Mo-Fr 10:00-18:00", "london", "2027-03-26T13:00Z", "UNKNOWN", null],

  // The shop's clocks change.
  ["22:00-04:00", "new-york", "2027-03-14T01:00-05:00", "OPEN", "2027-03-14T04:00-04:00"],
  ["22:00-02:30", "new-york", "2027-03-14T01:00-05:00", "OPEN", "2027-03-14T03:00-04:00"],
  ["22:00-03:00", "paris", "2027-10-31T02:30+02:00", "OPEN", "2027-10-31T03:00+01:00"],
  ["22:00-02:30", "paris", "2027-10-31T02:15+01:00", "CLOSED", "2027-10-31T22:00+01:00"],
  ["08:00-16:00", "melbourne", "2027-10-02T17:00+10:00", "CLOSED", "2027-10-03T08:00+11:00"],

  // Tokyo's clocks show a time that New York, Lord Howe Island or Santiago skips.
  ["02:15-02:45", "tokyo", "2027-03-14T02:20+09:00", "OPEN", "2027-03-14T02:45+09:00"],
  ["02:15-02:45", "tokyo", "2027-10-03T02:20+09:00", "OPEN", "2027-10-03T02:45+09:00"],
  ["Sep 05 00:00-00:45", "tokyo", "2027-09-05T00:20+09:00", "OPEN", "2027-09-05T00:45+09:00"],

  // Holidays.
  ["08:00-18:00; PH off", "hong-kong", "2027-02-08T12:00+08:00", "CLOSED", "2027-02-10T08:00+08:00"],
  ["08:00-18:00; PH off", "tokyo", "2027-03-21T00:00+09:00", "CLOSED", "2027-03-23T08:00+09:00"],
  ["08:00-18:00; PH -1 day 08:00-23:00", "tokyo", "2027-02-10T20:00+09:00", "OPEN", "2027-02-10T23:00+09:00"],
  ["08:00-18:00; PH Mo-Fr off", "paris", "2027-05-08T12:00+02:00", "OPEN", "2027-05-08T18:00+02:00"],
  ["08:00-18:00; PH Mo-Fr off", "paris", "2027-07-14T12:00+02:00", "CLOSED", "2027-07-15T08:00+02:00"],
];

describe.each([
  "UTC",
  "America/New_York",
  "America/Santiago",
  "Australia/Lord_Howe",
  "Pacific/Kiritimati",
  "Pacific/Pago_Pago",
])("openingAt in a process set to %s", (zone) => {
  it("gives the shop's status and its next change", async () => {
    vi.stubEnv("TZ", zone);
    expect(new Intl.DateTimeFormat().resolvedOptions().timeZone).toBe(zone);
    // A fresh module, so that no answer comes from another zone's caches.
    vi.resetModules();
    const fresh: typeof service = await import("#server/modules/cafes/hours/service.ts");

    for (const [hours, city, at, status, changesAt] of CASES) {
      expect(fresh.openingAt(hours, CITIES[city], new Date(at)), `${hours} at ${at}`).toEqual({
        status,
        changesAt: changesAt && new Date(changesAt),
      });
    }
  });
});

describe("openingAt", () => {
  it("knows nothing without hours or a usable date", () => {
    const unknown = { status: "UNKNOWN", changesAt: null };
    expect(openingAt(null, CITIES.paris, new Date())).toEqual(unknown);
    expect(openingAt("24/7", CITIES.paris, new Date(NaN))).toEqual(unknown);
    expect(openingAt("24/7", CITIES.paris, new Date(8.64e15))).toEqual(unknown);
  });

  it.each([
    ["london", "2027-06-21T12:00+01:00", "2027-06-21T21:21+01:00"],
    ["melbourne", "2027-06-21T12:00+10:00", "2027-06-21T17:08+10:00"],
  ] as const)("follows the sun in %s", (city, at, sunset) => {
    const { status, changesAt } = openingAt("sunrise-sunset", CITIES[city], new Date(at));
    expect(status).toBe("OPEN");
    expect(Math.abs(Number(changesAt) - Date.parse(sunset))).toBeLessThan(3 * 60_000);
  });

  it("does not open all night when the sun sets before the opening time", () => {
    const at = new Date("2027-12-15T20:00Z");
    expect(openingAt("17:00-sunset", CITIES.london, at).status).toBe("CLOSED");
  });

  it("agrees with the parser on daytime hours", () => {
    vi.stubEnv("TZ", "Europe/Paris");
    const rule = fc.tuple(
      fc.constantFrom("; ", ", "),
      fc.constantFrom("Mo-Fr", "Sa,Su", "Fr-Tu", "Su[1]", "Apr-Oct", "Nov-Feb Sa", "week 10-30"),
      fc.constantFrom("08:00-18:00", "06:30-11:00,15:00-24:00", "off", "12:00-13:00 off"),
    );
    const at = fc.date({
      min: new Date("2027-01-01"),
      max: new Date("2028-01-01"),
      noInvalidDate: true,
    });
    const property = fc.property(fc.array(rule, { maxLength: 4 }), at, (rules, date) => {
      const hours = `Mo-Sa 09:00-17:00${rules.map(([joint, ...rest]) => joint + rest.join(" ")).join("")}`;
      const isOpen = openingAt(hours, CITIES.paris, date).status === "OPEN";
      expect(isOpen).toBe(new OpeningHours(hours).getState(date));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("weekOf", () => {
  const period = (opens: string, closes: string | null, certain = true) => ({
    opens,
    closes,
    certain,
  });

  it("lists seven days from the shop's today", () => {
    const hours =
      "Mo 00:00-24:00; Tu 08:00-12:00,13:00-24:00; We 18:00-26:00; Fr 10:00+; PH 09:00-15:00";
    const week = weekOf(hours, CITIES.tokyo, new Date("2027-02-07T16:00Z"));
    expect(week?.days.map(Object.values)).toEqual([
      ["2027-02-08", 1, false, [period("00:00", "24:00")]],
      ["2027-02-09", 2, false, [period("08:00", "12:00"), period("13:00", "24:00")]],
      ["2027-02-10", 3, false, [period("18:00", "02:00")]],
      ["2027-02-11", 4, true, [period("09:00", "15:00")]],
      ["2027-02-12", 5, false, [period("10:00", null, false)]],
      ["2027-02-13", 6, false, []],
      ["2027-02-14", 7, false, []],
    ]);
  });

  it.each([
    ["08:00-18:00", null],
    ["08:00-18:00; PH off", []],
    ["Mo-Fr 08:00-18:00; Su,PH 10:00-16:00", [period("10:00", "16:00")]],
  ])("gives the holiday hours of %s", (hours, expected) => {
    expect(weekOf(hours, CITIES.paris, new Date("2027-03-01"))?.publicHoliday).toEqual(expected);
  });

  it.each([null, "Varies", "ask at the counter"])("has no week for %s", (hours) => {
    expect(weekOf(hours, CITIES.paris, new Date("2027-03-01"))).toBeNull();
  });

  it.each([
    ["hong-kong", "2027-06-09", true], // Tuen Ng
    ["hong-kong", "2028-10-04", true], // The day after Mid-Autumn
    ["hong-kong", "2030-02-04", true], // Lunar New Year
    ["tokyo", "2026-09-22", true], // Between two holidays
    ["tokyo", "2029-02-12", true], // A substitute day
    ["new-york", "2030-11-28", true], // Thanksgiving
    ["new-york", "2028-02-15", false], // Susan B. Anthony Day
    ["london", "2027-08-30", true], // England's summer bank holiday
    ["london", "2027-08-02", false], // Scotland's
    ["london", "2027-12-28", true], // In place of Boxing Day
    ["paris", "2030-05-30", true], // Ascension
    ["paris", "2027-03-26", false], // Good Friday
    ["melbourne", "2030-11-05", true], // Melbourne Cup
  ] as const)("in %s, %s is a holiday: %s", (city, date, isPublicHoliday) => {
    const week = weekOf("24/7", CITIES[city], new Date(`${date}T10:00Z`));
    expect(week?.days[0]).toMatchObject({ date, isPublicHoliday });
  });
});
