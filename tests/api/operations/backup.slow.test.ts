import { hash } from "node:crypto";
import { readFileSync, readdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { readMigrations } from "#server/platform/database/migrations.ts";
import { zipStream } from "#server/platform/formats/zip-writer.ts";
import { RevokeAccessTokenDocument } from "#tests/operations/accounts.generated.ts";
import { AnswerShopDocument } from "#tests/operations/answers.generated.ts";
import { DiaryChangesDocument } from "#tests/operations/brewing.generated.ts";
import { RateShopDocument } from "#tests/operations/cafes.generated.ts";
import { RequestCityDocument } from "#tests/operations/cities.generated.ts";
import { DiaryDocument } from "#tests/operations/diary.generated.ts";
import { scriptOf, statusOf } from "#tests/support/accounts/access-tokens.ts";
import { isSignedIn } from "#tests/support/accounts/accounts.ts";
import { comment, suggest } from "#tests/support/accounts/admin.ts";
import { runCommand } from "#tests/support/beanbelt.ts";
import { overpassAnswer, shopsByName } from "#tests/support/cafes/cafes.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";
import { PUBLISHED, rowsOf, sharedSite } from "#tests/support/shared-site.ts";
import { createStorage } from "#tests/support/storage.ts";

const TEXT = 'Line\nand\u2028line, "quoted", \\ and 𠮷';

const site = await sharedSite();
await site.importShops(
  "paris",
  overpassAnswer("paris", [{ name: "Café Témoin", opening_hours: "24/7" }]),
);
const member = await site.member();
const { id: shopId } = (await shopsByName(member, "paris"))["Café Témoin"];

const cursor = (await member.run(DiaryChangesDocument)).diaryChanges.pageInfo.endCursor;
const uploaded = await withDiary(member).upload(await picture().png().toBuffer());
const photo = {
  url: uploaded.url,
  bytes: Buffer.from(await (await member.request(uploaded.url)).arrayBuffer()),
};
await comment(member, shopId, TEXT);
await member.run(RateShopDocument, { input: { shopId, stars: 4 } });
await member.run(AnswerShopDocument, { input: { shopId, present: ["QUIET"] } });
await site.addCity("Salzburg", "AT");
await member.run(RequestCityDocument, { input: { name: "Berlin" } });
await withDiary(member).entries.create({ title: "Kept", notes: TEXT, photoIds: [uploaded.id] });
await suggest(member, {
  features: ["WIFI", "STEP_FREE"],
  coordinates: { longitude: 2.3000000000000003, latitude: 48.85 },
});

const backup = join(site.storage.folder, "site.zip");
beforeAll(async () => {
  expect(await site.command(["backup", backup])).toMatchObject({ code: 0, stderr: "" });
});

test("a backup is one private file, which leaves nothing beside it", () => {
  expect(statSync(backup).mode & 0o777).toBe(0o600);
  expect(readdirSync(site.storage.folder).filter((name) => name.startsWith("site.zip"))).toEqual([
    "site.zip",
  ]);
});

test("every table comes back the same, by way of the embedded database", async () => {
  const original = await rowsOf(site);
  const embedded = await createStorage({ embedded: true });
  onTestFinished(embedded.remove);
  const second = join(embedded.folder, "second.zip");
  expect((await runCommand(["restore", backup], embedded.env)).stdout).toMatch(
    /^Restored \d+ rows and 2 photo files/,
  );
  await runCommand(["backup", second], embedded.env);
  const emptied = await sharedSite();
  expect((await emptied.command(["restore", second])).code).toBe(0);

  expect(original.comments).toContain("𠮷");
  const restored = await rowsOf(emptied);
  const shop_revisions = restored.shop_revisions.replace('"restored": true', '"restored": false');
  const feedless = (rows) => ({
    ...rows,
    users: rows.users.replace(/"diary_feed_id": ".*?"/g, ""),
  });
  expect(feedless({ ...restored, shop_revisions })).toEqual(feedless(original));
});

test("a running site that has only its starter catalogue takes a backup, and serves it at once", async () => {
  const other = await sharedSite(PUBLISHED);
  const returning = other.visitor({ cookie: member.jar.cookie });
  expect(await shopsByName(returning, "paris")).not.toHaveProperty("Café Témoin");

  expect((await other.command(["restore", backup])).code).toBe(0);
  await expect
    .poll(() => shopsByName(returning, "paris"))
    .toEqual({ "Café Témoin": expect.objectContaining({ rating: 4 }) });
  expect((await returning.run(DiaryDocument)).diaryEntries.nodes).toMatchObject([{ notes: TEXT }]);
  // A copy of the diary may hold what the backup does not.
  const { errors } = await returning.send(DiaryChangesDocument, { after: cursor });
  expect(errors[0].extensions.code).toBe("CONFLICT");
  expect(Buffer.from(await (await returning.request(photo.url)).arrayBuffer())).toEqual(
    photo.bytes,
  );
});

test("data is replaced only when told, and never by a file that is not whole", async () => {
  const later = await site.member("Joined Later");

  const bytes = readFileSync(backup);
  const flipped = Buffer.from(bytes);
  flipped[bytes.indexOf(photo.bytes.subarray(-16)) + 4] ^= 1;

  expect((await site.command(["restore", backup])).stderr).toMatch(/already has data.*--force/);
  for (const broken of [bytes.subarray(0, -100), flipped, "not a zip"]) {
    const { code, stderr } = await site.command(["restore", site.writeFile(broken), "--force"]);
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/^beanbelt: .*cut short or damaged.*\n$/),
    ]);
  }
  expect(await isSignedIn(later)).toBe(true);

  expect((await site.command(["restore", backup, "--force"])).code).toBe(0);
  expect(await isSignedIn(later)).toBe(false);
});

test("a bad path, a wrong DATA_DIR and missing photos are each explained, and cost nothing", async () => {
  const { folder } = site.storage;
  const nowhere = join(folder, "missing", "site.zip");
  for (const [command, path, message] of [
    ["backup", nowhere, `Cannot back up to ${nowhere}: there is no folder at ${folder}/missing.`],
    ["backup", folder, `Cannot back up to ${folder}: it is a folder. Name the file to write.`],
    ["restore", nowhere, `There is no file at ${nowhere}.`],
    ["restore", folder, `${folder} is not a file.`],
  ]) {
    const { code, stderr } = await site.command([command, path]);
    expect([code, stderr]).toEqual([1, `beanbelt: ${message}\n`]);
  }

  const good = readFileSync(backup);
  const elsewhere = await runCommand(["backup", backup], {
    DATA_DIR: join(site.storage.folder, "typo"),
  });
  expect(elsewhere.stderr).toContain("There is no site in");

  const [files, away] = [join(site.env.DATA_DIR, "files"), join(site.storage.folder, "away")];
  renameSync(files, away);
  const { code, stderr } = await site.command(["backup", backup]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("lacks 1 photos")]);
  expect(readFileSync(backup).equals(good)).toBe(true);

  // Restoring the one without photos keeps those that the site still has.
  renameSync(away, files);
  await site.command(["restore", `${backup}.incomplete`, "--force"]);
  expect((await member.request(photo.url)).status).toBe(200);
});

// It comes last, because it replaces the site's data.
test("a backup of the first schema is migrated as it loads, and a newer one is refused", async () => {
  const [{ name, checksum, sql }] = readMigrations();
  const user = {
    id: "u",
    email: "early@example.com",
    locale: "fr",
    timezone: "UTC",
    created_at: "2026-01-01T00:00:00Z",
  };

  async function restore(migrations, users) {
    const tables = [...sql.matchAll(/CREATE TABLE "(\w+)"/g)].map(([, table]) => ({
      path: `tables/${table}.ndjson`,
      content: table === "users" ? users.map((row) => `${JSON.stringify(row)}\n`).join("") : "",
    }));
    const checksums = Object.fromEntries(
      tables.map(({ path, content }) => [path, hash("sha256", content)]),
    );
    const header = { format: "beanbelt-backup", version: 1, createdAt: user.created_at };
    const manifest = JSON.stringify({ ...header, migrations, rows: {}, checksums });
    const path = site.writeFile(
      await buffer(zipStream([...tables, { path: "manifest.json", content: manifest }])),
    );
    return site.command(["restore", path, "--force"]);
  }

  expect((await restore([{ name, checksum }], [user])).code).toBe(0);
  expect((await restore([...readMigrations(), { name: "next", checksum }], [])).stderr).toContain(
    "newer Beanbelt",
  );
  expect((await restore([{ name, checksum }], [user, user])).stderr).toContain("duplicate key");

  const history = "(SELECT count(*)::int FROM _prisma_migrations) AS migrations";
  expect(await site.sql(`SELECT email, ${history} FROM users`)).toEqual([
    { email: user.email, migrations: readMigrations().length },
  ]);
});

test("a restore says which credentials work again, and can end them all", async () => {
  const other = await sharedSite();
  const [owner, file] = [await other.member(), join(other.storage.folder, "tokens.zip")];
  const script = await scriptOf(other, owner);
  await other.command(["backup", file]);
  await owner.run(RevokeAccessTokenDocument, { id: script.tokenId });

  const { stdout } = await other.command(["restore", file, "--force"]);
  expect(stdout).toContain("access tokens 1, sessions 0, mailed links 0");
  expect(await statusOf(script)).toBe("works");

  const again = await other.command(["restore", file, "--force", "--sign-out"]);
  expect(again.stdout).not.toContain("work again");
  expect([await statusOf(script), await isSignedIn(owner)]).toEqual([
    expect.stringContaining("revoked"),
    false,
  ]);
});
