import type { Member } from "#server/modules/access/caller.ts";
import { sqlOwnedBy } from "#server/modules/diary/fields/own-rows.ts";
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
import { entriesAsJson } from "./json.ts";

export const ENTRY_PAGE: PageLimits = { usual: 20, most: 100 };

export interface EntriesRequest extends PageRequest {
  /** Whether the page's `count` will be called. Counting reads the whole diary. */
  readonly isCounted: boolean;
}

/** One statement reads the page, its relations and its count. */
export function listEntries(
  db: Db,
  member: Member,
  request: EntriesRequest & { conditions: readonly Prisma.Sql[] },
  selection: Selection<"DiaryEntry">,
): Promise<Page<DiaryEntry>> {
  const passes = Prisma.join([sqlOwnedBy(member), ...request.conditions], " AND ");
  const counting = request.isCounted
    ? Prisma.sql`SELECT count(*)::int FROM diary_entries WHERE ${passes}`
    : Prisma.sql`NULL::int`;
  let total: number | null = null;

  return pageNewestFirst(request, ENTRY_PAGE, {
    by: "brewedAt",
    query: selection,
    async find({ take, select, include }, after) {
      const entries = entriesAsJson(
        { select, include },
        Prisma.sql`WHERE ${passes} ${olderThan(after)} ORDER BY brewed_at DESC, id DESC LIMIT ${take}`,
      );
      const [row] = await db.$queryRaw<[{ json: string; total: number | null }]>`
        SELECT ${entries.sql} AS json, (${counting}) AS total`;
      total = row.total;
      return entries.parse(row.json);
    },
    count() {
      if (total === null) throw new Error("This page was read without its count.");
      return total;
    },
  });
}

function olderThan(key: DatedKey | undefined): Prisma.Sql {
  if (!key) return Prisma.empty;
  const [brewedAt, id] = key;
  return Prisma.sql`AND (brewed_at, id) < (${brewedAt.toISOString()}::timestamptz, ${id})`;
}
