import { once } from "node:events";
import { readdirSync } from "node:fs";
import { Agent, createServer, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { ViewerIdDocument } from "#tests/operations/accounts.generated.ts";
import { RateShopDocument, ShopDocument } from "#tests/operations/cafes.generated.ts";
import { CommentAddedDocument, PostCommentDocument } from "#tests/operations/comments.generated.ts";
import { comment } from "#tests/support/accounts/admin.ts";
import { runCommand } from "#tests/support/beanbelt.ts";
import { addCafe } from "#tests/support/cafes/cafes.ts";
import { queryOf } from "#tests/support/client.ts";
import { commentsOf } from "#tests/support/community/comments.ts";
import { sharedSite } from "#tests/support/shared-site.ts";
import { createStorage, POSTGRES_URL, postgresSql } from "#tests/support/storage.ts";

const site = await sharedSite();
const shopId = await addCafe(site);

describe("a start that fails gives one clear line", () => {
  const failure = (line) => ({ code: 1, stdout: "", stderr: `beanbelt: ${line}\n` });

  test.each([
    [{ PORT: "http" }, "PORT must be a number from 0 to 65535."],
    [
      { PUBLIC_URL: "https://a.example/b", RATE_LIMITS: "no" },
      "PUBLIC_URL must have no path. RATE_LIMITS must be on or off.",
    ],
    [
      { S3_URL: "http://127.0.0.1:9/photos", S3_ACCESS_KEY_ID: "beanbelt" },
      "S3_SECRET_ACCESS_KEY must be set, since S3_URL is.",
    ],
    [
      { S3_URL: "s3://photos", S3_ACCESS_KEY_ID: "beanbelt", S3_SECRET_ACCESS_KEY: "secret" },
      "S3_URL must be an http or https address.",
    ],
    [
      { DATABASE_URL: "postgres://user:secret@127.0.0.1:9/beanbelt" },
      "Cannot reach the database at DATABASE_URL: connect ECONNREFUSED 127.0.0.1:9",
    ],
  ])("for %j", async (settings, line) => {
    expect(await site.command([], settings)).toEqual(failure(line));
  });

  test("for a DATA_DIR that is a file", async () => {
    const { code, stderr } = await runCommand([], { DATA_DIR: join(site.writeFile(""), "data") });
    expect(code).toBe(1);
    expect(stderr).toMatch(/^beanbelt: Cannot use DATA_DIR .*not a directory.*\n$/);
  });

  test.skipIf(POSTGRES_URL)("for a second server on one DATA_DIR", async () => {
    const line = `Another Beanbelt server is already using ${site.env.DATA_DIR}.`;
    expect(await site.command([])).toEqual(failure(line));
  });

  test("for a taken port", async () => {
    const squatter = createServer().listen(0, "127.0.0.1");
    await once(squatter, "listening");
    onTestFinished(() => void squatter.close());
    const PORT = String(squatter.address().port);
    const storage = await createStorage();
    onTestFinished(storage.remove);
    const line = `Port ${PORT} is already in use. Set PORT to another one.`;
    expect(await runCommand([], { ...storage.env, PORT })).toEqual(failure(line));
  });
});

describe("/healthz", () => {
  const health = async () => {
    const response = await site.visitor().request("/healthz");
    return [response.status, await response.json()];
  };

  test("says that all is well", async () => {
    expect(await health()).toEqual([200, { status: "ok" }]);
  });

  test.runIf(POSTGRES_URL)("follows an outage, whose details no answer gives away", async () => {
    const name = new URL(site.env.DATABASE_URL).pathname.slice(1);
    await postgresSql(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
    await postgresSql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = $1", [
      name,
    ]);
    await expect.poll(health).toEqual([503, { status: "database unreachable" }]);
    const { errors } = await site.visitor().send(ShopDocument, { id: shopId });
    expect(errors[0]).toMatchObject({
      message: "The service is unavailable for the moment. Try again shortly.",
      extensions: { code: "UNAVAILABLE" },
    });

    await postgresSql(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
    await expect.poll(health).toEqual([200, { status: "ok" }]);
  });
});

test("pages, files and the API all have the security headers", async () => {
  const assets = readdirSync(new URL("../../../dist/client/assets", import.meta.url));
  const script = `/assets/${assets.find((name) => name.endsWith(".js"))}`;
  for (const path of [
    "/",
    "/no/such/page",
    "/favicon.svg",
    script,
    "/graphql?query={__typename}",
  ]) {
    const { headers } = await site.visitor().request(path);
    expect(Object.fromEntries(headers), path).toMatchObject({
      "content-security-policy": expect.stringMatching(/script-src 'self' 'sha256-[^' ]+';/),
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
      "referrer-policy": "strict-origin-when-cross-origin",
    });
  }
  const { headers } = await site.visitor().request(script);
  expect(headers.get("cache-control")).toBe("public, max-age=31536000, immutable");
});

test("every acknowledged write survives kill -9", async () => {
  const member = await site.member();
  const acknowledged = [];
  async function postUntilKilled() {
    for (let i = 0; i < 20; i++) {
      acknowledged.push(await comment(member, shopId, "Kept"));
    }
  }
  const writers = Promise.allSettled(Array.from({ length: 5 }, postUntilKilled));
  await expect.poll(() => acknowledged.length, { interval: 1 }).toBeGreaterThan(30);
  await site.stop("SIGKILL");
  await writers;
  await site.start();

  expect(await member.run(ViewerIdDocument)).toEqual({ id: member.id });
  const { ids } = await commentsOf(member, shopId, { first: 100 });
  expect(ids).toEqual(expect.arrayContaining(acknowledged));
  expect(await site.importShops("paris", "name,lat,lon\nAprès,48.87,2.3\n")).toMatchObject({
    added: 1,
  });
});

test("the database itself refuses what the services would", async () => {
  const member = await site.member();
  await member.run(PostCommentDocument, { input: { shopId, text: "Guarded" } });
  await member.run(RateShopDocument, { input: { shopId, stars: 3 } });
  const attempts = {
    "UPDATE users SET email = upper(email)": "users_email_check",
    "UPDATE users SET full_name = ''": "users_full_name_check",
    "UPDATE comments SET text = repeat('a', 501)": "comments_text_check",
    "UPDATE comments SET text = ' '": "comments_text_check",
    "UPDATE comments SET author_id = 'nobody'": "comments_author_id_fkey",
    "UPDATE shop_ratings SET stars = 6": "shop_ratings_stars_check",
    "INSERT INTO shop_ratings SELECT * FROM shop_ratings": "shop_ratings_pkey",
    "UPDATE shops SET latitude = 91": "shops_coordinates_check",
    "UPDATE shops SET name = '{}'": "shops_name_check",
    "UPDATE shops SET website = 'javascript:void(0)'": "shops_website_check",
    "DELETE FROM shops": "_shop_id_fkey",
  };
  for (const [statement, constraint] of Object.entries(attempts)) {
    await expect(site.sql(statement), statement).rejects.toThrow(constraint);
  }
});

// It comes last, because it leaves the server stopped.
test("a shutdown ends subscriptions and unused connections, and lets a request in progress finish", async () => {
  await site.visitor().subscribe(CommentAddedDocument, { shopId });
  await once(connect(Number(new URL(site.url).port), "127.0.0.1"), "connect");
  const slow = request(`${site.url}/graphql`, {
    agent: new Agent({ keepAlive: true }),
    method: "POST",
    headers: { "content-type": "application/json", expect: "100-continue" },
  });
  await once(slow, "continue");

  const exited = site.stop();
  await expect
    .poll(() => site.log().findLast(({ level }) => level !== "debug")?.msg)
    .toBe("stopping");
  slow.end(JSON.stringify({ query: queryOf(ShopDocument), variables: { id: shopId } }));
  const [response] = await once(slow, "response");
  expect(JSON.parse(await text(response))).toEqual({
    data: { shop: expect.objectContaining({ name: "Café Fictif" }) },
  });
  expect(await exited).toBe(0);
});
