import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import {
  SignInDocument,
  SignOutDocument,
  ViewerIdDocument,
} from "#tests/operations/accounts.generated.ts";
import { SyncCityDocument, SyncsDocument } from "#tests/operations/admin.generated.ts";
import { AllShopsDocument, RateShopDocument } from "#tests/operations/cafes.generated.ts";
import {
  DeleteCommentDocument,
  PostCommentDocument,
} from "#tests/operations/comments.generated.ts";
import { SendNewsletterIssueDocument } from "#tests/operations/newsletter.generated.ts";
import { freshAddress, isSignedIn } from "#tests/support/accounts/accounts.ts";
import { comment } from "#tests/support/accounts/admin.ts";
import { shopsByName } from "#tests/support/cafes/cafes.ts";
import { addressOf } from "#tests/support/client.ts";
import { type Cluster, openCluster, PASSWORD } from "#tests/support/servers/cluster.ts";
import { followComments } from "#tests/support/community/comments.ts";
import { readIssue, saveIssue } from "#tests/support/newsletter.ts";
import { cafeNode, replies, startOverpassServer } from "#tests/support/servers/overpass.ts";
import { type Postgres, startPostgres } from "#tests/support/servers/postgres.ts";
import { type MailServer, startMailServer } from "#tests/support/servers/smtp.ts";

let postgres: Postgres;
let mail: MailServer;
let overpass;
let cluster: Cluster;
let shopId: string;
let admin;

beforeAll(async () => {
  [postgres, mail, overpass] = await Promise.all([
    startPostgres(),
    startMailServer(),
    startOverpassServer(replies.cafes([cafeNode(1)])),
  ]);
  cluster = await openCluster(postgres, {
    RATE_LIMITS: "on",
    SMTP_URL: mail.url,
    OVERPASS_URL: overpass.url,
  });
  shopId = await cluster.addCafe();
  admin = await cluster.admin();
});

afterAll(async () => {
  await cluster?.close();
  await Promise.all([postgres?.close(), mail?.stop(), overpass?.close()]);
});

test("a session begun on one server holds on the other, and ends on both", async () => {
  const member = await cluster.member();
  expect(await member.b.run(ViewerIdDocument)).toEqual({ id: member.id });

  const otherDevice = cluster.visitor();
  await otherDevice.b.run(SignInDocument, { input: { email: member.email, password: PASSWORD } });
  expect(await isSignedIn(otherDevice.a)).toBe(true);
  await member.b.run(SignOutDocument);
  expect([await isSignedIn(otherDevice.a), await isSignedIn(otherDevice.b)]).toEqual([
    false,
    false,
  ]);
});

test("a rate limit counts the attempts at both servers, even simultaneous ones", async () => {
  const { a, b } = await cluster.member();
  const results = await Promise.all(
    Array.from({ length: 30 }, (_, i) =>
      (i % 2 ? a : b).run(PostCommentDocument, { input: { shopId, text: `Number ${i}` } }),
    ),
  );
  const count = (outcome) => results.filter((r) => (r.code ?? r.__typename) === outcome).length;
  expect([count("Comment"), count("RATE_LIMITED")]).toEqual([20, 10]);
});

test("subscribers of either server hear what happens on both, once and in order", async () => {
  const member = await cluster.member();
  const followers = await Promise.all([member.a, member.b].map((c) => followComments(c, shopId)));
  for (const { events, close } of followers) {
    onTestFinished(close);
    await expect.poll(events).toHaveLength(1);
  }

  const id = await comment(member.a, shopId, "Through A");
  await comment(member.b, shopId, "Through B");
  await member.b.outcomeOf(DeleteCommentDocument, { id });

  for (const { events } of followers) {
    await expect
      .poll(() => events().map((event) => event.text ?? event.__typename))
      .toEqual(["Listening", "Through A", "Through B", "Deleted"]);
  }
});

test("a shop that is rated through one server reads so through the other at once", async () => {
  const member = await cluster.member();
  const address = addressOf(AllShopsDocument, { cityId: "paris" });
  async function readings(client) {
    const { data } = await (await client.request(address)).json();
    const { features } = await (await client.request("/data/paris.geojson")).json();
    return [data.allShops[0].rating, features[0].properties.rating];
  }
  const visitor = cluster.visitor();

  for (let round = 0; round < 20; round++) {
    const stars = (round % 5) + 1;
    const [writer, other] = round % 2 ? ["a", "b"] : ["b", "a"];
    await readings(visitor[other]); // Fills its caches.
    await member[writer].run(RateShopDocument, { input: { shopId, stars } });
    expect(await readings(member[other])).toEqual([stars, stars]);
    expect(await readings(visitor[other])).toEqual([stars, stars]);
  }
});

test("a sync begun on one server bars another and is followed on the other", async () => {
  const outcomes = await Promise.all(
    [admin.a, admin.b].map((c) => c.outcomeOf(SyncCityDocument, { id: "paris" })),
  );
  expect(outcomes.sort()).toEqual(["CONFLICT", "CitySync"]);
  for (const client of [admin.a, admin.b]) {
    await expect
      .poll(() => client.run(SyncsDocument))
      .toMatchObject({ admin: { syncs: [{ stage: "DONE" }] } });
    expect(await shopsByName(client, "paris")).toHaveProperty(["Café Fictif 1"]);
  }
  expect(overpass.requests).toHaveLength(1);
});

test("both servers send a newsletter, and each reader gets it once", async () => {
  const readers = Array.from({ length: 120 }, freshAddress);
  await cluster.sql(
    `INSERT INTO newsletter_subscribers (id, email, email_hash, locale, requested_at, unsubscribe_key, confirmed_at)
     SELECT gen_random_uuid(), email, md5(email), 'en', now(), gen_random_uuid(), now() - interval '1 day'
     FROM unnest($1::text[]) AS email`,
    [readers],
  );
  const { id } = await saveIssue(admin.a, [
    { locale: "EN", subject: "Harvest", markdown: "News." },
  ]);
  await admin.a.outcomeOf(SendNewsletterIssueDocument, { id });

  await expect
    .poll(() => readIssue(admin.b, id))
    .toMatchObject({
      status: "SENT",
      progress: { recipients: 120, sent: 120, failed: 0, skipped: 0 },
    });
  const received = mail.received.filter(({ subject }) => subject === "Harvest");
  expect(received.map(({ to }) => to).sort()).toEqual(readers.sort());
  for (const server of [cluster.a, cluster.b]) {
    expect(server.log().map(({ msg }) => msg)).toContain("sent a mail");
  }
});
