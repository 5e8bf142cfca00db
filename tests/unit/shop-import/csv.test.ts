import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { readShops } from "#tests/support/cafes/shop-files.ts";

const lines = (...rows) => `${rows.join("\r\n")}\r\n`;
const PARIS = { latitude: 48.86, longitude: 2.35 };

describe("lists as councils publish them", () => {
  test("French, in Windows-1252, under a title", async () => {
    const text = lines(
      "Cafés imaginaires;;;;",
      "",
      "Date;Nom du café;Adresse;Prix comptoir;Geoloc",
      '2012-03-07;L’Œuf Rêvé;"3, rue Rêvée\nCour B";1;48.86, 2.35',
      "2012-03-07;Chez Personne;4 rue Rêvée;1;",
    );
    expect(await readShops(iconv.encode(text, "win1252"))).toMatchObject({
      listings: [
        {
          row: 4,
          source: "IMPORT",
          sourceDate: "2012-03-07",
          name: { local: "L’Œuf Rêvé" },
          address: { local: "3, rue Rêvée, Cour B" },
          coordinates: PARIS,
        },
      ],
      skipped: [
        {
          row: 5,
          name: "Chez Personne",
          code: "NO_COORDINATES",
          reason: "“Chez Personne”: It has no coordinates.",
        },
      ],
      notes: [
        "The file was read as Windows-1252.",
        "Read date from “Date”, name from “Nom du café”, address from “Adresse”, coordinates from “Geoloc”.",
        "Columns not used: “Prix comptoir”.",
      ],
    });
  });

  test("Japanese, in Shift_JIS", async () => {
    const text = lines(
      "名称,名称_英語,緯度,経度,営業時間,電源",
      "喫茶まぼろし,Mirage,３５.６６,139.7,07:00～25:00,あり",
    );
    const { listings } = await readShops(iconv.encode(text, "shiftjis"), { city: "tokyo" });
    expect(listings[0]).toMatchObject({
      name: { ja: "喫茶まぼろし", en: "Mirage" },
      coordinates: { latitude: 35.66, longitude: 139.7 },
      openingHours: "07:00～25:00",
      features: { POWER_OUTLETS: true },
    });
  });

  test("Chinese, in Big5, with a name in each language only", async () => {
    const text = lines("中文名稱\tName (EN)\t緯度\t經度", "虛構咖啡\tNowhere\t22.3\t114.17");
    const { listings } = await readShops(iconv.encode(text, "big5"), { city: "hong-kong" });
    expect(listings[0].name).toEqual({ zh: "虛構咖啡", en: "Nowhere" });
  });

  test("Overpass’s own CSV keeps its ids and tags", async () => {
    const { listings } = await readShops(
      lines(
        "@type,@id,@lat,@lon,amenity,name,addr:street",
        "node,7,48.86,2.35,cafe,Rêve,Rue Rêvée",
        "node,8,48.86,2.35,bar,Soif,",
      ),
    );
    expect(listings).toMatchObject([{ sourceId: "osm:node/7", address: { local: "Rue Rêvée" } }]);
  });

  test("a category column sets other trades aside", async () => {
    const { listings, skipped } = await readShops(
      lines(
        "name,lat,lon,category",
        "Rêve,48.86,2.35,Cafes and Restaurants",
        "Soif,48.86,2.35,Pub",
      ),
    );
    expect(listings).toHaveLength(1);
    expect(skipped).toMatchObject([
      { row: 3, code: "NOT_A_CAFE", reason: "“Soif”: It is not a café but “Pub”." },
    ]);
  });
});

describe("coordinates", () => {
  test.each([
    ["lat;lon", "48,86;2,35"],
    ["Latitude (WGS84);Longitude (WGS84)", "+48.86°;2.35 E"],
    ["lat;lon", "48° 51′ 36″ N;2°21'E"],
    ["X;Y", "2.35;48.86"],
    ["X;Y;lat;lon", "652000;6862000;48.86;2.35"],
    ["X;Y;geo_point_2d", "652000;6862000;48.86,2.35"],
    ["location;lat;lon", "By the river;48.86;2.35"],
    ["lat, lon", "48,86, 2,35"],
    ["GPS", "48,86,2,35"],
    ["GPS", "(48.86 2.35)"],
    ["Coordonnées", "2.35, 48.86"],
    ["WKT", "POINT (2.35 48.86)"],
  ])("%s = %s", async (headers, cells) => {
    const [{ coordinates }] = (await readShops(lines(`name;${headers}`, `Rêve;${cells}`))).listings;
    expect(coordinates.latitude).toBeCloseTo(48.86, 6);
    expect(coordinates.longitude).toBeCloseTo(2.35, 6);
  });

  test("a bad row is skipped with its cause", async () => {
    const { skipped } = await readShops(
      lines("name,lat,lon", "A,48.86,2.35", "B,soon,2.35", "C,48,86,2,35", "D,4886000,235000"),
    );
    expect(skipped.map(({ reason }) => reason)).toEqual([
      "“B”: Its coordinates “soon, 2.35” cannot be read.",
      "“C”: It has more cells than the header; a value with a separator in it needs quotes.",
      "“D”: Its coordinates are not degrees of latitude and longitude.",
    ]);
  });
});

describe("columns", () => {
  test.each([
    ["Name,Nom,lat,lon", "A,B,48.86,2.35", /“Name” and “Nom” could be the name.*--column name=/],
    ["name,name,lat,lon", "A,B,48.86,2.35", /“name” and “name \(2\)” could be the name/],
    ["name,lat,Latitude,lon", "A,48.86,48.87,2.35", /could be the latitude/],
    ["name,lat,lon,GPS", "A,48.86,2.35,48.88 2.3", /“lat” and “GPS” give different places/],
    ["name,lat,lon", "#DIV/0!,48.86,2.35", /The column “name” is empty/],
    ["Truc,lat,lon", "A,48.86,2.35", /No column holds the cafés’ names.*“Truc”/],
    ["name,address", "A,3 rue Rêvée", /No column holds the latitude and longitude/],
    ["name,lat,lon", "A,2.35,48.86", /swapped/],
    ["name,x,y", "A,652000,6862000", /projected/],
    ["name,lat,lon", "A,48,86,2,35", /row 2.*more cells than the header/i],
  ])("refuses %s = %s", async (header, row, message) => {
    await expect(readShops(lines(header, row))).rejects.toThrow(message);
  });

  test("chooses among lesser columns, and says which", async () => {
    const { listings, notes } = await readShops(
      lines("name,lat,lon,Address,Adresse", "A,48.86,2.35,,Ici", "B,48.86,2.35,There,Là"),
    );
    expect(listings.map(({ address }) => address.local)).toEqual(["Ici", "Là"]);
    expect(notes).toContain("For the address, “Adresse” was chosen over “Address”.");
  });

  test("follows the operator’s mapping", async () => {
    const file = lines("My list,2026", "Name,Truc,Où", "Owner,Rêve,48.86 2.35");
    const read = (columns) =>
      readShops(file, {
        columns: Object.entries(columns).map(([field, header]) => ({ field, header })),
      });
    expect((await read({ name: "truc", coordinates: "Où" })).listings).toMatchObject([
      { name: { local: "Rêve" }, coordinates: PARIS },
    ]);
    await expect(read({ nmae: "Truc" })).rejects.toThrow("There is no field “nmae”");
    await expect(read({ name: "Machin" })).rejects.toThrow("There is no column “Machin”");
  });

  test.each([
    ["2024/3/5 10:00", "2024-03-05"],
    ["2024年3月5日", "2024-03-05"],
    ["20240305", "2024-03-05"],
    ["05/03/2024", "2024-03-05"],
    ["3/25/24", "2024-03-25"],
    ["5 mars 2024", "2024-03-05"],
    ["March 5, 2024", "2024-03-05"],
    ["45356", "2024-03-05"],
  ])("reads the date %s", async (date, day) => {
    const { listings } = await readShops(lines("name;lat;lon;date", `A;48.86;2.35;${date}`));
    expect(listings[0].sourceDate).toBe(day);
  });
});

describe("identity", () => {
  test("the same place on several rows becomes one listing", async () => {
    const { listings, skipped } = await readShops(
      lines(
        "name,lat,lon,address,wifi,terrace",
        "Café Rêve,48.86,2.35,,yes,",
        "CAFE REVE,48.8599,2.3499,Level 1,no,yes",
        "Café Rêve,48.86,2.35,Level 2,,",
        "Café Rêve,48.861,2.35,,,",
      ),
    );
    expect(listings.map(({ row }) => row)).toEqual([2, 4, 5]);
    expect(listings[0]).toMatchObject({
      name: { local: "Café Rêve" },
      address: { local: "Level 1" },
      features: { WIFI: true, OUTDOOR_SEATING: true },
    });
    expect(skipped).toMatchObject([
      { row: 3, code: "REPEAT", reason: "“CAFE REVE”: It repeats row 2." },
    ]);
  });

  test.each([
    [["A17", "N2", "C9"], true],
    [["48213", "1077", "90210"], true],
    [["1", "2", "3"], false],
    [["005", "001", "003"], false],
    [["501", "502", "503"], false],
    [["A17", "A17", "C9"], false],
    [["1.2E+11", "1.3E+11", "1.4E+11"], false],
  ])("ids %o are kept: %s", async (ids, areKept) => {
    const rows = ids.map((id, index) => `${id},Café ${index},48.86,2.35`);
    const { listings, notes } = await readShops(lines("ID,name,lat,lon", ...rows));
    expect(listings.map(({ sourceId }) => sourceId)).toEqual(
      ids.map((id) => (areKept ? `file:${id}` : undefined)),
    );
    expect(notes.join().includes("ids were ignored")).toBe(!areKept);
  });
});
