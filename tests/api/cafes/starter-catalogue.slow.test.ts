import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CitiesDocument } from "#tests/operations/cafes.generated.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { partOfPage, textOf, texts, under } from "#tests/support/markup.ts";
import { PUBLISHED, sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite(PUBLISHED);
const main = (path) => partOfPage(site, "main", path);

async function shopsOf(cityId, brandId) {
  const shops = Object.values(await shopsByName(site.visitor(), cityId));
  return shops.filter((shop) => shop.brand.id === brandId);
}

test("gives each city its country, time zone and brands", async () => {
  const cities = await site.visitor().run(CitiesDocument);
  const rows = cities.map(({ brands, ...city }) => [
    ...Object.values(city),
    ...brands.map(({ id }) => id),
  ]);
  expect(rows.map((row) => row.join(", "))).toEqual([
    "hong-kong, Hong Kong, Asia/Hong_Kong, independent, starbucks, pacific-coffee, noc",
    "tokyo, Japan, Asia/Tokyo, independent, starbucks",
    "new-york, United States, America/New_York, independent",
    "london, United Kingdom, Europe/London, independent",
    "paris, France, Europe/Paris, independent",
    "melbourne, Australia, Australia/Melbourne, independent",
  ]);
});

test.each([
  [
    "starbucks",
    90,
    4,
    "MODERATE",
    "WIFI POWER_OUTLETS WORK_SPACE",
    "Mo-Fr 07:00-22:00; Sa,Su,PH 08:00-22:00",
  ],
  [
    "pacific-coffee",
    2,
    4.2,
    "MODERATE",
    "WIFI OUTDOOR_SEATING WORK_SPACE",
    "Mo-Fr 07:30-21:00; Sa,Su,PH 08:30-21:00",
  ],
  ["noc", 9, 4.4, "PREMIUM", "WIFI POWER_OUTLETS LATTE_ART OUTDOOR_SEATING", "Mo-Su 08:00-20:00"],
])(
  "has Hong Kong's %s, in Chinese too and with its typical values",
  async (brandId, least, rating, priceRange, features, openingHours) => {
    const shops = await shopsOf("hong-kong", brandId);
    const chinese = expect.stringMatching(/\p{Script=Han}/u);
    expect(shops.length).toBeGreaterThanOrEqual(least);
    for (const shop of shops) {
      expect(shop).toMatchObject({
        rating,
        priceRange,
        features: features.split(" "),
        openingHours,
      });
      expect(shop).toMatchObject({ zh: chinese, zhDistrict: chinese });
    }
  },
);

test("marks a shop that the public cannot walk into", async () => {
  const shops = await shopsByName(site.visitor(), "hong-kong");
  const page = await main(`/shop/${shops["Starbucks Airport Terminal 1"].id}`);
  expect(texts(page)).toContain("Restricted access");
});

test("has Tokyo's Starbucks in Japanese, each in its ward", async () => {
  const shops = await shopsOf("tokyo", "starbucks");
  expect(shops).not.toHaveLength(0);
  for (const { ja, jaAddress } of shops) {
    expect(ja).toMatch(/^スターバックス/);
    expect(jaAddress).toMatch(/[区市]/);
  }
});

test.each([
  ["hong-kong", "starbucks", /Monday 07:00–22:00|Monday \(holiday\) 08:00–22:00/],
  ["hong-kong", "starbucks", /Public holidays 08:00–22:00/],
  ["tokyo", "starbucks", /Varies from shop to shop\./],
  ["london", "independent", /No opening hours information\./],
])("shows the hours in %s for %s as %s", async (cityId, brandId, hours) => {
  const [{ id }] = await shopsOf(cityId, brandId);
  expect(textOf(under("Opening hours", await main(`/shop/${id}`)))).toMatch(hours);
});

describe("a listing", () => {
  const catalogue = new URL("../../../prisma/catalogue/paris-independent.json", import.meta.url);
  const starters = JSON.parse(readFileSync(catalogue, "utf8")).shops;
  const [confirmed, edited, closed] = starters.map((shop) => ({ ...shop, name: shop.name.fr }));
  const paris = () => shopsByName(site.visitor(), "paris");

  test("is upgraded, and not doubled, by an import without a running server", async () => {
    const cafe = {
      name: confirmed.name,
      lon: confirmed.longitude + 0.001,
      lat: confirmed.latitude,
    };
    const file = site.writeFile(overpassAnswer("paris", [cafe]));
    // The command finds no catalogue, and has to load it first.
    await site.sql("TRUNCATE shops, catalogue_files CASCADE");
    await site.stop();
    const { stdout } = await site.command(["shops", "import", file, "--city", "paris", "--json"]);
    await site.start();
    expect(JSON.parse(stdout)).toMatchObject({ added: 0, updated: 1, unchanged: 0 });

    const shops = await paris();
    expect(Object.keys(shops)).toHaveLength(starters.length);
    expect(shops[edited.name]).toMatchObject({ source: "STARTER", verified: false });
    expect(shops[confirmed.name]).toMatchObject({
      source: "OPENSTREETMAP",
      verified: true,
      type: confirmed.type,
      address: confirmed.address.fr,
      coordinates: { longitude: cafe.lon },
    });
  });

  test("that was edited or closed stays so when the catalogue is loaded again, and one that has left it goes", async () => {
    const { [edited.name]: toEdit, [closed.name]: toClose, ...rest } = await paris();
    await site.importShops("paris", "name,lat,lon\nRetiré,48.83,2.3\nConfirmé,48.83,2.31\n");
    const { Retiré, Confirmé } = await paris();
    await site.sql(
      `WITH unconfirmed AS (UPDATE shops SET verified = false WHERE id = $1)
       INSERT INTO shop_links SELECT 'paris', 'starter:independent/' || id, id, '{}' FROM unnest(ARRAY[$1, $2]) AS id`,
      [Retiré.id, Confirmé.id],
    );
    await site.sql(
      `WITH edit AS (UPDATE shops SET name = '{"fr": "Retouché"}' WHERE id = $1),
            closure AS (UPDATE shops SET state = 'CLOSED' WHERE id = $2),
            reindex AS (UPDATE cities SET is_indexed = false)
       UPDATE catalogue_files SET checksum = 'of an earlier edition'`,
      [toEdit.id, toClose.id],
    );
    await site.restart();
    const { id, source, coordinates } = toEdit;
    const Retouché = expect.objectContaining({ id, source, coordinates });
    expect(await paris()).toEqual({ ...rest, Retouché, Confirmé });
  });
});
