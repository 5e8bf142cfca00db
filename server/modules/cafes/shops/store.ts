import type { Db, Tx } from "#server/platform/database/connection.ts";
import type { Prisma } from "#server/platform/database/generated/client/client.ts";
import { type Shop, toShop } from "./shop.ts";

/** The matching shops with their members' ratings, in two statements however many there are. */
export async function loadShops(db: Db, where: Prisma.ShopWhereInput): Promise<Shop[]> {
  const [rows, ratings] = await Promise.all([
    db.shop.findMany({ where }),
    db.shopRating.groupBy({
      by: "shopId",
      where: { shop: where },
      _avg: { stars: true },
      _count: true,
    }),
  ]);
  const summaries = new Map(
    ratings.map(({ shopId, _avg, _count }) => [
      shopId,
      { average: _avg.stars ?? 0, count: _count },
    ]),
  );
  return rows.map((row) => toShop(row, summaries.get(row.id)));
}

/** By each id that is known, its shop or the one that it was merged into. */
export async function loadSurvivors(
  db: Db,
  ids: readonly string[],
): Promise<Map<string, Shop | undefined>> {
  const named = await db.shop.findMany({
    where: { id: { in: [...ids] } },
    select: { id: true, mergedIntoId: true },
  });
  // A merge re-points earlier merges, so the survivor is never more than one step away.
  const shops = await loadShops(db, { id: { in: named.map((row) => row.mergedIntoId ?? row.id) } });
  const byId = new Map(shops.map((shop) => [shop.id, shop]));
  return new Map(named.map((row) => [row.id, byId.get(row.mergedIntoId ?? row.id)]));
}

/** The id of the shop, or of the one that it was merged into. No merge takes that until commit. */
export async function holdSurvivor(tx: Tx, id: string): Promise<string> {
  await tx.$executeRaw`SELECT FROM shops WHERE id = ${id} FOR KEY SHARE`;
  // A statement of its own, which sees a merge that the first has waited for.
  const { mergedIntoId } = await tx.shop.findUniqueOrThrow({
    where: { id },
    select: { mergedIntoId: true },
  });
  return mergedIntoId === null ? id : holdSurvivor(tx, mergedIntoId);
}
