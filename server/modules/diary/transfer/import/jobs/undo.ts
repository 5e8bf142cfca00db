/** Removes what a finished import added, except for what has become its member's own work. */
import type { KeptCounts } from "#server/domain/diary/files.ts";
import type { RecordKind } from "#server/domain/diary/records.ts";
import { SQL_IN_A_DIARY, TABLES } from "#server/modules/diary/fields/own-rows.ts";
import { DISCARDED } from "#server/modules/photos/attachments.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import { type DiaryImport, Prisma } from "#server/platform/database/generated/client/client.ts";

const BATCH = 250;

const usedAs = (column: string): Prisma.Sql => Prisma.sql`EXISTS (
  SELECT FROM diary_entries WHERE ${Prisma.raw(column)} = record.id AND ${SQL_IN_A_DIARY} OFFSET 0)`;

/** A record stays if its member has edited or published it, or if one that stays links to it. */
function staysIf(kind: RecordKind, userId: string): Prisma.Sql {
  switch (kind) {
    case "ENTRY":
      return Prisma.sql`revision > 1 + import_revisions`;
    case "BAG":
      return Prisma.sql`revision > 1 OR ${usedAs("bag_id")}
        OR EXISTS (SELECT FROM bags WHERE parent_id = record.id OFFSET 0)`;
    case "GEAR":
      return Prisma.sql`revision > 1 OR ${usedAs("grinder_id")} OR ${usedAs("brewer_id")}`;
    case "RECIPE":
      return Prisma.sql`revision > 1
        OR EXISTS (SELECT FROM shared_recipes WHERE id = record.id OFFSET 0) OR id IN (
        SELECT recipe_id FROM diary_entries
        WHERE user_id = ${userId} AND recipe_id IS NOT NULL AND ${SQL_IN_A_DIARY})`;
  }
}

/**
 * Gives a function that removes a batch each time, and says whether there may be more. It needs the
 * member locked. The latest go first, so that a portion goes before its bag.
 */
export function remover(
  { id: importId, userId }: DiaryImport,
  kind: RecordKind,
): (tx: Tx) => Promise<boolean> {
  const table = Prisma.raw(TABLES[kind]);
  let onward = Prisma.sql`true`;

  return async (tx) => {
    const rows = await tx.$queryRaw<{ id: string; stays: boolean }[]>`
      SELECT id, ${staysIf(kind, userId)} AS stays FROM (
        SELECT * FROM ${table} WHERE import_id = ${importId} AND ${onward}
        ORDER BY id DESC LIMIT ${BATCH}
      ) AS record ORDER BY id DESC`;
    const ids = rows.filter(({ stays }) => !stays).map(({ id }) => id);
    if (ids.length > 0) {
      const where = { [kind === "BAG" ? "bagId" : "entryId"]: { in: ids } };
      await tx.photo.updateMany({ where, data: DISCARDED });
      await tx.$executeRaw`DELETE FROM ${table} WHERE id = ANY (${ids}::text[])`;
    }
    // A bag may have stayed only for a portion that has now gone.
    const last = rows.at(-1);
    if (last && (kind !== "BAG" || ids.length === 0)) onward = Prisma.sql`id < ${last.id}`;
    return last !== undefined;
  };
}

export async function countKept(tx: Tx, importId: string): Promise<KeptCounts> {
  const query = { where: { importId } };
  return {
    entries: await tx.diaryEntry.count(query),
    bags: await tx.bag.count(query),
    recipes: await tx.recipe.count(query),
    gear: await tx.gear.count(query),
  };
}
