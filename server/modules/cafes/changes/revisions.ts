/**
 * A cursor names the newest revision that its reader has seen. If the database never had that one, or
 * a restore has undone it, the reader's copy is wrong. Triggers add a revision for each commit.
 */
import type { Db, SqlTransaction, Tx } from "#server/platform/database/connection.ts";
import { Prisma } from "#server/platform/database/generated/client/client.ts";

/** Of older revisions, only the first and those on either side of a restore are kept. */
const HORIZON = Prisma.sql`now() - interval '30 days'`;

export async function readRevisions(
  db: Db,
  seen: Prisma.Sql,
): Promise<{ newest: Date | null; isKnown: boolean }> {
  const [revisions] = await db.$queryRaw<[{ newest: Date | null; isKnown: boolean }]>`
    SELECT newest, coalesce((
      SELECT committed_at = seen OR (seen < least(newest, ${HORIZON}) AND NOT restored)
      FROM shop_revisions WHERE committed_at <= seen ORDER BY committed_at DESC LIMIT 1
    ), false) AS "isKnown"
    FROM (SELECT ${seen} AS seen, (SELECT max(committed_at) FROM shop_revisions) AS newest) AS asked`;
  return revisions;
}

export async function pruneRevisions(db: Db): Promise<void> {
  await db.$executeRaw`
    DELETE FROM shop_revisions WHERE committed_at IN (
      SELECT committed_at FROM (
        SELECT committed_at, restored, lag(restored) OVER line AS follows_restore,
          lead(committed_at) OVER line AS next
        FROM shop_revisions WHERE committed_at < ${HORIZON} WINDOW line AS (ORDER BY committed_at)
      ) AS old
      WHERE NOT restored AND NOT follows_restore AND next IS NOT NULL)`;
}

/** For the transaction that has loaded a backup. */
export async function noteRestore(sql: SqlTransaction): Promise<void> {
  await sql.script(`
    UPDATE shop_revisions SET restored = true
    WHERE committed_at = (SELECT max(committed_at) FROM shop_revisions)`);
}

/**
 * For shops that have entered or left the lists although their own rows are as they were, or are
 * deleted, which no trigger sees. It takes the lock that orders commits, so it must be a transaction's last write.
 */
export async function noteRelisted(tx: Tx, shopIds: readonly string[]): Promise<void> {
  await tx.$executeRaw`
    UPDATE shop_changes SET changed_at = shop_revision() WHERE shop_id = ANY(${shopIds}::text[])`;
}
