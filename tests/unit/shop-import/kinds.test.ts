import { describe, expect, test } from "vitest";
import { cafesQuery } from "#server/modules/cafes/import/overpass-query.ts";
import { collection, feature, readCafe, readShops } from "#tests/support/cafes/shop-files.ts";

describe("tea", () => {
  test.each([
    ["paris", { cuisine: "asian;bubble_tea" }],
    ["paris", { name: "Fictif", shop: "tea" }],
    ["paris", { name: "Fictif Bubble-Tea" }],
    ["paris", { "brand:wikidata": "Q5581670", cuisine: "coffee_shop" }],
    ["new-york", { name: "Nowhere Boba Café" }],
    ["tokyo", { name: "まぼろし", cuisine: "tea;japanese" }],
    ["tokyo", { name: "タピオカまぼろし" }],
    ["taipei", { name: "虛構珍珠奶茶" }],
    ["seoul", { name: "공차 강남점" }],
  ])("in %s: %o", async (city, tags) => {
    expect((await readCafe(tags, city)).mainDrink).toBe("TEA");
  });

  test.each([
    ["paris", {}],
    ["paris", { cuisine: "bubble_tea;coffee_shop" }],
    ["paris", { name: "Fictif", cuisine: "tea" }],
    ["paris", { name: "Salon de thé Fictif", shop: "tea" }],
    ["paris", { name: "Fictif Bubble Tea & Café" }],
    ["new-york", { name: "Nowhere Boba and Coffee" }],
    ["new-york", { name: "Nowhere", cuisine: "breakfast;tea" }],
    ["new-york", { name: "La Sopa Boba Ficticia" }],
    ["new-york", { name: "Starbucks", cuisine: "tea" }],
    ["hong-kong", { name: "虛構茶餐廳", cuisine: "tea" }],
  ])("not in %s: %o", async (city, tags) => {
    expect(await readCafe(tags, city)).not.toHaveProperty("mainDrink");
  });

  test("comes from a table’s cuisine or category", async () => {
    const { listings } = await readShops(
      [
        "Name,Lat,Lon,Cuisine,Category",
        "Un,48.86,2.35,Bubble Tea,",
        "Deux,48.87,2.35,Coffee/Tea,",
        "Trois,48.88,2.35,,Bubble tea bar",
      ].join("\n"),
    );
    expect(listings.map(({ mainDrink }) => mainDrink)).toEqual(["TEA", undefined, "TEA"]);
  });
});

describe("places that are not tagged as cafés", () => {
  test.each([
    [{ craft: "coffee_roaster", indoor_seating: "yes" }, true],
    [{ shop: "coffee", "drink:coffee": "served" }, true],
    [{ shop: "coffee", capacity: "8" }, true],
    [{ amenity: "fast_food", name: "Pret A Manger" }, true],
    [{ amenity: "fast_food", "brand:wikidata": "Q847743" }, true],
    [{ amenity: "fast_food", cuisine: "coffee_shop;sandwich" }, true],
    [{ craft: "coffee_roaster" }, false],
    [{ shop: "coffee", "drink:coffee": "retail", indoor_seating: "no" }, false],
    [{ shop: "coffee", name: "Nespresso", indoor_seating: "yes" }, false],
    [{ amenity: "restaurant", craft: "coffee_roaster", indoor_seating: "yes" }, false],
    [{ amenity: "fast_food", name: "Pretzel Fictif" }, false],
    [{ amenity: "fast_food", cuisine: "burger;coffee_shop" }, false],
  ])("%o is taken in: %s", async (tags, isTaken) => {
    const { listings } = await readShops(
      collection(
        feature({ "@id": "node/1", amenity: "cafe", name: "Rêve" }),
        feature({ "@id": "node/2", name: "Fictif", ...tags }),
      ),
    );
    expect(listings).toHaveLength(isTaken ? 2 : 1);
  });

  test("keep their shop tag in a table from Overpass", async () => {
    const { listings } = await readShops(
      "@type,@id,@lat,@lon,amenity,shop,name,indoor_seating\nnode,1,48.86,2.35,,coffee,Rêve,yes",
    );
    expect(listings).toMatchObject([{ features: { BEANS_FOR_SALE: true } }]);
  });

  test("are asked for by exact tags, and only then by patterns", () => {
    const statements = cafesQuery([2.22, 48.81, 2.47, 48.91], 180).split(";");
    expect(statements.filter((one) => one.includes("(48.81,2.22,48.91,2.47)"))).toEqual([
      'nwr["amenity"="fast_food"](48.81,2.22,48.91,2.47)->.fast',
      '(nwr["amenity"="cafe"](48.81,2.22,48.91,2.47)',
      'nwr["craft"="coffee_roaster"](48.81,2.22,48.91,2.47)',
      'nwr["shop"="coffee"](48.81,2.22,48.91,2.47)',
    ]);
    expect(statements).toContain('nwr.fast["brand:wikidata"~"^(Q2109109|Q111448708|Q847743)$"]');
  });
});
