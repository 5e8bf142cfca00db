/**
 * Entries and bags as they are read. What they refer to is loaded when first asked for, and then for
 * the whole list, so a list costs the same number of statements however long it is.
 */
import { gramsLeft } from "#server/domain/diary/bags.ts";
import { dayIn, daysBetween, utcDay } from "#server/domain/days.ts";
import type { Member } from "#server/modules/access/caller.ts";
import type { Db } from "#server/platform/database/connection.ts";
import type * as rows from "#server/platform/database/generated/client/client.ts";

export interface Bag extends Omit<rows.Bag, "roastDate"> {
  readonly roastDate: string | null;
  readonly daysSinceRoast: (now: Date) => Promise<number | null>;
  readonly usage: () => Promise<{ entryCount: number; gramsLeft: number | null }>;
}

export interface Entry extends rows.DiaryEntry {
  readonly photos: () => Promise<rows.Photo[]>;
  readonly bag: () => Promise<Bag | null>;
}

export function lazy<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let value: Promise<Value> | undefined;
  return () => (value ??= load());
}

export async function timezoneOf(db: Db, { id }: Member): Promise<string> {
  const user = await db.user.findUnique({ where: { id }, select: { timezone: true } });
  return user?.timezone ?? "UTC";
}

/** Gives the function that completes each of these rows. */
export function bagReader(
  db: Db,
  member: Member,
  list: readonly rows.Bag[],
): (row: rows.Bag) => Bag {
  const timezone = lazy(() => timezoneOf(db, member));
  const totals = lazy(async () =>
    db.diaryEntry.groupBy({
      by: "bagId",
      where: { userId: member.id, bagId: { in: list.map(({ id }) => id) } },
      _sum: { doseGrams: true },
      _count: true,
    }),
  );

  return (row) => {
    const roastDate = row.roastDate && utcDay(row.roastDate);
    return {
      ...row,
      roastDate,
      daysSinceRoast: async (now) =>
        roastDate === null ? null : daysBetween(roastDate, dayIn(await timezone(), now)),
      async usage() {
        const total = (await totals()).find(({ bagId }) => bagId === row.id);
        return {
          entryCount: total?._count ?? 0,
          gramsLeft: gramsLeft(row.gramsBought, total?._sum.doseGrams ?? 0),
        };
      },
    };
  };
}

/** Gives the function that completes each of these rows. */
export function entryReader(
  db: Db,
  member: Member,
  list: readonly rows.DiaryEntry[],
): (row: rows.DiaryEntry) => Entry {
  const userId = member.id;
  const among = (column: "id" | "bagId"): { in: string[] } => ({
    in: [...new Set(list.flatMap((row) => row[column] ?? []))],
  });

  const photos = lazy(() =>
    db.photo.findMany({ where: { userId, entryId: among("id") }, orderBy: { position: "asc" } }),
  );
  const bags = lazy(async () => {
    const found = await db.bag.findMany({ where: { userId, id: among("bagId") } });
    return found.map(bagReader(db, member, found));
  });

  return (row) => ({
    ...row,
    photos: async () => (await photos()).filter(({ entryId }) => entryId === row.id),
    bag: async () => (await bags()).find(({ id }) => id === row.bagId) ?? null,
  });
}
