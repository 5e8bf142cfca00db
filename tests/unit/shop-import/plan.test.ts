import { describe, expect, test } from "vitest";
import { describeImport } from "#server/cli/import-report.ts";
import { cityWith, listing, osm, starter } from "#tests/support/cafes/city-in-memory.ts";

describe("matching", () => {
  const chain = { brandId: "starbucks" };

  test.each([
    ["the same name", listing("Le Fictif"), listing("Café FICTIF", 90), 1],
    ["the same name, far off", listing("Le Fictif"), listing("Le Fictif", 110), 2],
    ["another trade word", listing("Brûlerie Fictive"), listing("Les cafés Fictive", 5), 1],
    ["a name that goes on", listing("Fictif"), listing("Fictif Bastille", 25), 1],
    ["a name that goes on, further off", listing("Fictif"), listing("Fictif Bastille", 40), 2],
    ["a shared first word", listing("Petit Fictif"), listing("Petit Mensonge"), 2],
    ["only a trade word in common", listing("Café Fictif"), listing("Café Mensonge"), 2],
    ["one chain", listing("星巴克", 0, chain), listing("Starbucks", 25, chain), 1],
    ["a starter's rough position", starter("Fictif"), osm(1, "Fictif", 240), 1],
    ["two ids of one source", osm(1, "Fictif"), osm(2, "Fictif"), 2],
    [
      "two lists that share an id",
      listing("Fictif", 0, { sourceId: "file:A1" }),
      listing("Mensonge", 500, { sourceId: "file:A1" }),
      2,
    ],
  ])("%s", (_, first, second, count) => {
    const city = cityWith(first);
    city.run([second]);
    expect(city.shops()).toHaveLength(count);
    expect(city.run([second])).toMatchObject({ added: 0, updated: 0 });
  });

  test("the same name wins over a nearer, similar one", () => {
    const city = cityWith(listing("Fictif"));
    city.run([listing("Fictif Annexe", 1), listing("Le Fictif", 60)]);
    expect(city.shops().map(({ values }) => values.name.local)).toEqual([
      "Le Fictif",
      "Fictif Annexe",
    ]);
  });
});

describe("merging", () => {
  test("applies only what a source has changed, and keeps OpenStreetMap's credit", () => {
    const city = cityWith(
      osm(1, "Fictif", 0, { openingHours: "24/7", website: "https://a.example" }),
    );
    city.run([listing("Fictif", 0, { website: "https://b.example" })]);
    expect(city.shops()).toMatchObject([{ source: "OPENSTREETMAP" }]);

    city.run([osm(1, "Fictif", 0, { website: "https://a.example" })]);
    expect(city.shops()[0].values).toMatchObject({
      openingHours: null,
      website: "https://b.example",
    });
  });

  test("a source that lists a withdrawn starter listing reopens it", () => {
    const city = cityWith(starter("Fictif"));
    city.shops()[0].values.state = "CLOSED";
    city.run([osm(1, "Fictif")]);
    expect(city.shops()).toMatchObject([{ verified: true, values: { state: "OPERATING" } }]);
  });

  test("a new starter catalogue corrects only what nothing has confirmed", () => {
    const city = cityWith(starter("Fictiff"));
    city.run([starter("Fictif")]);
    city.run([osm(1, "Fictif")]);
    city.run([starter("Mensonge")]);
    expect(city.shops()).toMatchObject([{ verified: true, values: { name: { local: "Fictif" } } }]);
  });
});

describe("a complete answer", () => {
  const others = [2, 3, 4, 5, 6].map((id) => osm(id, `Autre ${id}`, id * 200));
  const firstState = (city) => city.shops()[0].values.state;

  test("reopens a retired café that returns under a new id", () => {
    const city = cityWith(osm(1, "Fictif"), ...others);
    expect(city.run(others, true).retired).toBe(1);
    expect(city.run([osm(9, "Fictif"), ...others], true)).toMatchObject({ added: 0, updated: 1 });
    expect(firstState(city)).toBe("OPERATING");
  });

  test("reopens a retired café under any id that it has had", () => {
    const city = cityWith(osm(1, "Fictif"), ...others);
    expect(city.run([osm(9, "Fictif"), ...others], true)).toMatchObject({ added: 0, retired: 0 });
    city.run(others, true);
    expect(firstState(city)).toBe("CLOSED");
    city.run([osm(1, "Fictif"), ...others], true);
    expect(firstState(city)).toBe("OPERATING");
  });
});

test("the report names a few skipped rows, and counts many", () => {
  const bakeries = Array.from({ length: 14 }, (_, i) => ({
    row: i + 2,
    reason: `“Pain ${i}”: It is not a café but “bakery”.`,
  }));
  const skipped = [{ row: 1, reason: "“Perdu”: It has no coordinates." }, ...bakeries];
  const change = { name: "Fictif", field: "website", before: null, after: "https://a.example" };
  const outcome = {
    added: 3,
    updated: 2,
    unchanged: 1,
    retired: 0,
    notes: [],
    changes: { count: 3, values: [change] },
    passedOver: { count: 1, values: [{ ...change, reason: "NEWER" }] },
    importId: "abc",
  };
  expect(
    describeImport("Paris", { listings: [], skipped, notes: [] }, outcome).split("\n"),
  ).toEqual([
    "Paris: 3 added, 2 updated, 1 unchanged, 15 skipped.",
    "  Row 1: “Perdu”: It has no coordinates.",
    "  Rows 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 and 4 more: It is not a café but “bakery”.",
    "  Values changed: 3",
    "    Fictif, website: nothing → “https://a.example”",
    "    and 2 more",
    "  Values passed over: 1",
    "    Fictif, website: “https://a.example” (ours is newer: nothing)",
    "  To undo this import: beanbelt shops undo abc",
  ]);
});
