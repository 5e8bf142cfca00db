import { afterAll, expect, onTestFinished, test } from "vitest";
import { ViewerAndCitiesDocument } from "#tests/operations/accounts.generated.ts";
import { CloseShopDocument } from "#tests/operations/admin.generated.ts";
import {
  RateShopDocument,
  ShopDocument,
  ShopRatingsDocument,
  ShopStatusDocument,
} from "#tests/operations/cafes.generated.ts";
import { CommentsDocument, PostCommentDocument } from "#tests/operations/comments.generated.ts";
import { OriginsDocument } from "#tests/operations/school.generated.ts";
import { startServer } from "#tests/support/beanbelt.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { addressOf, createClient } from "#tests/support/client.ts";
import { createClock } from "#tests/support/clock.ts";
import { madeUpCity } from "#tests/support/cafes/made-up-city.ts";
import { openSite } from "#tests/support/site.ts";
import { POSTGRES_URL } from "#tests/support/storage.ts";

const clock = createClock();

const site = await openSite(clock.env);
const cafe = { name: "Café Fictif", opening_hours: "08:00-18:30" };
await site.importShops("paris", overpassAnswer("paris", [cafe, { name: "Voisin" }]));
const member = await site.member();
const shops = await shopsByName(member, "paris");
const shopId = shops[cafe.name].id;
afterAll(async () => {
  await site.close();
  clock.remove();
});

async function read(client, document, variables: object = { id: shopId }) {
  return (await (await client.request(addressOf(document, variables))).json()).data.shop;
}

test("an answer is the same in every encoding, and its ETag spares sending it again", async () => {
  for (const path of ["/brewing", addressOf(OriginsDocument), "/data/paris.geojson"]) {
    const answers = [];
    for (const encoding of ["identity", "br", "gzip"]) {
      const response = await site.visitor({ "accept-encoding": encoding }).request(path);
      expect(response.headers.get("content-encoding") ?? "identity").toBe(encoding);
      expect(response.headers.get("vary")).toContain("accept-encoding");
      expect(response.headers.get("x-content-type-options")).toBe("nosniff");
      answers.push({ etag: response.headers.get("etag"), text: await response.text() });
    }
    expect(answers).toEqual([answers[0], answers[0], answers[0]]);
    const again = await site.visitor({ "if-none-match": answers[0].etag }).request(path);
    expect([again.status, await again.text()]).toEqual([304, ""]);
  }
});

test("each client gets the type that it accepts", async () => {
  for (const accept of ["application/json", "application/graphql-response+json"]) {
    const { headers } = await site
      .visitor({ accept })
      .request(addressOf(ShopDocument, { id: shopId }));
    expect(headers.get("content-type")).toBe(`${accept}; charset=utf-8`);
  }
});

test("what depends on the viewer is never kept, whoever asked first", async () => {
  const path = addressOf(ViewerAndCitiesDocument);
  const other = await site.member();
  for (const client of [site.visitor(), member, other, site.visitor(), member]) {
    const response = await client.request(path);
    expect(response.headers.get("cache-control")).toBe("no-store");
    expect((await response.json()).data.viewer?.email).toBe(client.email);
  }
});

test("a write shows in the very next read, of the API and of the page", async () => {
  const visitor = site.visitor();
  for (const stars of [2, 5, 3]) {
    await member.run(RateShopDocument, { input: { shopId, stars } });
    expect((await read(visitor, ShopDocument)).rating).toBe(stars);
    expect(await (await visitor.request(`/shop/${shopId}`)).text()).toContain(`"rating":${stars}`);

    await member.run(PostCommentDocument, { input: { shopId, text: `${stars} stars` } });
    const { comments } = await read(visitor, CommentsDocument, { shopId, first: 1 });
    expect(comments.nodes).toMatchObject([{ text: `${stars} stars` }]);
  }
});

test("a page is kept under the parameters that it uses, and a redirect passes all of them on", async () => {
  const html = async (path) => (await site.visitor().request(path)).text();
  const result = await html("/quiz?score=3");
  expect(await html("/quiz?utm_source=a&score=3&fbclid=b")).toBe(result);
  expect(await html("/quiz")).not.toBe(result);

  const moved = await site.visitor().request("/quiz?utm_source=a&lng=fr");
  expect(moved.headers.get("location")).toBe("/quiz/fr?utm_source=a");
});

test("a change in another city, or to another shop's rating, leaves an answer kept", async () => {
  const path = addressOf(ShopDocument, { id: shopId });
  // A kept answer ends on the hour.
  clock.set(new Date(new Date().setUTCMinutes(60, 0)).toISOString());
  onTestFinished(() => clock.set(new Date().toISOString()));
  const before = await (await site.visitor().request(path)).text();
  // Only a new reading of the shop would show this.
  await site.sql(
    "UPDATE shops SET verified = NOT verified, latitude = latitude + 0.001 WHERE id = $1",
    [shopId],
  );
  await site.importShops("tokyo", overpassAnswer("tokyo", [{ name: "喫茶架空" }]));
  const input = { shopId: shops.Voisin.id, stars: 4 };
  expect(await member.run(RateShopDocument, { input })).toMatchObject({ stars: 4 });
  expect(await (await site.visitor().request(path)).text()).toBe(before);
});

test("a large city's list may lag behind a rating, but not for its rater, or behind an edit", async () => {
  await site.importShops("london", madeUpCity("london", 1500));
  const rater = await site.member();
  const list = async (client) =>
    (await (await client.request("/data/london.geojson")).json()).features;
  const [{ id }] = await list(rater);
  const rate = (stars) => rater.run(RateShopDocument, { input: { shopId: id, stars } });

  await rate(2);
  expect((await list(rater))[0].properties.rating).toBe(2);
  await rate(4);
  await expect.poll(async () => (await list(site.visitor()))[0].properties.rating).toBe(4);
  await (await site.admin()).run(CloseShopDocument, { id });
  expect(await list(rater)).toHaveLength(1499);
});

test("a rating shows at once in a search that lists its shop, or filters by it", async () => {
  const ratings = async (filter) => {
    const address = addressOf(ShopRatingsDocument, { filter });
    const { nodes } = (await (await site.visitor().request(address)).json()).data.shops;
    return nodes.find(({ id }) => id === shopId)?.rating;
  };
  for (const stars of [1, 5, 2]) {
    await member.run(RateShopDocument, { input: { shopId, stars } });
    expect(await ratings({})).toBe(stars);
    expect(await ratings({ minRating: 5 })).toBe(stars === 5 ? 5 : undefined);
  }
});

test("open now ends on the minute", async () => {
  onTestFinished(() => clock.set(new Date().toISOString()));
  clock.set("2031-06-10T18:29:30+02:00");
  expect((await read(site.visitor(), ShopStatusDocument)).openStatus).toBe("OPEN");
  clock.set("2031-06-10T18:30:00+02:00");
  expect((await read(site.visitor(), ShopStatusDocument)).openStatus).toBe("CLOSED");
});

test.runIf(POSTGRES_URL)("a writer reads their own write through another process", async () => {
  const second = await startServer(site.env);
  onTestFinished(() => second.stop());
  const elsewhere = createClient(second.url, member.jar);

  for (let round = 0; round < 40; round++) {
    const stars = 1 + (round % 5);
    await member.run(RateShopDocument, { input: { shopId, stars } });
    expect((await read(elsewhere, ShopDocument)).rating).toBe(stars);
  }
});
