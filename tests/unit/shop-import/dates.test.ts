import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cityWith, listing, osm, starter } from "#tests/support/cafes/city-in-memory.ts";

const [OLD, MIDDLE, NEW] = ["2012-03-07", "2020-06-01", "2025-12-01"];
const [A, B] = ["https://a.example", "https://b.example"];
const only = (city) => city.shops()[0];
const withoutIds = (city) => city.shops().map((shop) => ({ ...shop, id: undefined }));
const row = (sourceDate, more = {}) => listing("Fictif", 0, { sourceDate, ...more });
const node = (sourceDate, more = {}) => osm(1, "Fictif", 0, { sourceDate, ...more });

describe("an older list", () => {
  const older = listing("Café Fictif", 20, {
    sourceDate: OLD,
    website: A,
    openingHours: "24/7",
    state: "CLOSED",
  });

  test.each([NEW, undefined])(
    "only fills gaps, whether it comes before or after one dated %s",
    (date) => {
      const newer = node(date, { website: B });
      const city = cityWith(newer);
      const { changes, passedOver } = city.run([older]);
      expect(only(city)).toMatchObject({
        values: {
          name: newer.name,
          coordinates: newer.coordinates,
          website: B,
          state: "OPERATING",
        },
        source: "OPENSTREETMAP",
        sourceDate: date ?? city.today,
      });
      expect(only(city).ownSources).toEqual({ openingHours: { source: "IMPORT", date: OLD } });
      expect(changes.values).toMatchObject([
        { field: "openingHours", before: null, after: "24/7" },
      ]);
      expect(passedOver.values.map(({ field }) => field)).toEqual([
        "name.local",
        "coordinates",
        "state",
        "website",
      ]);

      const reversed = cityWith(older);
      reversed.run([newer]);
      expect(withoutIds(reversed)).toEqual(withoutIds(city));
    },
  );

  test("does not bring an old name back as a translation or a brand", () => {
    const city = cityWith(node(NEW));
    city.run([row(OLD, { name: { local: "Fictif Ancien", ja: "旧" }, brandId: "costa" })]);
    expect(only(city).values).toMatchObject({ brandId: "independent" });
    expect(only(city).values.name).toEqual({ local: "Fictif" });
    city.run([row(OLD, { name: { local: "Fictif", ja: "フィクティフ" } })]);
    expect(only(city).values.name.ja).toBe("フィクティフ");
  });

  test("neither undoes a later edition of itself nor brings back what that has dropped", () => {
    const city = cityWith(node(NEW, { website: B }));
    const before = city.stored();
    const outcome = city.run([node(OLD, { website: A, openingHours: "24/7" })]);
    expect(outcome).toMatchObject({ unchanged: 1, passedOver: { count: 2 } });
    expect(city.stored()).toEqual(before);
  });

  test("has its value taken once a newer edition repeats it", () => {
    const city = cityWith(row(MIDDLE, { website: B }));
    city.run([node(OLD, { website: A })]);
    expect(only(city)).toMatchObject({ values: { website: B }, source: "IMPORT" });
    city.run([node(NEW, { website: A })]);
    expect(only(city)).toMatchObject({ values: { website: A }, source: "OPENSTREETMAP" });
  });

  test("does not reopen a café that has closed since", () => {
    const city = cityWith(row(NEW, { state: "CLOSED" }));
    city.run([node(MIDDLE)]);
    expect(only(city).values.state).toBe("CLOSED");
  });

  test("still corrects a starter listing, whose other values keep their source", () => {
    const city = cityWith(starter("Fictif", { sourceDate: NEW, website: A, priceRange: "BUDGET" }));
    city.run([row(OLD, { website: B })]);
    expect(only(city)).toMatchObject({ values: { website: B }, source: "IMPORT", sourceDate: OLD });
    expect(only(city).ownSources).toEqual({ priceRange: { source: "STARTER", date: NEW } });
  });
});

test.each([
  ["the same date", OLD, OLD],
  ["no date", undefined, undefined],
  ["no date, after a date that is still to come", "2099-01-01", undefined],
])("an edited copy of a file with %s updates the café", (_, first, second) => {
  for (const make of [row, node]) {
    const city = cityWith(make(first, { website: A }));
    expect(city.run([make(second, { website: B })])).toMatchObject({ updated: 1 });
    expect(only(city).values.website).toBe(B);
  }
});

test("an undated file is no newer for being imported again", () => {
  const file = [node(undefined), listing("Mensonge", 500)];
  const city = cityWith(...file);
  const before = city.stored();
  city.today = "2026-02-01";
  city.run(file);
  expect(city.stored()).toEqual(before);
});

test("a source moves on the dates of the values that it confirms, and of no others", () => {
  const city = cityWith(row(OLD, { website: A, openingHours: "24/7" }));
  expect(city.run([row(NEW, { website: A })])).toMatchObject({ unchanged: 1 });
  city.run([row(MIDDLE, { website: B, openingHours: "Mo 08:00-09:00" })]);
  expect(only(city)).toMatchObject({
    values: { website: A, openingHours: "Mo 08:00-09:00" },
    sourceDate: NEW,
  });
  expect(only(city).ownSources).toEqual({ openingHours: { source: "IMPORT", date: MIDDLE } });
});

test("a sync is never too old, but replaces a list's value only with news", () => {
  const city = cityWith(node(OLD, { website: A }));
  city.run([row(undefined, { website: B })]);
  expect(only(city)).toMatchObject({ source: "OPENSTREETMAP", sourceDate: OLD });
  city.run([node(MIDDLE, { website: A })], true);
  expect(only(city).values.website).toBe(B);
  city.run([node(MIDDLE, { website: "https://c.example" })], true);
  expect(only(city).values.website).toBe("https://c.example");
});

test("the same written hours are read anew, even if another source has since confirmed the old reading", () => {
  const written = node(OLD, { openingHours: "Mon-Fri 8am-6pm" });
  const city = cityWith(written);
  expect(only(city)).toMatchObject({ writtenHours: "Mon-Fri 8am-6pm" });
  only(city).values.openingHours = city.stored().links[0].lastSeen.openingHours = "Mo 08:00-18:00";
  only(city).sourceDate = NEW;
  expect(city.run([written])).toMatchObject({ updated: 1 });
  expect(only(city).values.openingHours).toBe("Mo-Fr 08:00-18:00");
});

test("the report counts every value, and lists the first 200", () => {
  const file = (website) =>
    Array.from({ length: 201 }, (_, i) => osm(i, `Fictif ${i}`, i * 200, { website }));
  const { changes } = cityWith(...file(A)).run(file(B));
  expect([changes.count, changes.values.length]).toEqual([201, 200]);
});

describe("of any imports", () => {
  const optional = (...values) => fc.constantFrom(undefined, ...values);
  const anyListing = fc
    .record({
      make: fc.constantFrom(row, node, (date, more) => row(date, { ...more, sourceId: "file:A1" })),
      date: optional(OLD, MIDDLE, NEW),
      name: fc.constantFrom({ local: "Fictif" }, { local: "Le Fictif", ja: "フィクティフ" }),
      website: optional(A, B),
      openingHours: optional("24/7", "Mon-Fri 8am-6pm", "Mo-Fr 08:00-18:00"),
      state: optional("CLOSED"),
      brandId: optional("costa"),
      features: optional({ WIFI: true }, { WIFI: false, QUIET: true }),
    })
    .map(({ make, date, ...more }) => JSON.parse(JSON.stringify(make(date, more))));
  const listings = (minLength) => fc.array(anyListing, { minLength, maxLength: 4 });
  const start = fc.constantFrom(
    [],
    [starter("Fictif", { website: A })],
    [node(MIDDLE, { website: B })],
  );

  test("repeating the last changes nothing, and undoing it restores everything", () => {
    const property = fc.property(start, listings(0), anyListing, (first, earlier, last) => {
      const city = cityWith(...first);
      for (const one of earlier) city.run([one]);
      const before = city.stored();
      const { importId } = city.run([last]);
      const after = city.stored();
      city.run([last]);
      expect(city.stored()).toEqual(after);
      city.undo(importId);
      expect(city.stored()).toEqual(before);
    });
    fc.assert(property, { seed: 16, numRuns: 300 });
  });

  test("undoing all, in any order, restores everything", () => {
    const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
    const property = fc.property(start, listings(4), order, (first, all, indexes) => {
      const city = cityWith(...first);
      const before = city.stored();
      const ids = all.map((one) => city.run([one]).importId);
      for (const index of indexes) city.undo(ids[index]);
      expect(city.stored()).toEqual(before);
    });
    fc.assert(property, { seed: 16, numRuns: 300 });
  });
});
