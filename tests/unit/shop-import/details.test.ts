import { describe, expect, test } from "vitest";
import { addressOf } from "#server/modules/cafes/import/read/details/address.ts";
import { districtOf } from "#server/modules/cafes/import/read/details/district.ts";
import { CITIES } from "#tests/support/cafes/cities.ts";
import { collection, feature, readCafe, readShops } from "#tests/support/cafes/shop-files.ts";

describe("names", () => {
  test.each([
    ["hong-kong", { name: "虛構咖啡 Nowhere Coffee" }, { zh: "虛構咖啡", en: "Nowhere Coffee" }],
    ["hong-kong", { name: "Nowhere Coffee (虛構咖啡)" }, { zh: "虛構咖啡", en: "Nowhere Coffee" }],
    ["hong-kong", { name: "Nowhere 中環店" }, { zh: "Nowhere 中環店" }],
    ["hong-kong", { name: "Unreal", "name:zh": "虚构", "name:zh-Hant": "虛構" }, { zh: "虛構" }],
    ["tokyo", { name: "喫茶まぼろし", name_en: "Mirage" }, { ja: "喫茶まぼろし", en: "Mirage" }],
    ["paris", { name: "Le Rêve", "name:en": "The Dream" }, { fr: "Le Rêve", en: "The Dream" }],
    ["london", { name: "Nowhere 虛構" }, {}],
    ["taipei", { name: "虛構咖啡 Nowhere Coffee" }, { zh: "虛構咖啡", en: "Nowhere Coffee" }],
    ["taipei", { name: "虛構 Café" }, { zh: "虛構 Café" }],
    ["taipei", { name: "Nowhere 信義門市" }, { zh: "Nowhere 信義門市" }],
    ["seoul", { name: "스타벅스 Starbucks" }, { en: "Starbucks" }],
    ["seoul", { name: "가상커피", "name:en": "Unreal" }, { en: "Unreal" }],
    ["seoul", { name: "Nowhere 강남점" }, {}],
    ["seoul", { name: "Cafe 가상" }, {}],
    ["seoul", { name: "Nowhere" }, {}],
    ["salzburg", { name: "Nirgendwo" }, {}],
  ])("%s: %o", async (city, tags, languages) => {
    expect((await readCafe(tags, city)).name).toEqual({ local: tags.name, ...languages });
  });

  test.each([
    ["london", { name: "Starbucks", branch: "Unreal Road" }, { local: "Starbucks (Unreal Road)" }],
    ["london", { name: "Costa - Unreal", branch: "Unreal" }, { local: "Costa - Unreal" }],
    ["london", { name: "Nowhere", branch: "Unreal Road" }, { local: "Nowhere" }],
    [
      "tokyo",
      { name: "コメダ珈琲店", "name:en": "Komeda", branch: "架空店" },
      { local: "コメダ珈琲店 (架空店)", ja: "コメダ珈琲店 (架空店)", en: "Komeda" },
    ],
    ["seoul", { name: "스타벅스 강남점", branch: "강남역점" }, { local: "스타벅스 강남점" }],
  ])("tell a chain’s branch once, in %s: %o", async (city, tags, name) => {
    expect((await readCafe(tags, city)).name).toEqual(name);
  });

  test("lose control characters and lone surrogates, and nothing else", async () => {
    const { name } = await readCafe({ name: " \x1b[32m<b>Ca\0fe\u0301\ud800</b>\n\u202e☕ 𠮷 " });
    expect(name).toEqual({ local: "<b>Café</b> ☕ 𠮷" });
  });
});

describe("addresses", () => {
  test.each([
    [
      "paris",
      { housenumber: "3", street: "Rue Rêvée", postcode: "75001", city: "Paris" },
      { local: "3 Rue Rêvée, 75001 Paris" },
    ],
    ["paris", { street: "Rue du 30 Février 1945" }, { local: "Rue du 30 Février 1945" }],
    [
      "london",
      { street: "Unreal Road 76a", postcode: "E0 0XX", city: "London" },
      { local: "76a Unreal Road, London E0 0XX" },
    ],
    ["new-york", { street: "Pier 999" }, { local: "Pier 999" }],
    [
      "hong-kong",
      { housenumber: "17", street: "虛構道 Unreal Road" },
      { local: "虛構道17號 17 Unreal Road", zh: "虛構道17號", en: "17 Unreal Road" },
    ],
    [
      "tokyo",
      { city: "渋谷区", quarter: "架空", neighbourhood: "1丁目", block_number: 2, housenumber: 3 },
      { local: "渋谷区架空1丁目2-3", ja: "渋谷区架空1丁目2-3" },
    ],
    [
      "salzburg",
      { housenumber: "9", street: "Traumgasse", postcode: "5020", city: "Salzburg" },
      { local: "Traumgasse 9, 5020 Salzburg" },
    ],
    ["halle", { street: "Traumweg 76a" }, { local: "Traumweg 76a" }],
    [
      "taipei",
      {
        postcode: "106",
        city: "臺北市",
        district: "大安區",
        street: "虛構路一段",
        "street:en": "Unreal Road",
        lane: "107",
        alley: "3弄",
        housenumber: "5",
        floor: "2",
      },
      {
        local: "106臺北市大安區虛構路一段107巷3弄5號2樓",
        zh: "106臺北市大安區虛構路一段107巷3弄5號2樓",
        en: "2F, No. 5, Alley 3, Lane 107, Unreal Road",
      },
    ],
    [
      "taipei",
      { street: "虛構路", housenumber: "5號之1" },
      { local: "虛構路5號之1", zh: "虛構路5號之1" },
    ],
    [
      "taipei",
      { full: "虛構路5號 Unreal Mall" },
      { local: "虛構路5號 Unreal Mall", zh: "虛構路5號 Unreal Mall" },
    ],
    [
      "seoul",
      {
        city: "서울특별시",
        district: "마포구",
        subdistrict: "가상동",
        street: "가상로",
        "street:en": "Gasang-ro",
        housenumber: "45",
      },
      { local: "서울특별시 마포구 가상로 45", en: "45 Gasang-ro" },
    ],
    [
      "seoul",
      { district: "마포구", subdistrict: "가상동", housenumber: "1-2" },
      { local: "마포구 가상동 1-2" },
    ],
    ["seoul", { street: "Gasang-ro", housenumber: "45" }, { local: "45 Gasang-ro" }],
    ["melbourne", { housenumber: "3", postcode: "3000" }, undefined],
  ])("%s: %o", async (city, parts, address) => {
    const tags = Object.entries(parts).map(([key, value]) => [`addr:${key}`, value]);
    expect((await readCafe(Object.fromEntries(tags), city)).address).toEqual(address);
  });

  test.each([
    ["paris", { "addr:postcode": "７５１１６" }, { fr: "16e arrondissement", zh: "第16區" }],
    ["paris", { "addr:district": "1er" }, { en: "1st arrondissement", fr: "1er arrondissement" }],
    ["tokyo", { "addr:city": "渋谷区" }, { ja: "渋谷区" }],
    ["hong-kong", { "addr:district": "灣仔 Wan Chai" }, { zh: "灣仔", en: "Wan Chai" }],
  ])("district in %s: %o", async (city, tags, district) => {
    expect((await readCafe(tags, city)).district).toMatchObject(district);
  });

  test.each([
    [
      "ES",
      "es",
      { street: "Calle Irreal", housenumber: "9", postcode: "28000" },
      "Calle Irreal, 9, 28000",
    ],
    [
      "CA",
      "fr",
      { street: "Rue Rêvée", housenumber: "9", city: "Montréal", postcode: "H0H 0H0" },
      "9 Rue Rêvée, Montréal H0H 0H0",
    ],
    ["SG", "en", { street: "Unreal Avenue 3" }, "Unreal Avenue 3"],
    [
      "CN",
      "zh",
      { province: "上海市", city: "上海市", street: "虚构路", housenumber: "9" },
      "上海市虚构路9号",
    ],
  ])("follow the country, %s, rather than the language", (countryCode, language, parts, local) => {
    const tags = new Map(Object.entries(parts).map(([key, value]) => [`addr_${key}`, value]));
    expect(addressOf(tags, { ...CITIES.paris, countryCode, language })?.local).toBe(local);
  });

  test.each([
    ["大阪市北区", "北区"],
    ["北区", "北区"],
    ["大阪市", undefined],
  ])("the ward of %s in Osaka", (town, ward) => {
    const osaka = { ...CITIES.tokyo, id: "osaka" };
    expect(districtOf(new Map([["addr_city", town]]), osaka)?.ja).toBe(ward);
  });
});

describe("states", () => {
  test.each([
    ["Nowhere (Temporarily Closed)", "Nowhere", "TEMPORARILY_CLOSED"],
    ["Nowhere - temporarily closed", "Nowhere", "TEMPORARILY_CLOSED"],
    ["Nowhere [fermé temporairement]", "Nowhere", "TEMPORARILY_CLOSED"],
    ["虛構咖啡（暫停營業）", "虛構咖啡", "TEMPORARILY_CLOSED"],
    ["【改装のため一時休業中】まぼろし", "まぼろし", "TEMPORARILY_CLOSED"],
    ["Nowhere (Gate 9 - Restricted Access)", "Nowhere (Gate 9)", "RESTRICTED"],
    ["Nowhere (restricted access/designated personnel only)", "Nowhere", "RESTRICTED"],
    ["Nowhere (accès réservé)", "Nowhere", "RESTRICTED"],
    ["虛構咖啡 (只限指定人士)", "虛構咖啡", "RESTRICTED"],
    ["まぼろし（関係者のみ）", "まぼろし", "RESTRICTED"],
    ["Nowhere (permanently closed)", "Nowhere", "CLOSED"],
    ["Staff Only Coffee", "Staff Only Coffee", undefined],
    ["La Ferme (Closed Loop)", "La Ferme (Closed Loop)", undefined],
  ])("%s", async (written, name, state) => {
    const listing = await readCafe({ name: written });
    expect([listing.name.local, listing.state]).toEqual([name, state]);
  });

  test.each([
    [{ access: "private" }, "RESTRICTED"],
    [{ access: "customers" }, undefined],
    [{ opening_hours: 'off "temporarily closed"' }, "TEMPORARILY_CLOSED"],
    [{ opening_hours: 'Mo-Fr 08:00-18:00; Sa "staff only"' }, undefined],
  ])("%o", async (tags, state) => {
    expect((await readCafe(tags)).state).toBe(state);
  });
});

describe("chains", () => {
  test.each([
    [{ name: "STARBUCKS COFFEE Nowhere Mall" }, "starbucks"],
    [{ name: "星巴克虛構店" }, "starbucks"],
    [{ name: "ｽﾀｰﾊﾞｯｸｽ 架空店" }, "starbucks"],
    [{ "name:zh": "太平洋咖啡" }, "pacific-coffee"],
    [{ name: "パシフィック・コーヒー" }, "pacific-coffee"],
    [{ name: "Costa - Nowhere Street" }, "costa"],
    [{ name: "Prêt à Manger" }, "pret-a-manger"],
    [{ name: "Tully's Coffee" }, "tullys"],
    [{ brand: "Caffe Nero" }, "caffe-nero"],
    [{ "brand:wikidata": "Q37158" }, "starbucks"],
    [{ brand: "Imaginary Beans" }, "other-chain"],
    [{ brand: "Independent" }, "independent"],
    [{ name: "Café Costa Rica" }, undefined],
    [{ name: "Costa Rica Café" }, undefined],
    [{ name: "Not Starbucks" }, undefined],
    [{ name: "Dunkinfield Tearoom" }, undefined],
    [{ name: "Nocturne" }, undefined],
    [{ name: "Columbus" }, undefined],
  ])("%o", async (tags, brandId) => {
    expect((await readCafe(tags)).brandId).toBe(brandId);
  });

  test("the operator’s brand overrides the file’s", async () => {
    const file = collection(feature({ name: "Starbucks" }));
    expect((await readShops(file, { brandId: "noc" })).listings[0].brandId).toBe("noc");
  });
});

describe("lesser values", () => {
  test("come from their tags", async () => {
    const listing = await readCafe({
      internet_access: "wlan",
      outdoor_seating: "no",
      power_supply: "yes",
      dog: "leashed",
      craft: "coffee_roaster",
      opening_hours: "Mo-Fr 08:00-18:00",
      "description:ja": "架空の店です。",
      "contact:website": "www.example.org/a;https://example.com",
      check_date: "2025-06-01",
    });
    expect(listing).toMatchObject({
      features: { WIFI: true, OUTDOOR_SEATING: false, POWER_OUTLETS: true, PET_FRIENDLY: true },
      type: "ROASTERY",
      openingHours: "Mo-Fr 08:00-18:00",
      description: { ja: "架空の店です。" },
      website: "https://www.example.org/a",
      sourceDate: "2025-06-01",
    });
  });

  test.each([
    [{ wheelchair: "yes" }, { STEP_FREE: true }],
    [{ wheelchair: "no" }, { STEP_FREE: false }],
    [{ wheelchair: "limited" }, undefined],
    [{ shop: "coffee" }, { BEANS_FOR_SALE: true }],
    [{ shop: "coffee", brand: "Nespresso" }, undefined],
    [{ "drink:filter_coffee": "served" }, { FILTER_COFFEE: true }],
    [{ "socket:schuko": "4" }, { POWER_OUTLETS: true }],
    [{ "socket:usb": "no", "socket:type2": "2", "socket:schuko:voltage": "230" }, undefined],
  ])("the features of %o", async (tags, features) => {
    expect((await readCafe(tags)).features).toEqual(features);
  });

  test("features come from a table’s columns too", async () => {
    const { listings } = await readShops(
      "Name,Lat,Lon,Quiet,Step-free,手沖咖啡,Beans for sale\nRêve,48.86,2.35,yes,non,有,no",
    );
    expect(listings[0].features).toEqual({
      QUIET: true,
      STEP_FREE: false,
      FILTER_COFFEE: true,
      BEANS_FOR_SALE: false,
    });
  });

  test.each(["javascript:alert(1)", "ftp://example.org", "me@example.org", "ask us", "http://"])(
    "the website %s is left out",
    async (website) => {
      expect(await readCafe({ website })).not.toHaveProperty("website");
    },
  );

  test("never cost the row, and are reported", async () => {
    const { listings, notes } = await readShops(
      collection(
        feature({
          "@id": "node/1",
          amenity: "cafe",
          name: "Rêve",
          description: "𠮷".repeat(1001),
          opening_hours: "Mo ".repeat(200),
          check_date: "2025-02-30",
          dog: "perhaps",
        }),
      ),
    );
    expect(listings[0].description).toEqual({ local: `${"𠮷".repeat(999)}…` });
    expect(listings[0]).not.toHaveProperty("features");
    expect(notes).toEqual([
      "The description was shortened to 1000 characters (row 1).",
      "PET_FRIENDLY is neither yes nor no, so it stays unknown (row 1): “perhaps”.",
      "Hours of more than 500 characters were left out (row 1).",
      "A date that cannot be read was left out (row 1): “2025-02-30”.",
    ]);
  });
});
