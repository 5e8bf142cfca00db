import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import {
  SignInDocument,
  SignOutDocument,
  ViewerIdDocument,
} from "#tests/operations/accounts.generated.ts";
import { CommentAddedDocument, CommentsDocument } from "#tests/operations/comments.generated.ts";
import { CreateDiaryEntryDocument } from "#tests/operations/diary.generated.ts";
import { OriginsAndFlavorsDocument } from "#tests/operations/school.generated.ts";
import { comment } from "#tests/support/accounts/admin.ts";
import { addressOf, queryOf } from "#tests/support/client.ts";
import {
  type Cluster,
  keepCommenting,
  lostComments,
  openCluster,
  PASSWORD,
} from "#tests/support/servers/cluster.ts";
import { followComments } from "#tests/support/community/comments.ts";
import { picture } from "#tests/support/diary/diary.ts";
import { type Postgres, startPostgres } from "#tests/support/servers/postgres.ts";

let postgres: Postgres;
let cluster: Cluster;
let shopId: string;
let member;

beforeAll(async () => {
  postgres = await startPostgres();
  cluster = await openCluster(postgres, { RATE_LIMITS: "on" });
  shopId = await cluster.addCafe();
  member = await cluster.member();
});

afterEach(() => postgres.start());

afterAll(async () => {
  await cluster?.close();
  await postgres?.close();
});

const bugsOf = ({ a, b }: Cluster) =>
  [...a.log(), ...b.log()].filter(({ msg }) => /^a (request|GraphQL operation) failed/.test(msg));

async function expectSignedIn() {
  for (const client of [member.a, member.b]) {
    await expect.poll(() => client.run(ViewerIdDocument)).toEqual({ id: member.id });
  }
}

test("while it is down, whatever needs it says so, and nobody is signed out", async () => {
  const { cookie } = member.a.jar;
  const jpeg = await picture().jpeg().toBuffer();
  const photo = await member.a.upload(jpeg);
  await member.a.request("/data/paris.geojson"); // Now in the server's cache.
  await postgres.stop();

  for (const [client, document, variables] of [
    [member.a, ViewerIdDocument],
    [member.b, CommentsDocument, { shopId }],
    [member.a, CreateDiaryEntryDocument, { input: { title: "Lost?" } }],
    [member.b, SignOutDocument],
    [cluster.visitor().a, SignInDocument, { input: { email: member.email, password: PASSWORD } }],
  ]) {
    const { response, errors } = await client.send(document, variables);
    const operation = queryOf(document);
    expect([response.status, response.headers.get("retry-after")], operation).toEqual([503, "5"]);
    expect(response.headers.get("cache-control")).toBe("no-store");
    expect(errors[0].extensions).toEqual({ code: "UNAVAILABLE" });
    expect(errors[0].message).toBe("The service is unavailable for the moment. Try again shortly.");
  }

  for (const path of [photo.url, "/api/diary/export", "/api/account/export"]) {
    const response = await member.a.request(path);
    expect([response.status, response.headers.get("retry-after")], path).toEqual([503, "5"]);
    expect(await response.json()).toMatchObject({ code: "UNAVAILABLE" });
  }
  expect(await member.b.upload(jpeg)).toMatchObject({ status: 503, code: "UNAVAILABLE" });
  expect((await member.a.request("/healthz")).status).toBe(503);

  // A member may have just changed what is cached, and there is no telling.
  expect((await member.a.request("/data/paris.geojson")).status).toBe(503);

  const shopPage = await member.a.request(`/shop/${shopId}`);
  expect([shopPage.status, shopPage.headers.get("retry-after")]).toEqual([503, "5"]);
  expect(shopPage.headers.get("cache-control")).toBe("no-store");

  const backup = await cluster.command(["backup", join(cluster.folder, "site.zip")]);
  expect([backup.code, backup.stderr]).toEqual([
    1,
    expect.stringMatching(/^beanbelt: Cannot reach the database at DATABASE_URL: .*\n$/),
  ]);

  await postgres.start();
  expect(member.a.jar.cookie).toBe(cookie);
  await expectSignedIn();
  expect(bugsOf(cluster)).toEqual([]);
});

test("while it is down, every guide can be read, by members too", async () => {
  // From the other server, so that this one has none of them in a cache.
  const sitemap = await (await member.b.request("/sitemap.xml")).text();
  const guides = [...sitemap.matchAll(/<loc>http:\/\/beanbelt\.test(.*?)<\/loc>/g)]
    .map(([, path]) => path)
    .filter((path) => !/^\/(shop|map|newsletter|recipes|community(\/|$))|\/(fr|zh)$/.test(path));
  expect(guides).toEqual(expect.arrayContaining(["/", "/origin/ethiopia", "/origin/ethiopia/ja"]));
  await postgres.stop();

  const statuses = {};
  for (const path of guides) statuses[path] = (await member.a.request(path)).status;
  expect(statuses).toEqual(Object.fromEntries(guides.map((path) => [path, 200])));
  expect(await (await member.a.request("/origin/ethiopia")).text()).toContain("Yirgacheffe");

  // What the browser asks for as it moves from one guide to the next.
  const response = await member.a.request(addressOf(OriginsAndFlavorsDocument));
  expect([response.status, (await response.json()).errors]).toEqual([200, undefined]);
});

test("after a restart, subscribers are told to catch up, and hear what follows", async () => {
  // Of its own, so that no earlier outage is still being recovered from.
  const calm = await openCluster(postgres);
  onTestFinished(calm.close);
  const [member, shopId] = await Promise.all([calm.member(), calm.addCafe()]);
  const followers = await Promise.all([member.a, member.b].map((c) => followComments(c, shopId)));
  const heard = () =>
    followers.map(({ events }) => events().map((event) => event.text ?? event.__typename));
  const byBoth = (...events) => expect.poll(heard).toEqual([events, events]);
  for (const { close } of followers) onTestFinished(close);
  await byBoth("Listening");

  await postgres.stop();
  // A browser tries again after a 503, and would give up after an error in a stream.
  const latecomer = await member.a.request("/graphql", {
    method: "POST",
    headers: { "content-type": "application/json", accept: "text/event-stream" },
    body: JSON.stringify({ query: queryOf(CommentAddedDocument), variables: { shopId } }),
  });
  await latecomer.body.cancel();
  expect(latecomer.status).toBe(503);
  await postgres.start();

  await byBoth("Listening", "Listening");
  await comment(member.a, shopId, "Back again");
  await byBoth("Listening", "Listening", "Back again");
});

test("crashes and restarts under writes lose none that was acknowledged", async () => {
  const busy = await openCluster(postgres);
  onTestFinished(busy.close);
  const { a, b } = await busy.member();
  const writers = keepCommenting([a, b], await busy.addCafe());
  onTestFinished(writers.stop);
  const grows = (list: unknown[]) => {
    const wanted = list.length + 40;
    return expect.poll(() => list.length, { interval: 1 }).toBeGreaterThan(wanted);
  };

  for (const fail of [postgres.crash, postgres.stop, postgres.crash]) {
    await grows(writers.acknowledged);
    await fail();
    await grows(writers.failures);
    await postgres.start();
  }
  await grows(writers.acknowledged);
  await writers.stop();

  expect(bugsOf(busy)).toEqual([]);
  expect(new Set(writers.failures)).toEqual(new Set(["503 UNAVAILABLE"]));
  expect(await lostComments(busy, writers.acknowledged)).toEqual([]);
  expect(await Promise.all([busy.a.stop(), busy.b.stop()])).toEqual([0, 0]);
});

test("when it goes silent, requests fail in the end instead of waiting for ever", async () => {
  await expectSignedIn();
  await postgres.frozen(async () => {
    // More than the pool holds: some get an open connection, some a new one, and some none.
    const asking = Array.from({ length: 15 }, () => member.a.send(ViewerIdDocument));
    expect((await member.a.request("/origin/kenya")).status).toBe(200);
    const answers = await Promise.all(asking);
    expect(answers.map(({ errors }) => errors[0].extensions.code)).toEqual(
      answers.map(() => "UNAVAILABLE"),
    );
  });
  await expectSignedIn();
  expect(bugsOf(cluster)).toEqual([]);
});
