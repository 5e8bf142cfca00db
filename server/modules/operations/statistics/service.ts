/** How many members there are, and how much they have contributed. It reads nothing of any diary. */
import { DAY_MILLISECONDS } from "#server/domain/days.ts";
import { type Caller, requireAdmin } from "#server/modules/access/caller.ts";
import { SQL_VISIBLE_RECIPE } from "#server/modules/community/publishing/visible.ts";
import { Prisma } from "#server/platform/database/generated/client/client.ts";
import type { Platform } from "#server/platform/platform.ts";

export const WEEKS = 12;

/** Each gives the `member` who made a row, and when: `at`. */
const ROWS = {
  members: Prisma.sql`SELECT id AS member, created_at AS at FROM users WHERE NOT leaving`,
  comments: Prisma.sql`SELECT author_id AS member, created_at AS at FROM comments
    WHERE hidden_at IS NULL AND (recipe_id IS NULL OR recipe_id IN (
      SELECT id FROM shared_recipes WHERE ${SQL_VISIBLE_RECIPE}))`,
  photos: Prisma.sql`SELECT user_id AS member, created_at AS at FROM photos
    WHERE shop_id IS NOT NULL AND user_id IS NOT NULL AND hidden_at IS NULL`,
  sharedRecipes: Prisma.sql`SELECT user_id AS member, created_at AS at FROM shared_recipes
    WHERE ${SQL_VISIBLE_RECIPE}`,
  publicLists: Prisma.sql`SELECT user_id AS member, published_at AS at FROM shop_lists
    WHERE visibility = 'PUBLIC' AND hidden_at IS NULL`,
  answers: Prisma.sql`SELECT user_id AS member, created_at AS at FROM shop_answers`,
  ratings: Prisma.sql`SELECT user_id AS member, updated_at AS at FROM shop_ratings`,
};
export type Counted = keyof typeof ROWS;

const CONTRIBUTIONS = Prisma.join(
  Object.values(ROWS).filter((rows) => rows !== ROWS.members),
  " UNION ALL ",
);

export interface Recent {
  readonly last7Days: number;
  readonly last30Days: number;
}

export interface Tally extends Recent {
  readonly total: number;
}

export interface StatisticsService {
  tally: (caller: Caller, what: Counted, now: Date) => Promise<Tally>;
  /** Members with a contribution in each period. */
  activeMembers: (caller: Caller, now: Date) => Promise<Recent>;
  /** For each of the last `WEEKS` spans of seven days, oldest first. */
  byWeek: (caller: Caller, what: "members" | "contributions", now: Date) => Promise<number[]>;
}

export function createStatisticsService({ db }: Platform): StatisticsService {
  async function one<Row>(query: Prisma.Sql): Promise<Row> {
    const [row] = await db.$queryRaw<[Row]>(query);
    return row;
  }

  return {
    async tally(caller, what, now) {
      await requireAdmin(caller);
      return one(
        Prisma.sql`SELECT count(*)::int AS total, ${recent(now)} FROM (${ROWS[what]}) made`,
      );
    },

    async activeMembers(caller, now) {
      await requireAdmin(caller);
      return one(Prisma.sql`SELECT ${recent(now)} FROM (
        SELECT max(at) AS at FROM (${CONTRIBUTIONS}) made
        WHERE at > ${daysBefore(now, 30)} GROUP BY member
      ) latest`);
    },

    async byWeek(caller, what, now) {
      await requireAdmin(caller);
      const starts = Array.from({ length: WEEKS }, (_, week) =>
        daysBefore(now, (WEEKS - week) * 7),
      );
      const counts = await db.$queryRaw<{ week: number; count: number }[]>`
        SELECT width_bucket(at, ARRAY[${Prisma.join(starts)}]::timestamptz[]) - 1 AS week, count(*)::int
        FROM (${what === "members" ? ROWS.members : CONTRIBUTIONS}) made
        WHERE at > ${starts[0]} GROUP BY 1`;
      return starts.map((_, index) => counts.find(({ week }) => week === index)?.count ?? 0);
    },
  };
}

/** The columns of a `Recent`. */
function recent(now: Date): Prisma.Sql {
  return Prisma.sql`
    count(*) FILTER (WHERE at > ${daysBefore(now, 7)})::int AS "last7Days",
    count(*) FILTER (WHERE at > ${daysBefore(now, 30)})::int AS "last30Days"`;
}

function daysBefore(now: Date, days: number): Date {
  return new Date(now.getTime() - days * DAY_MILLISECONDS);
}
