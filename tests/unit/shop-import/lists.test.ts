import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LIST_FIELDS } from "#server/domain/cafes/list-fields.ts";
import { guesser } from "#server/modules/cafes/import/read/vocabulary.ts";
import { csvRows } from "#server/platform/tables/write.ts";
import { caseFile } from "#tests/support/cases.ts";
import { zipOf } from "#tests/support/diary/files.ts";
import { collection, feature, readShops } from "#tests/support/cafes/shop-files.ts";
import { date, workbookOf } from "#tests/support/diary/workbook.ts";

const PARIS = { latitude: 48.86, longitude: 2.35 };

const sample = (name: string) => caseFile(`shops-${name}`);
const names = ({ listings }) => listings.map(({ name }) => Object.values(name)[0]);
const listWith = (header: string, values: string[]) =>
  csvRows([["name", "lat", "lon", header], ...values.map((one, n) => [`C${n}`, 48.86, 2.35, one])]);

describe("headers", () => {
  test("of a hygiene register", async () => {
    const { listings } = await readShops(sample("hygiene-headers.json"), { city: "london" });
    expect(listings).toMatchObject([
      {
        name: { local: "Quince Coffee" },
        address: { local: "Pell Road, London, N1 0ZZ" },
        coordinates: { latitude: 51.5401, longitude: -0.1051 },
      },
    ]);
  });

  test("of a list of licences", async () => {
    const { listings } = await readShops(sample("licence-headers.csv"), { city: "new-york" });
    expect(listings).toMatchObject([
      { name: { local: "ROWAN COFFEE" }, address: { local: "41 PELL AVE, 10011" } },
      { name: { local: "SORREL CAFE" }, state: "CLOSED" },
    ]);
    expect(listings[0].state).toBe("OPERATING");
  });

  test("of an app's JSON", async () => {
    const { listings } = await readShops(sample("has-wifi.json"), { city: "tokyo" });
    expect(listings).toMatchObject([
      { features: { WIFI: true, POWER_OUTLETS: true }, priceRange: "MODERATE" },
    ]);
  });

  test.each([
    ["free_wifi_available", "yes", "wifi"],
    ["geo_lat_deg", "48.86", "latitude"],
    ["formatted_address", "3 rue Rêvée", "address"],
    ["addr:street", "Rue Rêvée", "street"],
    ["英文地址", "3 Unreal Road", "address_en"],
    ["HASWIFI", "true", "wifi"],
    ["Opening hours (Mon-Fri)", "9-17", "hours"],
    ["Dogs banned", "yes", undefined],
    ["internet_access:fee", "no", undefined],
    ["wifi_password", "secret", undefined],
    ["long_description", "Some words", undefined],
    ["BusinessTypeID", "1", undefined],
    ["Monday hours", "9-17", undefined],
    ["Owner name", "Nobody", undefined],
  ])("%s holding %s is %s", (header, value, field) => {
    expect(guesser.guess(header, [value])[0]?.field).toBe(field);
  });

  test("of OpenStreetMap are reported as read, or as not used", async () => {
    const tags = { "@id": "node/1", amenity: "cafe", name: "Rêve", phone: "0", dog: "yes" };
    const { reading } = await readShops(collection(feature(tags)));
    expect(Object.fromEntries(reading.columns.map(({ header, field }) => [header, field]))).toEqual(
      {
        "@id": "osm_tag",
        amenity: "osm_tag",
        name: "name",
        phone: null,
        dog: "dogs",
      },
    );
  });

  test("that are bare beat longer ones, and a nested one may say it all at its end", async () => {
    const { listings } = await readShops(
      "name:de,name,Name (Korean),lat,lon,fields.date\nTraum,Rêve,꿈,48.86,2.35,2012-03-07\n",
    );
    expect(listings).toMatchObject([{ name: { local: "Rêve" }, sourceDate: "2012-03-07" }]);
  });

  test("come with a refusal, for the person to choose from", async () => {
    await expect(readShops("Truc,lat,lon\nA,48.86,2.35\n")).rejects.toMatchObject({
      code: "NO_NAME_COLUMN",
      reading: { columns: [{ header: "Truc", field: null, values: ["A"] }, {}, {}] },
    });
  });
});

describe("categories and statuses", () => {
  test("a hospital, a shrine and a clothes shop are no cafés", async () => {
    const reading = await readShops(sample("category-not-cafe.csv"), { city: "tokyo" });
    expect(names(reading)).toEqual(["Plover Coffee"]);
    expect(reading.skipped.map(({ code }) => code)).toEqual(Array(4).fill("NOT_A_CAFE"));
  });

  test.each([
    [["Coffee shop", "Chain", "", "Florist"], 3],
    [["Large", "Small"], 2],
    [["Hospital", "Food"], 1],
  ])("of %j, %i count", async (values, count) => {
    expect((await readShops(listWith("Category", values))).listings).toHaveLength(count);
  });

  test("are found by their values under any header", async () => {
    const values = ["Cafes and Restaurants", "Takeaway Food"].flatMap((kind) => [kind, kind]);
    expect(names(await readShops(listWith("anzsic4", values)))).toEqual(["C0", "C1"]);
  });

  test("one whose places are called cafés counts, as does a licence that was renewed", async () => {
    const { listings } = await readShops(
      "name,lat,lon,type,status\nA,48.86,2.35,Ｃａｆｅ,Expired\nA,48.86,2.35,Ｃａｆｅ,Active\nB Coffee,48.87,2.35,Favourites,Active\n",
    );
    expect(listings.map(({ state }) => state)).toEqual(["OPERATING", "OPERATING"]);
  });

  test("count as the person says, now or last time", async () => {
    const file = listWith("Type", ["Café", "Bakery", "Bakery"]);
    const reading = await readShops(file, { include: ["bakery"], exclude: ["Café"] });
    expect(reading.reading.categories).toEqual([
      { value: "Bakery", count: 2, counts: true },
      { value: "Café", count: 1, counts: false },
    ]);
    expect(names(await readShops(file, { memories: [reading.memory] }))).toEqual(["C1", "C2"]);

    const statuses = listWith("Status", ["Closed", "Pending", "Temporarily closed"]);
    const { listings } = await readShops(statuses, { include: ["Closed"], exclude: ["Pending"] });
    expect(listings.map(({ state }) => state)).toEqual([
      "OPERATING",
      "CLOSED",
      "TEMPORARILY_CLOSED",
    ]);
  });
});

describe("formats", () => {
  const placemark = (name: string, more = "") =>
    `<Placemark><name>${name}</name>${more}<styleUrl>#a</styleUrl><Point><coordinates>2.35,48.86,0</coordinates></Point></Placemark>`;
  const KML = `<?xml version="1.0"?><kml xmlns="http://www.opengis.net/kml/2.2"><Document>
    <Folder><name>Cafés</name>${placemark(
      "Rêve",
      '<description><![CDATA[Quiet<br>&amp; <b>Jo&#39;s</b> R&D]]></description><ExtendedData><Data name="Wi-Fi"><value>oui</value></Data></ExtendedData>',
    )}</Folder><Folder><name>Hôtels</name>${placemark("Dodo")}</Folder></Document></kml>`;

  test.each([
    ["KML", async () => KML],
    ["KMZ", () => zipOf({ "doc.kml": KML })],
  ])("%s, whose folders are categories", async (_, file) => {
    expect(await readShops(await file())).toMatchObject({
      listings: [
        {
          name: { local: "Rêve" },
          description: { local: "Quiet & Jo's R&D" },
          features: { WIFI: true },
          coordinates: PARIS,
        },
      ],
      skipped: [{ name: "Dodo", code: "NOT_A_CAFE" }],
    });
  });

  test("GPX, without its tracks", async () => {
    const { listings, skipped } = await readShops(
      `<gpx xmlns="http://www.topografix.com/GPX/1/1"><wpt lat="48.86" lon="2.35"><name>Rêve</name><desc>Small</desc><link href="https://example.org/"/></wpt>
      <trk><name>Walk</name><trkseg><trkpt lat="48.86" lon="2.35"/><trkpt lat="48.87" lon="2.35"/></trkseg></trk></gpx>`,
    );
    expect(listings).toMatchObject([
      { description: { local: "Small" }, website: "https://example.org/", coordinates: PARIS },
    ]);
    expect(skipped).toEqual([]);
  });

  test("a workbook, as its sheet would be in CSV", async () => {
    const head = ["Name", "Lat", "Lon", "Wifi", "Updated"];
    const file = await workbookOf({
      About: [["Licence", "Open"]],
      List: [head, ["Rêve", 48.86, 2.35, true, date("2024-03-05T00:00")]],
    });
    const saved = await readShops(csvRows([head, ["Rêve", 48.86, 2.35, "yes", "5 March 2024"]]));
    const { listings, notes } = await readShops(file);
    expect(listings).toEqual(saved.listings);
    expect(notes[0]).toBe("The sheet “List” was read, and not “About”.");
    await expect(readShops(file, { sheet: "About" })).rejects.toMatchObject({
      code: "NO_ROWS",
      reading: { sheets: ["About", "List"] },
    });
  });

  test("are refused when cut short, or too large once unpacked", async () => {
    await expect(readShops(KML.slice(0, 300))).rejects.toMatchObject({ code: "DAMAGED" });
    for (const file of [await zipOf({ "doc.kml": KML }), await workbookOf({ A: [] })]) {
      file.writeUInt32LE(2 ** 26, file.indexOf("PK\x01\x02") + 24);
      await expect(readShops(file)).rejects.toMatchObject({ code: "FILE_TOO_LARGE" });
    }
  });
});

test("no value vanishes: a café has it, or the report names it or its column", async () => {
  // An id is a key, and no value.
  const fixed = ["id", "name", "latitude", "longitude", "coordinates"];
  const fields = LIST_FIELDS.filter((field) => !fixed.includes(field));
  const choices = fc.array(fc.option(fc.constantFrom(...fields)), { maxLength: 10 });
  await fc.assert(
    fc.asyncProperty(choices, async (chosen) => {
      const headers = chosen.map((_, n) => `h${n}`);
      const { listings, notes, reading } = await readShops(
        csvRows([
          ["name", "lat", "lon", ...headers],
          ["Rêve", 48.86, 2.35, ...headers.map((header) => `v${header}x`)],
        ]),
        { columns: chosen.map((field, n) => ({ field, header: headers[n] })) },
      );
      const told = JSON.stringify([listings, notes, reading.categories, reading.statuses]);
      const unused = notes.find((note) => note.startsWith("Columns not used")) ?? "";
      const lost = headers.filter((one) => !told.includes(`v${one}x`) && !unused.includes(one));
      expect(lost.map((header) => chosen[headers.indexOf(header)])).toEqual([]);
    }),
    { seed: 1, numRuns: 150 },
  );
});
