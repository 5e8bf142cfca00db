/** What people stored with a release opens, whole, in this one. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { readMigrations } from "#server/platform/database/migrations.ts";
import { EntryTitlesDocument } from "#tests/operations/diary.generated.ts";
import { FULL_ENTRY } from "#tests/releases/make/diary.ts";
import { unpack } from "#tests/releases/packed-folder.ts";
import { RELEASES } from "#tests/releases/releases.ts";
import { runCommand } from "#tests/support/beanbelt.ts";
import { importInto, unzipped } from "#tests/support/diary/files.ts";
import { diarist } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";
import { createStorage, POSTGRES_URL, temporaryFolder } from "#tests/support/storage.ts";

const rowsIn = (ndjson: Buffer) =>
  String(ndjson)
    .split("\n")
    .filter(Boolean)
    .map((row) => JSON.parse(row));

/** The rows of tables that are gone, read back from where migrations have put them. */
const MOVED_TABLES = {
  "tables/comment_reports.ndjson": (backup) => rowsIn(backup["tables/reports.ndjson"]),
  "tables/saved_shops.ndjson": (backup) => {
    const lists = rowsIn(backup["tables/shop_lists.ndjson"]).filter((list) => list.is_saved);
    return rowsIn(backup["tables/shop_list_items.ndjson"]).map((item) => ({
      ...item,
      user_id: lists.find(({ id }) => id === item.list_id).user_id,
    }));
  },
};

/**
 * What a restore changes on purpose. It starts each diary's feed anew, drops the mail that was due,
 * and marks the revision of the shops that it went back to.
 */
const AS_RESTORED = {
  "tables/users.ndjson": (row) => ({
    ...row,
    diary_feed_id: expect.not.stringContaining(`${row.diary_feed_id}`),
  }),
  "tables/notifications.ndjson": (row) => ({ ...row, mail_due_at: null }),
  "tables/shop_revisions.ndjson": (row, _, rows) => ({
    ...row,
    restored: row.restored || rows.every((other) => other.committed_at <= row.committed_at),
  }),
};

async function answerTo(client, { operation }) {
  const { data, errors } = await client.sendText(operation.query, operation.variables);
  expect(errors).toBeUndefined();
  return data;
}

describe.each(RELEASES)("release $commit", async (release) => {
  const backup = await unzipped(release.read("backup.zip"));
  const manifest = JSON.parse(String(backup["manifest.json"]));
  const { cookie, accessToken, signIn, keyed, account, diary } = release.site;

  /** Its session, token, password, idempotency keys, photos and shops all still work. */
  async function expectWhole(site) {
    const member = site.visitor({ cookie });
    const script = site.visitor({ authorization: `Bearer ${accessToken}` });
    for (const [client, exchange] of [
      [site.visitor(), signIn],
      ...keyed.map((repeated) => [member, repeated]),
      [member, account],
      [member, diary],
      [script, diary],
    ]) {
      expect(await answerTo(client, exchange)).toEqual(exchange.data);
    }

    const search = "手沖 aigre ウォッシュト medium";
    const { diaryEntries } = await member.run(EntryTitlesDocument, { filter: { search } });
    expect(diaryEntries.nodes).toMatchObject([{ title: FULL_ENTRY }]);

    const photos = diary.data.viewer.diaryEntries.nodes.flatMap((entry) => entry.photos);
    expect(photos).not.toEqual([]);
    for (const { id, url } of photos) {
      const name = Object.keys(backup).find((path) => path.endsWith(`${id}-full.jpg`));
      expect(Buffer.from(await (await member.request(url)).arrayBuffer())).toEqual(backup[name]);
    }

    if (release.commit === "c00d1e8") await expectAnonymousRating(site);

    const [{ ids }] = await site.sql("SELECT array_agg(id) AS ids FROM shops");
    expect(ids.sort()).toEqual(
      rowsIn(backup["tables/shops.ndjson"])
        .map(({ id }) => id)
        .sort(),
    );
  }

  async function expectAnonymousRating(site) {
    // Its author has rated that shop, when a rating was promised to stay anonymous.
    const [{ id, shop_id }] = rowsIn(backup["tables/comments.ndjson"]);
    const query = `{ comment(id: "${id}") { authorRating }
      shop(id: "${shop_id}") { ratingCount comments { nodes { authorRating } } } }`;
    expect(await answerTo(site.visitor(), { operation: { query } })).toEqual({
      comment: { authorRating: null },
      shop: { ratingCount: 1, comments: { nodes: [{ authorRating: null }] } },
    });
  }

  test("its migrations are unchanged", () => {
    expect(readMigrations().slice(0, manifest.migrations.length)).toMatchObject(
      manifest.migrations,
    );
  });

  test("every row and file of its backup is restored", async () => {
    const { env, folder, remove } = await createStorage();
    onTestFinished(remove);
    expect(await runCommand(["restore", release.pathOf("backup.zip")], env)).toMatchObject({
      code: 0,
    });
    await runCommand(["backup", join(folder, "again.zip")], env);
    const again = await unzipped(readFileSync(join(folder, "again.zip")));

    for (const [path, bytes] of Object.entries(backup)) {
      if (path.startsWith("files/")) expect(again[path], path).toEqual(bytes);
      if (!path.startsWith("tables/")) continue;
      const rows = rowsIn(bytes).map(AS_RESTORED[path] ?? ((row) => row));
      const restored = MOVED_TABLES[path]?.(again) ?? rowsIn(again[path]);
      expect(rows, path).not.toEqual([]);
      expect(restored, path).toHaveLength(rows.length);
      expect(restored, path).toEqual(
        expect.arrayContaining(rows.map((row) => expect.objectContaining(row))),
      );
    }
  });

  test("a site that is restored from its backup answers as it did", async () => {
    const site = await release.openSite();
    onTestFinished(site.close);
    expect(await site.command(["restore", release.pathOf("backup.zip")])).toMatchObject({
      code: 0,
    });
    await expectWhole(site);
  });

  test.skipIf(POSTGRES_URL)("its data directory opens, and answers as it did", async () => {
    const DATA_DIR = temporaryFolder();
    await unpack(release.read("data-directory.zip.br"), DATA_DIR);
    const site = await release.openSite({ DATA_DIR });
    onTestFinished(site.close);
    await expectWhole(site);
  });

  describe("another member imports", () => {
    const sizesOf = (photos) => photos.map(({ width, height }) => ({ width, height }));
    const toSecond = (instant: string) => instant.slice(0, 19);
    const anyId = { id: expect.any(String) };
    const { diaryEntries, bags } = diary.data.viewer;

    async function diaryFrom(name: string) {
      const member = await diarist(await sharedSite(), "Asia/Tokyo");
      expect(await importInto(member, release.read(name))).toMatchObject({
        added: diaryEntries.totalCount,
        skipped: [],
      });
      return (await answerTo(member, diary)).viewer;
    }

    // The site has no shops, so no entry can be linked to one.
    test.each(["diary.zip", "account.zip"])("its %s", async (name) => {
      expect(await diaryFrom(name)).toMatchObject({
        diaryEntries: {
          nodes: diaryEntries.nodes.map((entry) => ({
            ...entry,
            ...anyId,
            bag: entry.bag && anyId,
            shop: null,
            photos: sizesOf(entry.photos),
          })),
        },
        bags: { nodes: bags.nodes.map((bag) => ({ ...bag, ...anyId })) },
      });
    });

    test("its diary.csv, which has no photos and keeps times to the second", async () => {
      const inSheet = (entry) => ({
        ...entry,
        ...{
          id: null,
          shop: null,
          photos: null,
          importedRating: null,
          createdAt: null,
          updatedAt: null,
        },
        // A sheet has only the name of a recipe, which joins the notes.
        notes: entry.notes?.replace(/\nRecipe: .*$/, ""),
        bag: entry.bag !== null,
        brewedAt: toSecond(entry.brewedAt),
      });
      const imported = (await diaryFrom("diary.csv")).diaryEntries.nodes;
      expect(imported.map(inSheet)).toEqual(diaryEntries.nodes.map(inSheet));
    });
  });
});
