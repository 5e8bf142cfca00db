import { LRUCache } from "lru-cache";
import type { City } from "#server/domain/cafes/cities/cities.ts";
import type { ChangeLog } from "#server/modules/cafes/shops/change-log.ts";
import type { Db } from "#server/platform/database/connection.ts";
import { Prisma } from "#server/platform/database/generated/client/client.ts";

/** Each different value of a column among a city's listed shops. */
export type Distinct = (
  city: City,
  column: "brand_id" | "opening_hours",
) => Promise<readonly string[]>;

const MOST_VALUES = 20_000;

/** Every visit to a map asks for these, so they are kept until a shop of the city changes. */
export function createDistinct(db: Db, changeLog: ChangeLog): Distinct {
  const kept = new LRUCache<string, { version: number; values: string[] }>({
    maxSize: MOST_VALUES,
    sizeCalculation: ({ values }) => values.length + 1,
  });

  return async ({ id }, name) => {
    const key = `${id} ${name}`;
    const known = kept.get(key);
    if (known && changeLog.changesSince(known.version, [`shops:${id}`]) === "none")
      return known.values;

    const [version, column] = [changeLog.version(), Prisma.raw(name)];
    const rows = await db.$queryRaw<{ value: string }[]>`
      SELECT DISTINCT ${column} COLLATE "C" AS value FROM shop_index
      WHERE city_id = ${id} AND is_listed AND ${column} IS NOT NULL ORDER BY value`;
    const values = rows.map(({ value }) => value);
    kept.set(key, { version, values });
    return values;
  };
}
