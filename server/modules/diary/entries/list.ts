import type { Member } from "#server/modules/access/caller.ts";
import { ownedBy, sqlOwnedBy } from "#server/modules/diary/fields/own-rows.ts";
import type { Db } from "#server/platform/database/connection.ts";
import { type DiaryEntry, Prisma } from "#server/platform/database/generated/client/client.ts";
import type { Selection } from "#server/platform/database/selection.ts";
import {
  type DatedKey,
  type Page,
  type PageLimits,
  pageNewestFirst,
  type PageRequest,
} from "#server/platform/paging.ts";

export const ENTRY_PAGE: PageLimits = { usual: 20, most: 100 };

/** A filter's conditions are SQL, because Prisma cannot match a regular expression. */
export function listEntries(
  db: Db,
  member: Member,
  request: PageRequest & { conditions: readonly Prisma.Sql[] },
  selection: Selection<"DiaryEntry">,
): Promise<Page<DiaryEntry>> {
  const passes = Prisma.join([sqlOwnedBy(member), ...request.conditions], " AND ");

  async function idsPassing(take: number, after: DatedKey | undefined): Promise<string[]> {
    const rows = await db.$queryRaw<{ id: string }[]>`
      SELECT id FROM diary_entries WHERE ${passes}
      ${after ? Prisma.sql`AND (brewed_at, id) < (${after[0].toISOString()}::timestamptz, ${after[1]})` : Prisma.empty}
      ORDER BY brewed_at DESC, id DESC LIMIT ${take}`;
    return rows.map(({ id }) => id);
  }

  return pageNewestFirst(request, ENTRY_PAGE, {
    by: "brewedAt",
    query: { ...selection, where: ownedBy(member) },
    async find(query, after) {
      if (request.conditions.length === 0) return db.diaryEntry.findMany(query);
      const ids = await idsPassing(query.take, after);
      return db.diaryEntry.findMany({ ...query, where: { ...query.where, id: { in: ids } } });
    },
    async count() {
      const [row] = await db.$queryRaw<[{ count: number }]>`
        SELECT count(*)::int AS count FROM diary_entries WHERE ${passes}`;
      return row.count;
    },
  });
}
