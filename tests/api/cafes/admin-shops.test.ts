import { afterAll, describe, expect, test } from "vitest";
import {
  CloseShopDocument,
  ConfirmShopDocument,
  EditShopDocument,
  MergeShopsDocument,
  ReopenShopDocument,
  SettleShopReportDocument,
  ShopShelfDocument,
  SyncCityDocument,
  SyncsDocument,
} from "#tests/operations/admin.generated.ts";
import {
  RateShopDocument,
  ReportShopDocument,
  SavedShopsDocument,
  SaveShopDocument,
  ShopDocument,
} from "#tests/operations/cafes.generated.ts";
import { comment, latestLog, queuesOf } from "#tests/support/accounts/admin.ts";
import { shopsByName } from "#tests/support/cafes/cafes.ts";
import { invalid } from "#tests/support/client.ts";
import { commentsOf, followComments } from "#tests/support/community/comments.ts";
import { cafeNode, replies, startOverpassServer } from "#tests/support/servers/overpass.ts";
import { openSite } from "#tests/support/site.ts";

let answer = replies.status(400);
const overpass = await startOverpassServer((response) => answer(response));
const site = await openSite({ OVERPASS_URL: overpass.url, STARTER_CATALOGUE: "on" });
const admin = await site.admin();
afterAll(() => Promise.all([site.close(), overpass.close()]));

async function upload(content: string, query = "city=paris", client = admin) {
  const body = new FormData();
  body.set("file", new Blob([content]), "cafes.csv");
  const response = await client.request(`/api/shop-imports?${query}`, { method: "POST", body });
  return { status: response.status, ...(await response.json()) };
}

const csv = (...rows: string[]) => ["name,latitude,longitude,opening_hours", ...rows].join("\n");
const paris = () => shopsByName(admin, "paris");
const shop = (id: string) => admin.run(ShopDocument, { id });

describe("an upload", () => {
  test("is previewed, with a code for each skipped row, and then imported", async () => {
    const file = csv("Chez Brouillon,48.83,2.23,", "Perdu,,,", "Lointain,51.5,-0.1,");
    expect(await upload(file, "city=paris&preview=true")).toMatchObject({
      added: 1,
      sample: [{ row: 2, name: "Chez Brouillon" }],
      skipped: [
        { code: "NO_COORDINATES", count: 1, rows: [{ row: 3, name: "Perdu" }] },
        { code: "OUTSIDE_CITY", count: 1, rows: [{ row: 4, name: "Lointain" }] },
      ],
    });
    expect(await paris()).not.toHaveProperty("Chez Brouillon");
    await upload(file);
    expect(await paris()).toHaveProperty("Chez Brouillon");
    expect((await latestLog(admin, 2)).map(({ kind }) => kind)).toEqual([
      "SHOPS_IMPORTED",
      "ADMIN_GRANTED",
    ]);
  });

  test("is refused with a code", async () => {
    expect(await upload("")).toMatchObject({ status: 422, code: "EMPTY" });
    expect(await upload("name,remark\nA,B")).toMatchObject({
      code: "NO_POSITION_COLUMN",
      columns: ["name", "remark"],
    });
    expect(await upload("x", "city=atlantis")).toMatchObject({
      status: 400,
      code: "INVALID_INPUT",
    });
    expect((await upload("x", "city=paris", site.visitor())).status).toBe(401);
    expect((await upload("x", "city=paris", await site.member())).status).toBe(403);
  });
});

test("an edit is checked, and no import undoes it or brings the old listing back", async () => {
  const file = csv("Mauvais Nom,48.835,2.23,Mo 08:00-12:00");
  await upload(file);
  const { id } = (await paris())["Mauvais Nom"];
  const details = {
    name: { local: "Bon Grain", ja: "ボングラン" },
    coordinates: { longitude: 2.235, latitude: 48.835 },
    features: ["WIFI"],
    openingHours: "Tue 9am-5pm",
  };
  for (const [change, field, code] of [
    [{ name: { en: " " } }, "name", "REQUIRED"],
    [{ coordinates: { longitude: 0, latitude: 0 } }, "coordinates", "OUTSIDE_CITY"],
    [{ website: "ftp://example.com" }, "website", "INVALID_URL"],
    [{ brandId: "nobody" }, "brandId", "UNKNOWN_VALUE"],
  ]) {
    const result = await admin.run(EditShopDocument, {
      input: { id, details: { ...details, ...change } },
    });
    expect(result).toMatchObject(invalid(field, code));
  }
  await admin.run(EditShopDocument, { input: { id, details } });

  expect(await upload(file)).toMatchObject({ added: 0, updated: 0, unchanged: 1 });
  await upload(
    "name,latitude,longitude,opening_hours,address\nBon Grain,48.8351,2.235,24/7,2 rue Fictive",
  );
  expect(await shop(id)).toMatchObject({
    ja: "ボングラン",
    openingHours: "Tu 09:00-17:00",
    features: ["WIFI"],
    address: "2 rue Fictive",
    coordinates: { latitude: 48.835 },
  });
});

test("confirming verifies a starter listing, and closing and reopening move it between shelves", async () => {
  const shelf = async (shelf) =>
    (await admin.run(ShopShelfDocument, { cityId: "tokyo", shelf })).admin.shops.nodes;
  const [{ id }] = await shelf("UNVERIFIED");
  await admin.outcomeOf(ConfirmShopDocument, { id });
  expect(await shelf("UNVERIFIED")).not.toContainEqual({ id });
  await admin.outcomeOf(CloseShopDocument, { id });
  expect(await shelf("CLOSED")).toEqual([{ id }]);
  expect(await shelf("LISTED")).not.toContainEqual({ id });
  await admin.outcomeOf(ReopenShopDocument, { id });
  expect(await shelf("LISTED")).toContainEqual({ id });
});

test("an accepted closure closes the shop and settles its like; a correction waits its turn", async () => {
  await upload(csv("Rideau Baissé,48.84,2.23,"));
  const shopId = (await paris())["Rideau Baissé"].id;
  const report = async (kind, text?) =>
    (await admin.run(ReportShopDocument, { input: { shopId, kind, text } })).id;
  const queue = async () => (await queuesOf(admin)).shopReports.nodes.map(({ id }) => id);
  const [closure, , correction] = [
    await report("CLOSURE"),
    await report("CLOSURE"),
    await report("CORRECTION", "Typo"),
  ];

  await admin.run(SettleShopReportDocument, { input: { id: closure, accepted: true } });
  expect((await shop(shopId)).state).toBe("CLOSED");
  expect(await queue()).toEqual([correction]);
  await admin.run(SettleShopReportDocument, { input: { id: correction, accepted: false } });
  expect(await queue()).toEqual([]);
  expect(
    (await admin.run(SettleShopReportDocument, { input: { id: correction, accepted: true } })).code,
  ).toBe("CONFLICT");
});

test("a merge gives everything to the survivor", async () => {
  const file = csv(
    "Alpha,48.845,2.23,Mo 08:00-12:00",
    "Bravo,48.845,2.231,",
    "Charlie,48.845,2.232,",
  );
  await upload(file);
  const { Alpha, Bravo, Charlie } = await paris();
  const merge = (from, to) =>
    admin.run(MergeShopsDocument, { input: { duplicateId: from.id, survivorId: to.id } });
  const member = await site.member();
  for (const [{ id: shopId }, stars] of [
    [Bravo, 1],
    [Alpha, 5],
  ]) {
    await member.run(RateShopDocument, { input: { shopId, stars } });
    await member.run(SaveShopDocument, { input: { shopId, saved: true } });
    await comment(member, shopId, "Hello");
  }
  await admin.run(RateShopDocument, { input: { shopId: Alpha.id, stars: 4 } });
  await member.run(ReportShopDocument, { input: { shopId: Alpha.id, kind: "CLOSURE" } });
  const live = await followComments(member, Alpha.id);

  await merge(Alpha, Bravo);
  await merge(Bravo, Charlie);
  expect(await shop(Alpha.id)).toMatchObject({
    id: Charlie.id,
    rating: 4.5,
    ratingCount: 2,
    openingHours: "Mo 08:00-12:00",
  });
  expect((await commentsOf(member, Alpha.id)).totalCount).toBe(2);
  expect((await member.run(SavedShopsDocument)).savedShops.nodes).toEqual([{ id: Charlie.id }]);
  expect((await queuesOf(admin)).shopReports.nodes).toMatchObject([{ shop: { id: Charlie.id } }]);

  await comment(member, Charlie.id, "Still here");
  await expect
    .poll(() => live.events().map(({ shopId, text }) => shopId ?? text))
    .toEqual([Alpha.id, Bravo.id, Charlie.id, "Still here"]);
  live.close();

  expect(await upload(file)).toMatchObject({ added: 0, updated: 0 });
  expect((await merge(Alpha, Charlie)).code).toBe("CONFLICT");
  const [elsewhere] = Object.values(await shopsByName(admin, "london"));
  expect((await merge(Charlie, elsewhere)).code).toBe("INVALID_INPUT");
});

test("syncs run one at a time, tell how they ended, and respect merges", async () => {
  const latest = async () => (await admin.run(SyncsDocument)).admin.syncs[0];
  const reaches = (state) => expect.poll(latest, { timeout: 20_000 }).toMatchObject(state);
  await admin.outcomeOf(SyncCityDocument, { id: "paris" });
  await reaches({ stage: "FAILED", failure: "OVERPASS_REFUSED" });

  const cafes = replies.cafes([cafeNode(1), cafeNode(2)]);
  const held = new Promise((resolve) => (answer = resolve));
  await admin.outcomeOf(SyncCityDocument, { id: "paris" });
  const response = await held;
  expect(await latest()).toMatchObject({ stage: "ASKING", failure: null });
  expect(await admin.outcomeOf(SyncCityDocument, { id: "tokyo" })).toBe("CONFLICT");
  cafes(response);
  await reaches({ stage: "DONE", report: { added: 2 } });

  const shops = await paris();
  const [duplicateId, survivorId] = [shops["Café Fictif 1"].id, shops["Café Fictif 2"].id];
  await admin.run(MergeShopsDocument, { input: { duplicateId, survivorId } });
  answer = cafes;
  await admin.outcomeOf(SyncCityDocument, { id: "paris" });
  await reaches({ stage: "DONE", report: { added: 0, updated: 0 } });
});
