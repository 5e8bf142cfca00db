import type { AnswerCount } from "#server/domain/cafes/answers.ts";
import type { RatingSummary } from "#server/domain/cafes/search/recommendation.ts";
import { toCity } from "#server/modules/cafes/cities/store.ts";
import type { Db, Tx } from "#server/platform/database/connection.ts";
import type { Prisma } from "#server/platform/database/generated/client/client.ts";
import { UserError } from "#server/platform/user-error.ts";
import { type Shop, toShop } from "./shop.ts";

const PORTION = 500;
const UNANSWERED: readonly AnswerCount[] = [];

/** The matching shops with what members have said of them, in four statements however many there are. */
export async function loadShops(db: Tx, where: Prisma.ShopWhereInput): Promise<Shop[]> {
  const rows = await db.shop.findMany({ where });
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const cityIds = [...new Set(rows.map(({ cityId }) => cityId))];
  const cities = await db.city.findMany({ where: { id: { in: cityIds } } });
  const [ratings, answers] = [await ratingsOf(db, ids), await answersOf(db, ids)];

  return cities.map(toCity).flatMap((city) =>
    rows
      .filter(({ cityId }) => cityId === city.id)
      .map((row) =>
        toShop(row, city, {
          ratings: ratings.get(row.id),
          answers: answers.get(row.id) ?? UNANSWERED,
        }),
      ),
  );
}

/** A city's listed shops by name. They are read in portions: rows then die young, and requests are answered in between. */
export async function loadCity(db: Db, cityId: string): Promise<Shop[]> {
  const listed = await db.$queryRaw<{ id: string }[]>`
    SELECT shop_id AS id FROM shop_index WHERE city_id = ${cityId} AND is_listed`;
  const shops: Shop[] = [];
  for (let start = 0; start < listed.length; start += PORTION) {
    const ids = listed.slice(start, start + PORTION).map(({ id }) => id);
    shops.push(...(await loadShops(db, { id: { in: ids } })));
  }
  return shops.sort(byName);
}

function byName(one: Shop, other: Shop): number {
  if (one.sortName !== other.sortName) return one.sortName < other.sortName ? -1 : 1;
  return one.id < other.id ? -1 : 1;
}

async function ratingsOf(db: Tx, ids: readonly string[]): Promise<Map<string, RatingSummary>> {
  const rows = await db.$queryRaw<(RatingSummary & { shopId: string })[]>`
    SELECT shop_id AS "shopId", avg(stars)::float8 AS average, count(*)::int AS count
    FROM shop_ratings WHERE shop_id = ANY(${ids}::text[]) GROUP BY shop_id`;
  return new Map(rows.map((row) => [row.shopId, row]));
}

/**
 * Cafés change. An answer stops counting once it is a year older than the newest to its question,
 * and "still there" once a source has said later that the shop has closed.
 */
async function answersOf(db: Tx, ids: readonly string[]): Promise<Map<string, AnswerCount[]>> {
  const rows = await db.$queryRaw<(AnswerCount & { shopId: string })[]>`
    SELECT shop_id AS "shopId", question, value, count(*)::int AS count,
      min(a.created_at) AS "firstAnsweredAt", max(a.created_at) AS "lastAnsweredAt"
    FROM (
      SELECT *, max(created_at) OVER (PARTITION BY shop_id, question) AS newest
      FROM shop_answers WHERE shop_id = ANY(${ids}::text[])
    ) AS a JOIN shops ON shops.id = shop_id
    WHERE a.created_at > newest - interval '1 year'
      AND NOT (question = 'STILL_THERE' AND state = 'CLOSED'
        AND a.created_at < coalesce((own_sources #>> '{state,date}')::date, source_date))
    GROUP BY shop_id, question, value ORDER BY count DESC, "firstAnsweredAt"`;
  const byShop = new Map<string, AnswerCount[]>();
  for (const row of rows) byShop.set(row.shopId, [...(byShop.get(row.shopId) ?? []), row]);
  return byShop;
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

/** The id of the shop, or of the one that it was merged into. No merge or undo takes that until commit. */
export async function holdSurvivor(tx: Tx, id: string): Promise<string> {
  await tx.$executeRaw`SELECT FROM shops WHERE id = ${id} FOR KEY SHARE`;
  // A statement of its own, which sees a merge that the first has waited for.
  const row = await tx.shop.findUnique({ where: { id }, select: { mergedIntoId: true } });
  if (!row) throw new UserError("NOT_FOUND", "There is no such shop.");
  return row.mergedIntoId === null ? id : holdSurvivor(tx, row.mergedIntoId);
}
