/** A server does its chores as it starts, so these tests age some rows and share one restart. */
import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { encodeCursor } from "#server/platform/paging.ts";
import { ViewerIdDocument } from "#tests/operations/accounts.generated.ts";
import { ShopChangesDocument } from "#tests/operations/cafes.generated.ts";
import { scriptOf, statusOf, tokensOf } from "#tests/support/accounts/access-tokens.ts";
import { diarist, filesOf, picture } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";
import { POSTGRES_URL } from "#tests/support/storage.ts";

const JPEG = await picture().jpeg().toBuffer();

const site = await sharedSite();
const [photos, tokens] = [await agedPhotos(), await agedTokens()];
await site.sql(`INSERT INTO rate_limits (key, points, expire)
  VALUES ('ended', 1, now() - interval '1 minute'), ('running', 1, now() + interval '1 hour')`);
const leaver = await site.member();
await site.sql("UPDATE users SET leaving = true WHERE id = $1", [leaver.id]);
await site.sql(`INSERT INTO diary_imports (id, user_id, stage, outcome, alive_at)
  VALUES ('old', '${tokens.member.id}', 'DONE', '{}', now() - interval '25 hours'),
    ('older', '${tokens.member.id}', 'DONE', NULL, now() - interval '31 days')`);
await site.sql(`INSERT INTO shop_imports (id, city_id, added, updated, unchanged, created_at)
  SELECT n::text, 'paris', 1, 0, 0, now() - n * interval '24 hours' FROM unnest(ARRAY[29, 31]) AS n`);
// Days ago. A restore went back to the revision of 70 days ago.
await site.sql(`INSERT INTO shop_revisions
  SELECT date_trunc('day', now()) - n * interval '24 hours', n = 70 FROM unnest(ARRAY[90, 80, 70, 60, 50, 40, 20, 10]) AS n`);
const revisions = await site.sql("SELECT committed_at FROM shop_revisions ORDER BY 1");
await site.sql(`WITH asked AS (
    INSERT INTO city_requests (id, user_id, name, folded_name, status, created_at)
    SELECT n::text, '${tokens.member.id}', 'Nulle', 'nulle', 'REJECTED', now() - n * interval '24 hours'
    FROM unnest(ARRAY[89, 91]) AS n RETURNING *)
  INSERT INTO notifications (id, user_id, kind, city_request_id, created_at)
  SELECT id, user_id, 'CITY_DISMISSED', id, created_at FROM asked`);
await site.restart();

async function agedPhotos() {
  const [member, leaver] = [await diarist(site), await diarist(site)];
  const [old, attached, draft] = await Promise.all(
    [JPEG, JPEG, JPEG].map((one) => member.upload(one)),
  );
  const orphan = await leaver.upload(JPEG);
  await member.entries.create({ title: "Cup", photoIds: [attached.id] });
  await leaver.entries.create({ title: "Cup", photoIds: [orphan.id] });
  const { id } = await leaver.run(ViewerIdDocument);

  const age = "UPDATE photos SET created_at = now() - interval '15 days' WHERE id = ANY($1)";
  await site.sql(age, [[old.id, attached.id]]);
  await site.sql("DELETE FROM users WHERE id = $1", [id]);
  return { old, orphan, attached, draft };
}

async function agedTokens() {
  const member = await site.member();
  const [live, expired] = [await scriptOf(site, member), await scriptOf(site, member)];
  const old = await scriptOf(site, member);
  const rows = await site.sql(
    `UPDATE access_tokens AS t SET last_used_at = '2020-01-01Z',
       expires_at = now() + CASE id WHEN $2 THEN interval '-1 hour' WHEN $3 THEN '-31 days' ELSE '1 hour' END
     WHERE user_id = $1 RETURNING to_jsonb(t)::text AS row`,
    [member.id, expired.tokenId, old.tokenId],
  );
  return { member, live, expired, rows };
}

test("an import of shops is forgotten after 30 days", async () => {
  await expect
    .poll(() => site.sql("SELECT id FROM shop_imports WHERE id IN ('29', '31')"))
    .toEqual([{ id: "29" }]);
});

test("a notification is forgotten after 90 days", async () => {
  await expect.poll(() => site.sql("SELECT id FROM notifications")).toEqual([{ id: "89" }]);
});

test("the sweep takes abandoned photos and a deleted member's, and spares a draft's", async () => {
  const { old, orphan, attached, draft } = photos;
  await expect
    .poll(() => [old, orphan, attached, draft].map((photo) => filesOf(site, photo.id).length))
    .toEqual([0, 0, 2, 2]);
});

test("only an access token's hash is stored, and an expired one says so until it is swept", async () => {
  const { member, live, expired, rows } = tokens;
  expect(JSON.stringify(rows)).toContain(hash("sha256", live.secret));
  expect(JSON.stringify(rows)).not.toContain(live.secret.slice(-12));

  expect(await statusOf(live)).toBe("works");
  expect(await statusOf(expired)).toBe("This access token has expired.");
  await expect
    .poll(() => tokensOf(member))
    .toMatchObject([
      { isExpired: true, lastUsedAt: "2020-01-01T00:00:00.000Z" },
      { isExpired: false, lastUsedAt: expect.not.stringMatching(/^2020/) },
    ]);
});

test("a rate limit's counter is swept once its window has ended", async () => {
  await expect.poll(() => site.sql("SELECT key FROM rate_limits")).toEqual([{ key: "running" }]);
});

test("a deletion that was cut off is finished, and an old import's report is forgotten", async () => {
  await expect.poll(() => site.sql("SELECT FROM users WHERE id = $1", [leaver.id])).toEqual([]);
  await expect
    .poll(() => site.sql("SELECT id, outcome FROM diary_imports"))
    .toEqual([{ id: "old", outcome: null }]);
});

test("old shop revisions go, and only a cursor that a restore has undone is refused", async () => {
  const kept = [0, 2, 3, 5, 6, 7].map((index) => revisions[index]);
  await expect
    .poll(() => site.sql("SELECT committed_at FROM shop_revisions ORDER BY 1"))
    .toEqual(kept);

  async function outcomeAfter(seen: number) {
    const after = encodeCursor([0, "a", seen]);
    const { errors } = await site.visitor().send(ShopChangesDocument, { after });
    return errors?.[0].extensions.code ?? "good";
  }
  const times = revisions.map(({ committed_at }) => committed_at.getTime());
  for (const time of times) expect(await outcomeAfter(time)).toBe("good");
  for (const time of [times[0] - 1, times[2] + 1, times[6] + 1, times[7] + 1]) {
    expect(await outcomeAfter(time)).toBe("CONFLICT");
  }
});

test.skipIf(POSTGRES_URL)(
  "the embedded database gives back the room of a large write",
  async () => {
    // One statement: rows that die between an upkeep's VACUUM and its CHECKPOINT wait for the next.
    await site.sql(`DO $$ BEGIN
      INSERT INTO catalogue_files
        SELECT n, repeat(md5(n::text), 50) FROM generate_series(1, 30000) AS n;
      DELETE FROM catalogue_files;
    END $$`);
    const leftOver = `SELECT pg_relation_size('catalogue_files') = 0 AS "isEmpty",
      (SELECT count(*) <= 2 FROM pg_ls_waldir()) AS "hasFewLogFiles",
      pg_current_wal_insert_lsn() - redo_lsn < 1e6 AS "isCheckpointed" FROM pg_control_checkpoint()`;
    await expect
      .poll(() => site.sql(leftOver))
      .toEqual([{ isEmpty: true, hasFewLogFiles: true, isCheckpointed: true }]);
  },
);
