/**
 * What has been brewed from a bag. Prisma's relations cannot sum, and its count of a relation groups
 * every member's entries, so the bags that are asked for together share one statement of our own.
 */
import DataLoader from "dataloader";
import { IN_A_DIARY } from "#server/modules/diary/fields/own-rows.ts";
import type { Db } from "#server/platform/database/connection.ts";
import type { Bag } from "#server/platform/database/generated/client/client.ts";

interface Usage {
  readonly entryCount: number;
  readonly gramsUsed: number;
}

type OwnedBag = Pick<Bag, "id" | "userId">;

export type LoadUsage = (bag: OwnedBag) => Promise<Usage>;

export function createUsageLoader(db: Db): LoadUsage {
  const loader = new DataLoader<OwnedBag, Usage>((bags) => read(db, bags), { cache: false });
  return (bag) => loader.load(bag);
}

async function read(db: Db, bags: readonly OwnedBag[]): Promise<Usage[]> {
  const among = (key: keyof OwnedBag): { in: string[] } => ({
    in: [...new Set(bags.map((bag) => bag[key]))],
  });
  const groups = await db.diaryEntry.groupBy({
    by: "bagId",
    where: { userId: among("userId"), bagId: among("id"), ...IN_A_DIARY },
    _sum: { doseGrams: true },
    _count: true,
  });
  const byBag = new Map(groups.map((group) => [group.bagId, group]));
  return bags.map(({ id }) => ({
    entryCount: byBag.get(id)?._count ?? 0,
    gramsUsed: byBag.get(id)?._sum.doseGrams ?? 0,
  }));
}
