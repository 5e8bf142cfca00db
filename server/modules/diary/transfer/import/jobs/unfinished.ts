/**
 * Removes what unfinished imports have written. This is plain SQL because that may use the disk's
 * reserve: an import that has filled the disk must be able to give the room back.
 */
import type { ImportRefusal } from "#server/domain/diary/files.ts";
import { RECORD_KINDS } from "#server/domain/diary/records.ts";
import type { Member } from "#server/modules/access/caller.ts";
import { TABLES } from "#server/modules/diary/fields/own-rows.ts";
import { LISTS } from "#server/modules/diary/transfer/format.ts";
import type { Platform } from "#server/platform/platform.ts";
import { UNDER_WAY } from "./stages.ts";

const BATCH = 500;

const FAIL = `
  UPDATE diary_imports SET stage = 'FAILED', outcome = nullif($2, '')
  WHERE id = $1 AND stage IN ('${UNDER_WAY.join("', '")}')`;

const AMENDMENT_DELETION = `
  DELETE FROM diary_amendments WHERE id = ANY (ARRAY(
    SELECT id FROM diary_amendments WHERE import_id = $1 LIMIT ${BATCH})) RETURNING 1`;

/** Entries first, so that no link of theirs has to be cleared. */
const DELETIONS = RECORD_KINDS.toReversed().map(
  (kind) => `
    WITH batch AS MATERIALIZED (SELECT id FROM ${TABLES[kind]} WHERE import_id = $1 LIMIT ${BATCH}),
    discarded AS (
      UPDATE photos SET user_id = NULL, entry_id = NULL, bag_id = NULL
      WHERE ${kind === "BAG" ? "bag_id" : "entry_id"} = ANY (ARRAY(TABLE batch)))
    DELETE FROM ${TABLES[kind]} WHERE id = ANY (ARRAY(TABLE batch)) RETURNING 1`,
);

/** Does nothing to an import that has ended. */
export function fail(
  { sqlTransaction }: Platform,
  id: string,
  refusal?: ImportRefusal,
): Promise<void> {
  return sqlTransaction(async (sql) => {
    await sql.query(FAIL, [id, refusal ? JSON.stringify(refusal) : ""]);
  });
}

/** Of one member, or of all. Call `PhotoService.purge` afterwards. */
export async function removeUnfinished(
  platform: Platform,
  { lostBefore, member, signal }: { lostBefore: Date; member?: Member; signal: AbortSignal },
): Promise<void> {
  const { db, sqlTransaction } = platform;
  const among = (where: object): Promise<{ id: string }[]> =>
    db.diaryImport.findMany({ where: { userId: member?.id, ...where }, select: { id: true } });

  for (const { id } of await among({ stage: { in: UNDER_WAY }, aliveAt: { lt: lostBefore } })) {
    await fail(platform, id);
  }
  const hasRows = [...LISTS, "amendments"].map((list) => ({ [list]: { some: {} } }));
  for (const { id } of await among({ stage: { in: ["FAILED", "CANCELED"] }, OR: hasRows })) {
    for (const statement of [AMENDMENT_DELETION, ...DELETIONS]) {
      let deleted: number;
      do {
        signal.throwIfAborted();
        deleted = 0;
        await sqlTransaction(async (sql) => {
          // Two servers may both be at it.
          await sql.query("SELECT FROM diary_imports WHERE id = $1 FOR NO KEY UPDATE", [id]);
          deleted = (await sql.query(statement, [id])).rows.length;
        });
      } while (deleted > 0);
    }
  }
}
