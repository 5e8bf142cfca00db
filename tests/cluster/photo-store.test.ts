import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { DeleteAccountDocument, SignUpDocument } from "#tests/operations/accounts.generated.ts";
import { DiaryDocument } from "#tests/operations/diary.generated.ts";
import { runCommand, startServer } from "#tests/support/beanbelt.ts";
import { createClient } from "#tests/support/client.ts";
import { type Cluster, openCluster, PASSWORD } from "#tests/support/servers/cluster.ts";
import { importInto } from "#tests/support/diary/files.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";
import { type Postgres, startPostgres } from "#tests/support/servers/postgres.ts";
import { type PhotoStore, startSeaweedFs } from "#tests/support/servers/seaweedfs.ts";
import { createStorage } from "#tests/support/storage.ts";

const UNAVAILABLE = { status: 503, code: "UNAVAILABLE" };

let postgres: Postgres;
let store: PhotoStore;
let cluster: Cluster;
let jpeg: Buffer;

beforeAll(async () => {
  [postgres, store] = await Promise.all([startPostgres(), startSeaweedFs()]);
  cluster = await openCluster(postgres, store.settings("site"));
  jpeg = await picture().jpeg().toBuffer();
});

afterEach(() => store.start());

afterAll(async () => {
  await cluster?.close();
  await Promise.all([postgres?.close(), store?.close()]);
});

const filesOf = async ({ id }) => (await store.keys("site")).filter((key) => key.includes(id));

async function download(client, path: string) {
  const response = await client.request(path);
  expect(response.status, path).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}

async function entryWithPhoto(client) {
  const photo = await client.upload(jpeg);
  const entry = await client.entries.create({ title: "Pictured", photoIds: [photo.id] });
  return { entry, photo, bytes: await download(client, photo.url) };
}

async function deleteAccount(client) {
  const { __typename } = await client.run(DeleteAccountDocument, { input: { password: PASSWORD } });
  expect(__typename).toBe("Deleted");
}

test("a photo goes to the store through one server, and is read and deleted through the other", async () => {
  const { a, b } = await cluster.member();
  const { entry, photo, bytes } = await entryWithPhoto(a);
  expect(await filesOf(photo)).toHaveLength(2);
  expect(existsSync(cluster.a.dataDir)).toBe(false);

  expect(await download(b, photo.url)).toEqual(bytes);
  await download(b, photo.thumbnailUrl);
  expect((await cluster.visitor().b.request(photo.url)).status).toBe(404);

  await b.entries.remove(entry.id);
  expect(await store.keys("site")).toEqual([]);
});

test("export, import and account deletion reach the store", async () => {
  const [leaver, heir] = [await cluster.member(), await cluster.member()];
  const { photo, bytes } = await entryWithPhoto(leaver.a);
  const zip = await download(leaver.b, "/api/account/export");
  await deleteAccount(leaver.b);
  expect(await filesOf(photo)).toEqual([]);

  expect(await importInto(heir.a, zip)).toMatchObject({ status: 200, photosAdded: 1 });
  const { diaryEntries } = await heir.b.run(DiaryDocument);
  expect(await download(heir.b, diaryEntries.nodes[0].photos[0].url)).toEqual(bytes);
});

test("a site grows from one folder to PostgreSQL and the store, and can go back", async () => {
  const small = await createStorage({ embedded: true });
  onTestFinished(small.remove);
  const server = await startServer(small.env);
  onTestFinished(() => server.stop());
  const owner = withDiary(createClient(server.url));
  await owner.run(SignUpDocument, { input: { email: "owner@example.com", password: PASSWORD } });
  const { entry, photo, bytes } = await entryWithPhoto(owner);
  const file = join(small.folder, "site.zip");
  const succeeds = { code: 0, stderr: "" };
  expect(await runCommand(["backup", file], small.env)).toMatchObject(succeeds);

  const grown = await openCluster(postgres, store.settings("grown"));
  onTestFinished(grown.close);
  expect(await grown.command(["restore", file])).toMatchObject(succeeds);
  const moved = grown.visitor({ cookie: owner.jar.cookie });
  expect(await download(moved.b, photo.url)).toEqual(bytes);

  const misled = await grown.command(["backup", file], store.settings("elsewhere"));
  expect(misled.stderr).toMatch(/lacks 1 photos, whose files are not in http:.*\/elsewhere\./);

  // An upload whose server died after writing its row is no reason to fail every backup.
  await grown.sql(`INSERT INTO photos (id, user_id, width, height, bytes)
    SELECT gen_random_uuid(), id, 1, 1, 1 FROM users`);
  expect(await grown.command(["backup", file])).toMatchObject(succeeds);
  await owner.entries.remove(entry.id);
  expect(await runCommand(["restore", file, "--force"], small.env)).toMatchObject(succeeds);
  expect(await download(owner, photo.url)).toEqual(bytes);
});

describe("a setting that the store turns down stops the start with one line", () => {
  test.each([
    ["S3_SECRET_ACCESS_KEY", () => "wrong", /403 SignatureDoesNotMatch\. Check S3_ACCESS_KEY_ID/],
    ["S3_ACCESS_KEY_ID", () => "nobody", /403 InvalidAccessKeyId\. Check S3_ACCESS_KEY_ID/],
    ["S3_ACCESS_KEY_ID", () => "reader", /403 AccessDenied\. .* write and delete/],
    ["S3_URL", () => `${store.origin}/misspelled`, /404 NoSuchBucket\. Create the bucket/],
    ["S3_URL", () => store.origin, /404 NoSuchBucket\. Create the bucket/],
  ])("%s, case %#", async (name, value, advice) => {
    const { code, stderr } = await cluster.command([], { [name]: value() });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^beanbelt: [^\n]*\n$/)]);
    expect(stderr).toMatch(advice);
  });
});

test("while the store is down, only photos are refused, and deletions catch up", async () => {
  const [keeper, leaver, heir] = await Promise.all([1, 2, 3].map(cluster.member));
  const [kept, deleted] = [await entryWithPhoto(keeper.a), await entryWithPhoto(keeper.a)];
  const left = await entryWithPhoto(leaver.a);
  const abandoned = await keeper.a.upload(jpeg);
  await cluster.sql("UPDATE photos SET created_at = '2020-01-01' WHERE id = $1", [abandoned.id]);
  const zip = await download(keeper.a, "/api/diary/export");
  const quota = await heir.a.quota();
  const file = join(cluster.folder, "site.zip");
  await cluster.command(["backup", file]);
  const goodBackup = readFileSync(file);
  await store.kill();

  expect(await heir.a.upload(jpeg)).toMatchObject(UNAVAILABLE);
  expect(await importInto(heir.b, zip)).toMatchObject(UNAVAILABLE);
  expect(await heir.a.titles()).toEqual([]);
  expect(await heir.a.quota()).toEqual(quota);
  for (const path of [kept.photo.url, "/api/diary/export", "/api/account/export"]) {
    const response = await keeper.b.request(path);
    expect([response.status, response.headers.get("retry-after")], path).toEqual([503, "5"]);
  }

  await keeper.a.entries.update(kept.entry.id, { title: "Renamed" });
  await keeper.b.entries.remove(deleted.entry.id);
  await deleteAccount(leaver.b);

  for (const args of [
    ["backup", file],
    ["restore", file, "--force"],
  ]) {
    const { code, stderr } = await cluster.command(args, { LOG_LEVEL: "error" });
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/^beanbelt: Cannot .* store at S3_URL does not answer \(.*\)\n$/),
    ]);
  }
  expect(readFileSync(file).equals(goodBackup)).toBe(true);
  expect(await keeper.a.titles()).toEqual(["Renamed"]);

  // A server starts without the store, and sweeps as it does.
  await cluster.a.stop();
  await cluster.a.start();
  expect(cluster.a.log().map(({ msg }) => msg)).toContain("starting without the photo store");

  await store.start();
  await expect.poll(() => cluster.sql("SELECT id FROM photos WHERE user_id IS NULL")).toEqual([]);
  for (const photo of [deleted.photo, left.photo, abandoned]) {
    expect(await filesOf(photo)).toEqual([]);
  }
  await expect.poll(() => download(keeper.a, kept.photo.url)).toEqual(kept.bytes);
  expect(await importInto(heir.b, zip)).toMatchObject({ status: 200, photosAdded: 2 });
});

test("a store that never answers is given up on", async () => {
  const { a } = await cluster.member();
  await store.frozen(async () => {
    expect(await a.upload(jpeg)).toMatchObject(UNAVAILABLE);
    expect(await a.entries.create({ title: "Words alone" })).toMatchObject({ photos: [] });
  });
  expect(await a.upload(jpeg)).toMatchObject({ status: 201 });
});
