import { describe, expect, test } from "vitest";
import { CitiesDocument } from "#tests/operations/cafes.generated.ts";
import {
  AddCityDocument,
  CityRecordDocument,
  DismissWantedCityDocument,
  EditCityDocument,
  NearbyCityDocument,
  OwnCityRequestsDocument,
  RequestCityDocument,
  SetupLeftDocument,
  ShopWeekDocument,
  TownsDocument,
  WantedCitiesDocument,
} from "#tests/operations/cities.generated.ts";
import { latestLog, suggest } from "#tests/support/accounts/admin.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { addressOf, invalid } from "#tests/support/client.ts";
import { inboxOf, skipMailDelay } from "#tests/support/community/notifications.ts";
import { mailTo, waitForMail } from "#tests/support/outbox.ts";
import { sharedSite } from "#tests/support/shared-site.ts";
import { follow } from "#tests/support/cafes/shop-changes.ts";

const site = await sharedSite();
const [admin, visitor] = [await site.admin(), site.visitor()];

const add = (input) => admin.run(AddCityDocument, { input });
const edit = (input) => admin.run(EditCityDocument, { input });
const textAt = async (path) => (await visitor.request(path)).text();
const cityIds = async () =>
  (await (await visitor.request(addressOf(CitiesDocument))).json()).data.cities.map(({ id }) => id);

test("a city that the command adds is at once in the API, the menu, the sitemap and its own page", async () => {
  const seen = async () => [
    (await cityIds()).includes("salzburg"),
    (await textAt("/about-us/ja")).includes('href="/map/salzburg/ja"'),
    (await textAt("/sitemap.xml")).includes("/map/salzburg/fr<"),
    (await visitor.request("/map/salzburg")).ok,
    (await visitor.request("/data/salzburg.geojson")).ok,
  ];
  expect(await seen()).toEqual([false, false, false, false, false]);
  const { stdout } = await site.command(["cities", "add", "Salzburg", "--country", "at"]);
  expect(stdout).toMatch(/Added Salzburg, Austria, at \/map\/salzburg\..*Europe\/Vienna.*AT-5/s);
  await expect.poll(seen).toEqual([true, true, true, true, true]);
  expect(await latestLog(admin)).toMatchObject([{ kind: "CITY_ADDED", name: "salzburg" }]);
});

test.each([
  [["Salzburg", "--country", "AT"], /already a city with the id salzburg/],
  [["Atlantis", "--country", "GR"], /No place called Atlantis is known in GR/],
  [["Berlin", "--country", "Germany"], /ISO 3166/],
  [["Berlin", "--country", "DE", "--box=13.8,52.3,13,52.7"], /west, south, east and north/],
  [["Berlin", "--country", "DE", "--id", "fr"], /no code of the site's languages/],
])("`cities add` refuses %j", async (args, message) => {
  const { code, stderr } = await site.command(["cities", "add", ...args]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
});

test.each([
  ["Halle", "DE", { id: "halle", name: "Halle", language: "de", timezone: "Europe/Berlin" }, "ST"],
  [
    "台北市",
    "TW",
    { id: "taipei", name: "Taipei", ja: "台北", language: "zh", country: "Taiwan" },
    null,
  ],
  [
    "seoul",
    "kr",
    { id: "seoul", name: "Seoul", localName: "서울", language: "ko", timezone: "Asia/Seoul" },
    null,
  ],
])("%s in %s is worked out from its name", async (name, countryCode, city, holidayRegion) => {
  expect(await add({ name, countryCode })).toMatchObject({ city, holidayRegion });
});

test("namesakes are told apart, and a place that is not known goes by its box", async () => {
  const { towns } = (await admin.run(TownsDocument, { name: "portland", countryCode: "US" })).admin;
  const maine = await add({ name: "Portland", countryCode: "US", placeId: towns[1].placeId });
  expect(maine).toMatchObject({ city: { timezone: "America/New_York" }, holidayRegion: "ME" });

  const box = { west: 141, south: 43, east: 141.2, north: 43.2 };
  expect(await add({ name: "架空", countryCode: "JP", box })).toEqual(invalid("id", "REQUIRED"));
  expect(await add({ name: "架空", countryCode: "JP", box, id: "kaku" })).toMatchObject({
    city: { id: "kaku", box, timezone: "Asia/Tokyo" },
  });
});

test("a city is found by its English name too, and keeps its own", async () => {
  expect(await add({ name: "Geneva", countryCode: "CH" })).toMatchObject({
    city: { id: "geneva" },
  });
  expect(await textAt("/map/geneva/fr")).toContain("Genève");
});

test("a city keeps its own holidays, also those of several days and those of a region chosen later", async () => {
  async function holidays(cityId, at) {
    await site.importShops(
      cityId,
      overpassAnswer(cityId, [{ name: "Fictif", opening_hours: "Mo-Su 08:00-18:00; PH off" }]),
    );
    const { id } = (await shopsByName(visitor, cityId)).Fictif;
    const { week } = await visitor.run(ShopWeekDocument, { id, at });
    return week.days.filter((day) => day.isPublicHoliday).map(({ date }) => date);
  }
  expect(await holidays("seoul", "2027-09-12T03:00:00Z")).toEqual([
    "2027-09-14",
    "2027-09-15",
    "2027-09-16",
  ]);
  expect(await holidays("halle", "2027-01-04T12:00:00Z")).toEqual(["2027-01-06"]);
  await edit({ id: "halle", holidayRegion: null });
  expect(await holidays("halle", "2027-01-04T12:00:00Z")).toEqual([]);
});

test.each([
  [{ box: { west: 0, south: 45, east: 4, north: 49 } }, invalid("box", "INVALID_BOX")],
  [{ coordinates: { longitude: 0, latitude: 0 } }, invalid("coordinates", "OUTSIDE_CITY")],
  [{ timezone: "Mars/Olympus" }, invalid("timezone", "UNKNOWN_VALUE")],
  [{ language: "French" }, invalid("language", "UNKNOWN_VALUE")],
  [{ holidayRegion: "constructor" }, invalid("holidayRegion", "UNKNOWN_VALUE")],
  [{ name: { fr: "Paris" } }, { issues: [{ path: ["name", "en"], code: "REQUIRED" }] }],
  [{ expectedRevision: 7 }, { code: "CONFLICT" }],
])("an edit refuses %j", async (input, refusal) => {
  expect(await edit({ id: "paris", ...input })).toMatchObject(refusal);
});

test("shops leave the lists and the feed while their city is hidden or does not cover them, and keep their pages", async () => {
  await site.importShops("london", "name,lat,lon\nInner,51.51,-0.11\nOuter,51.51,0.3\n");
  const { Outer } = await shopsByName(visitor, "london");
  const changes = follow(visitor, { cityId: "london" });
  await changes();
  const after = async (input) => {
    await edit({ id: "london", ...input });
    const feed = (await changes()).map(({ kind, shop }) => `${kind} ${shop.name}`).sort();
    return [Object.keys(await shopsByName(visitor, "london")), feed];
  };

  const box = { west: -0.52, south: 51.28, east: 0.34, north: 51.7 };
  expect(await after({ box: { ...box, east: 0.2 } })).toEqual([["Inner"], ["CLOSED Outer"]]);
  expect(await after({ box })).toEqual([["Inner", "Outer"], ["UPDATED Outer"]]);
  expect(await after({ isHidden: true })).toEqual([[], ["CLOSED Inner", "CLOSED Outer"]]);
  expect(await cityIds()).not.toContain("london");
  expect(await textAt("/sitemap.xml")).not.toMatch(new RegExp(`london|${Outer.id}`));
  expect((await visitor.request("/map/london")).status).toBe(404);
  expect((await visitor.request(`/shop/${Outer.id}`)).status).toBe(200);
  expect(await after({ isHidden: false })).toEqual([
    ["Inner", "Outer"],
    ["UPDATED Inner", "UPDATED Outer"],
  ]);
});

describe("a border", () => {
  const shenzhen = { longitude: 114.055, latitude: 22.535 };

  test("keeps Shenzhen out of Hong Kong's imports and suggestions", async () => {
    await site.importShops(
      "hong-kong",
      "name,lat,lon\nFutian,22.535,114.055\nSheung Shui,22.501,114.128\n",
    );
    expect(Object.keys(await shopsByName(visitor, "hong-kong"))).toEqual(["Sheung Shui"]);
    const input = { cityId: "hong-kong", englishAddress: "1 Made-up Road", coordinates: shenzhen };
    expect(await suggest(admin, input)).toEqual(invalid("coordinates", "OUTSIDE_CITY"));
  });

  test("decides which of two cities a point is in", async () => {
    await add({ name: "Shenzhen", countryCode: "CN" });
    const cityAt = async (near) => (await visitor.run(NearbyCityDocument, { near })).id;
    expect(await cityAt({ longitude: 114.128, latitude: 22.501 })).toBe("hong-kong");
    expect(await cityAt(shenzhen)).toBe("shenzhen");
  });

  test("takes off the map what an earlier release had imported from beyond it", async () => {
    await site.sql(
      "UPDATE shops SET longitude = $1, latitude = $2 WHERE city_id = 'hong-kong'",
      Object.values(shenzhen),
    );
    await site.sql("UPDATE cities SET is_indexed = false");
    const changes = follow(visitor, { cityId: "hong-kong" });
    await changes();
    await site.restart();
    expect(await shopsByName(visitor, "hong-kong")).toEqual({});
    expect(await changes()).toMatchObject([{ kind: "CLOSED", shop: { name: "Sheung Shui" } }]);
  });
});

test.each([
  [{ longitude: 13.05, latitude: 47.8 }, { id: "salzburg" }],
  [{ longitude: 2.55, latitude: 49.01 }, { id: "paris" }],
  [{ longitude: -30, latitude: 40 }, null],
])("the city near %j is %j", async (near, city) => {
  expect(await visitor.run(NearbyCityDocument, { near })).toEqual(city);
});

describe("a request for a city", () => {
  const ask = (member, name, countryCode?) =>
    member.run(RequestCityDocument, { input: { name, countryCode } });
  const wanted = async () => (await admin.run(WantedCitiesDocument)).admin.wantedCities;
  const own = async (member) => (await member.run(OwnCityRequestsDocument)).cityRequests.nodes;

  test("counts once, and is answered by one mail when the city is shown", async () => {
    const [one, other, misspeller, elsewhere] = await Promise.all(
      [1, 2, 3, 4].map(() => site.member()),
    );
    const first = await ask(one, "Berlin");
    expect(await ask(one, " berlin ")).toEqual(first);
    await Promise.all([
      ask(one, "柏林"),
      ask(other, "BERLIN"),
      ask(misspeller, "Brelin"),
      ask(elsewhere, "Berlin", "US"),
    ]);
    expect((await wanted())[0]).toMatchObject({ countryCode: null, memberCount: 2 });

    const requestId = (await wanted()).find(({ name }) => name === "Brelin").id;
    await add({ name: "Berlin", countryCode: "DE", isHidden: true, requestId });
    expect(await own(other)).toEqual([{ name: "BERLIN", status: "PENDING", city: null }]);
    await edit({ id: "berlin", isHidden: false });
    await skipMailDelay(site);

    for (const member of [one, other, misspeller]) {
      expect((await waitForMail(site, member.email)).links).toContain(`${site.url}/map/berlin`);
    }
    expect(await mailTo(site, one.email)).toHaveLength(1);
    expect((await inboxOf(one)).kinds).toEqual(["CITY_ARRIVED"]);
    expect(await own(other)).toEqual([
      { name: "BERLIN", status: "APPROVED", city: { id: "berlin" } },
    ]);

    const [left, ...more] = await wanted();
    expect([left.countryCode, more]).toEqual(["US", []]);
    await admin.run(DismissWantedCityDocument, { id: left.id });
    expect(await own(elsewhere)).toMatchObject([{ status: "REJECTED" }]);
    expect((await inboxOf(elsewhere)).kinds).toEqual(["CITY_DISMISSED"]);
  });

  test("for one that is there is answered at once, and a bad one is refused", async () => {
    expect(await ask(admin, "パリ")).toMatchObject({ status: "APPROVED" });
    expect(await ask(admin, " ")).toEqual(invalid("name", "REQUIRED"));
    expect(await ask(admin, "Lima", "ZZ")).toEqual(invalid("countryCode", "UNKNOWN_VALUE"));
  });
});

test("admins see what is left to set up, and how complete a city is without brands' typical values", async () => {
  await site.importShops(
    "tokyo",
    "name,lat,lon,hours,wifi\nStarbucks,35.66,139.7,,\nKakuu,35.67,139.7,24/7,no\n",
  );
  expect((await admin.run(CityRecordDocument, { id: "tokyo" })).admin.cityRecord).toMatchObject({
    syncedAt: null,
    completeness: { shops: 2, verified: 2, withHours: 1, withFeatures: 1, rated: 0 },
  });
  expect((await admin.run(SetupLeftDocument)).admin.setupLeft).toEqual([
    "PUBLIC_URL",
    "SMTP_URL",
    "CONTACT_EMAIL",
    "SYNC_DAYS",
  ]);
});

test("past one file's limit, the sitemap is an index of each city's files", async () => {
  await site.sql(`DO $$ BEGIN
    SET LOCAL session_replication_role = replica;
    INSERT INTO shop_index SELECT (jsonb_populate_record(one, jsonb_build_object('shop_id', 'x' || n))).*
      FROM (SELECT * FROM shop_index WHERE city_id = 'tokyo' LIMIT 1) AS first
      JOIN shop_index AS one USING (shop_id), generate_series(1, 45000) AS n;
    PERFORM pg_notify('beanbelt', '["interrupted", null]');
  END $$`);
  await expect.poll(() => textAt("/sitemap.xml")).toContain("<sitemapindex");
  expect(await textAt("/sitemap.xml")).toMatch(
    /sitemaps\/pages.xml.*sitemaps\/tokyo\/1.xml.*sitemaps\/tokyo\/2.xml/s,
  );
  expect((await textAt("/sitemaps/tokyo/2.xml")).match(/<loc>/g)).toHaveLength(2);
  expect(await textAt("/sitemaps/pages.xml")).toContain("/map/seoul/ja<");
  expect((await visitor.request("/sitemaps/atlantis/1.xml")).status).toBe(404);
});
