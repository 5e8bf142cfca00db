import { mkdtemp, rm, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { CITIES } from "#tests/support/cafes/cities.ts";
import { readShopFile } from "#server/modules/cafes/import/read/shop-file.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { cafeNode, OVERPASS_DATE, overpassAnswer } from "#tests/support/servers/overpass.ts";
import { collection, feature, readShops } from "#tests/support/cafes/shop-files.ts";

const cafe = (id, tags = {}, at?) =>
  feature({ osm_id: id, osm_type: "nodes", amenity: "cafe", name: "Chez Personne", ...tags }, at);

describe("OpenStreetMap exports", () => {
  test.each([
    ["HOT export", feature({ osm_id: 7, osm_type: "ways_poly", name: "Rêve", shop: null })],
    ["_id and _type", feature({ _id: 7, _type: "way", name: "Rêve" })],
    ["overpass-turbo", feature({ "@id": "way/7", name: "Rêve" })],
    ["a feature id", { ...feature({ name: "Rêve" }), id: "way/7" }],
    ["nested tags", feature({ type: "way", id: 7, tags: { name: "Rêve" } })],
    ["ogr2ogr", feature({ osm_id: null, osm_way_id: "7", name: "Rêve" })],
    ["osmium", feature({ "@id": "w7", name: "Rêve" })],
  ])("one object has one id in every dialect: %s", async (_, place) => {
    expect((await readShops(collection(place))).listings).toEqual([
      {
        row: 1,
        source: "OPENSTREETMAP",
        sourceId: "osm:way/7",
        name: { local: "Rêve" },
        coordinates: { longitude: 2.35, latitude: 48.86 },
      },
    ]);
  });

  test("every skipped row has its reason", async () => {
    const { listings, skipped } = await readShops(
      collection(
        cafe(1, { shop: "bakery" }),
        cafe(2, { amenity: null, shop: "bakery", name: "Pain Perdu" }),
        cafe(3, { name: null }),
        { ...cafe(4), geometry: null },
        cafe(5, {}, [-0.1, 51.5]),
        cafe(1),
        cafe(7, { amenity: null, "disused:amenity": "cafe" }),
        cafe(8, {}, [48.86, 2.35]),
        cafe(9, {}, [0, 0]),
        cafe(10, { name: "x".repeat(201) }),
        null,
        cafe(12, {}, ["n/a", 48.86]),
      ),
    );
    expect(listings.map(({ row }) => row)).toEqual([1]);
    expect(skipped.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
      "2 “Pain Perdu”: It is not a café but “bakery”.",
      "3 It has no name.",
      "4 “Chez Personne”: It has no coordinates.",
      "5 “Chez Personne”: It lies outside Paris.",
      "6 “Chez Personne”: It repeats row 1.",
      "7 “Chez Personne”: It is disused.",
      "8 “Chez Personne”: Its latitude and longitude are swapped.",
      "9 “Chez Personne”: It has no coordinates.",
      `10 “${"x".repeat(59)}…”: Its name is longer than 200 characters.`,
      "11 It is not a JSON object.",
      "12 “Chez Personne”: Its geometry cannot be read.",
    ]);
  });

  test("without any amenity key, every place is a café", async () => {
    const place = feature({ _id: 1, _type: "node", name: "Livres Rêvés", shop: "books" });
    const { listings, notes } = await readShops(collection(place));
    expect(listings).toHaveLength(1);
    expect(notes).toEqual(["The file has no amenity tag, so every place in it counts as a café."]);
  });

  test("an Overpass answer of bakeries holds no café", async () => {
    const bakery = { ...cafeNode(1), tags: { shop: "bakery", name: "Pain Perdu" } };
    expect((await readShops(overpassAnswer([bakery]))).listings).toEqual([]);
  });

  test("two branches with different ids stay two", async () => {
    expect((await readShops(collection(cafe(1), cafe(2)))).listings).toHaveLength(2);
  });

  test("a polygon gives a point on it", async () => {
    // prettier-ignore
    const ring = [[2.3, 48.85], [2.32, 48.85], [2.32, 48.87], [2.3, 48.87], [2.3, 48.85]];
    const place = { ...cafe(1), geometry: { type: "Polygon", coordinates: [ring] } };
    const [{ coordinates }] = (await readShops(collection(place))).listings;
    expect(coordinates.longitude).toBeCloseTo(2.31);
    expect(coordinates.latitude).toBeCloseTo(48.86);
  });

  test("Overpass elements are placed by center, geometry, bounds or nodes, and dated", async () => {
    const way = (id, place) => ({ type: "way", id, tags: cafeNode(id).tags, ...place });
    const corners = [48.85, 48.86, 48.87].map((lat) => ({ lat, lon: 2.3 }));
    const { listings } = await readShops(
      overpassAnswer([
        way(1, { center: corners[1] }),
        way(2, { geometry: corners }),
        way(3, { bounds: { minlat: 48.85, maxlat: 48.87, minlon: 2.29, maxlon: 2.31 } }),
        way("4", { nodes: [0, 1, 2] }),
        ...corners.map((corner, id) => ({ type: "node", id, ...corner })),
      ]),
    );
    expect(listings.map(({ coordinates }) => coordinates.latitude.toFixed(4))).toEqual(
      Array(4).fill("48.8600"),
    );
    expect(listings[0]).toMatchObject({ sourceId: "osm:way/1", sourceDate: OVERPASS_DATE });
  });

  test("a file of another city says which", async () => {
    const { notes } = await readShops(collection(cafe(1)), { city: "tokyo" });
    expect(notes).toEqual(["The file has places in Paris (--city paris)."]);
  });
});

describe("other JSON", () => {
  const place = { Nom: "Rêve", lat: "48,86", lng: 2.35 };

  test.each([
    ["an array", [place]],
    ["a wrapped array", { total: 1, results: [place] }],
    ["records with fields", [{ recordid: "a", fields: { nom: "Rêve", geoloc: [48.86, 2.35] } }]],
    ["a nested point", [{ name: "Rêve", location: { lat: 48.86, lon: 2.35 } }]],
    ["a longitude-first pair", [{ name: "Rêve", coordinates: [2.35, 48.86] }]],
    ["a council’s GeoJSON", collection(feature({ "Nom du café": "Rêve" }))],
    ["pasted JSON", `\`\`\`json\n// Cafés\n${JSON.stringify([place])}\n\`\`\`\n`],
    ["JSON Lines", `${JSON.stringify(place)}\n${JSON.stringify(place)}\n`],
  ])("reads %s", async (_, content) => {
    expect((await readShops(content)).listings).toEqual([
      {
        row: 1,
        source: "IMPORT",
        name: { local: "Rêve" },
        coordinates: { longitude: 2.35, latitude: 48.86 },
      },
    ]);
  });
});

describe("files that cannot be read", () => {
  const lambert = { type: "name", properties: { name: "urn:ogc:def:crs:EPSG::2154" } };

  test.each([
    ["empty", " \n", /is empty/],
    ["truncated", JSON.stringify(collection(cafe(1))).slice(0, -9), /JSON that is cut short/],
    ["malformed", '[{"name": "A"},]', /not valid JSON/],
    ["without places", collection(), /lists no places/],
    ["of another kind", { hello: "world" }, /no list of places/],
    ["with two lists", { cafes: [{}], bars: [{}] }, /several lists \(“cafes”, “bars”\)/],
    ["partial", overpassAnswer([cafeNode(1)], { remark: "timed out" }), /incomplete \(timed out/],
    ["a web page", "<!doctype html><p>Not found", /HTML, or XML that is neither/],
    ["a workbook", "PK\x03\x04\x14\0", /\.xlsx/],
    ["a PDF", "%PDF-1.7", /PDF/],
    ["in a declared projection", { ...collection(cafe(1)), crs: lambert }, /2154.*WGS 84/],
    ["in an undeclared one", collection(cafe(1, {}, [652000, 6862000])), /projected/],
    ["swapped", collection(cafe(1, {}, [48.86, 2.35])), /swapped/],
  ])("%s", async (_, content, message) => {
    const error = await readShops(content).catch((error) => error);
    expect(error).toBeInstanceOf(OperatorError);
    expect(error.message).toMatch(message);
    expect(error.message).not.toContain("\n");
  });

  test("missing, a folder or too large", async () => {
    const folder = await mkdtemp(join(tmpdir(), "beanbelt-shops-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    const read = (path) => readShopFile(path, { city: CITIES.paris });
    const path = join(folder, "huge.csv");
    await expect(read(path)).rejects.toThrow("There is no file");
    await expect(read(folder)).rejects.toThrow("is not a file");
    await writeFile(path, "");
    await truncate(path, 50_000_001);
    await expect(read(path)).rejects.toThrow("larger than 50 MB");
  });

  test("any content gives valid listings or a clear error", async () => {
    const keys = "name name:zh website opening_hours addr:street brand check_date description dog";
    const value = fc.oneof(fc.string({ unit: "binary" }), fc.webUrl(), fc.jsonValue());
    const tags = fc.dictionary(fc.constantFrom(...keys.split(" ")), value);
    const content = fc.oneof(
      fc.uint8Array(),
      fc.json(),
      fc.array(tags).map((all) => collection(...all.map((each, id) => cafe(id, each)))),
      fc.jsonValue().map((geometry) => collection(cafe(1), { ...cafe(2), geometry })),
    );
    await fc.assert(
      fc.asyncProperty(content, async (each) => {
        await readShops(each).catch((error) => expect(error).toBeInstanceOf(OperatorError));
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
