import { once } from "node:events";
import { get } from "node:http";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { CommentAddedDocument, PostCommentDocument } from "#tests/operations/comments.generated.ts";
import { PingDocument } from "#tests/operations/common.generated.ts";
import { startServer } from "#tests/support/beanbelt.ts";
import { addCafe } from "#tests/support/cafes/cafes.ts";
import { addressOf, createClient } from "#tests/support/client.ts";
import { createClock } from "#tests/support/clock.ts";
import { openSite } from "#tests/support/site.ts";
import { POSTGRES_URL } from "#tests/support/storage.ts";

const PER_MINUTE = 200;
const PING = addressOf(PingDocument);

const clock = createClock();

const site = await openSite({
  ...clock.env,
  RATE_LIMITS: "on",
  API_REQUESTS_PER_MINUTE: `${PER_MINUTE}`,
  TRUSTED_PROXIES: "127.0.0.1",
});
const shopId = await addCafe(site);
afterAll(async () => {
  await site.close();
  clock.remove();
});

/** What the proxy would say of a client. The addresses are those reserved for documentation. */
const from = (address: string) => ({ "x-forwarded-for": address });

async function statusesOf(client, times: number) {
  const all = await Promise.all(Array.from({ length: times }, () => client.request(PING)));
  return new Set(all.map(({ status }) => status));
}

async function openStream(headers: object, path = addressOf(CommentAddedDocument, { shopId })) {
  const request = get(site.url + path, { headers: { ...headers, accept: "text/event-stream" } });
  onTestFinished(() => void request.destroy());
  const [response] = await once(request, "response");
  return response.on("error", () => {});
}

test("past its requests for the minute, a network is told when to come back", async () => {
  const client = site.visitor(from("192.0.2.1"));
  clock.set("2031-01-01T10:00:00Z");
  expect(await statusesOf(client, PER_MINUTE)).toEqual(new Set([200]));

  clock.set("2031-01-01T10:00:30Z");
  for (const path of [PING, "/data/paris.geojson"]) {
    const response = await client.request(path);
    const retryAfterSeconds = Number(response.headers.get("retry-after"));
    expect(response.status).toBe(429);
    expect(response.headers.get("access-control-expose-headers")).toContain("retry-after");
    expect(retryAfterSeconds).toSatisfy((seconds) => seconds > 0 && seconds <= 30);
    const { errors } = await response.json();
    expect(errors[0].extensions).toEqual({ code: "RATE_LIMITED", retryAfterSeconds });
  }
  expect((await client.request("/brewing")).status).toBe(200);
  expect(await statusesOf(site.visitor(from("192.0.2.2")), 1)).toEqual(new Set([200]));

  clock.set("2031-01-01T10:01:00Z");
  expect(await statusesOf(client, 1)).toEqual(new Set([200]));
});

test.runIf(POSTGRES_URL)("processes count a network's requests together", async () => {
  const second = await startServer(site.env);
  onTestFinished(() => second.stop());
  const [here, there] = [site.url, second.url].map((url) => createClient(url, from("192.0.2.3")));
  const pooled = async () =>
    (await site.sql("SELECT points FROM rate_limits WHERE expire = '2031-01-01T11:01Z'"))[0]
      ?.points;

  clock.set("2031-01-01T11:00:00Z");
  await statusesOf(here, PER_MINUTE);
  await expect.poll(pooled).toBeGreaterThan(PER_MINUTE - 20);
  await statusesOf(there, 40);
  await expect.poll(async () => (await there.request(PING)).status, { interval: 500 }).toBe(429);
});

test("a network's visitors may keep 100 subscriptions open, which leaves room for its members", async () => {
  const open = () => openStream(from("192.0.2.4"));
  const streams = await Promise.all(Array.from({ length: 100 }, open));
  expect(new Set(streams.map(({ statusCode }) => statusCode))).toEqual(new Set([200]));

  expect(await open()).toMatchObject({ statusCode: 429, headers: { "retry-after": "10" } });
  expect((await openStream(from("192.0.2.5"))).statusCode).toBe(200);
  const { cookie } = (await site.member("Test Member", from("192.0.2.4"))).jar;
  expect((await openStream({ ...from("192.0.2.4"), cookie })).statusCode).toBe(200);
  streams[0].destroy();
  await expect.poll(async () => (await open()).statusCode, { interval: 300 }).toBe(200);
});

test("a subscriber that stops reading is cut off, and holds nobody up", async () => {
  // 200 KB an event, to fill the system's buffers with few comments.
  const fields = Array.from({ length: 100 }, (_, n) => `copy${n}: text`).join(" ");
  const query = `subscription { commentAdded(shopId: "${shopId}") { ${fields} } }`;
  const stalled = await openStream(from("192.0.2.6"), `/graphql?${new URLSearchParams({ query })}`);
  const reader = site.visitor(from("192.0.2.7"));
  const { events, close } = await reader.subscribe(CommentAddedDocument, { shopId });
  onTestFinished(close);

  const posted = [];
  while (posted.length < 80) {
    const member = await site.member("Test Member", from(`198.51.100.${posted.length}`));
    for (let n = 0; n < 20; n++) {
      const input = { shopId, text: "🫘".repeat(500) };
      posted.push({
        commentAdded: await member.run(PostCommentDocument, { input }),
      });
    }
  }
  await expect.poll(() => events).toEqual(posted);

  stalled.resume();
  await expect.poll(() => stalled.destroyed).toBe(true);
  expect(stalled.complete).toBe(false);
});
