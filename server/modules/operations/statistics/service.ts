/** How many members there are, and how much they have contributed. It reads nothing of any diary. */
import { DAY_MILLISECONDS } from "#server/domain/days.ts";
import { type Caller, requireAdmin } from "#server/modules/access/caller.ts";
import {
  PUBLIC_LIST,
  STAYING,
  VISIBLE_COMMENT,
  VISIBLE_PHOTO,
  VISIBLE_RECIPE,
} from "#server/modules/community/publishing/visible.ts";
import type { Platform } from "#server/platform/platform.ts";

export const WEEKS = 12;

interface Period {
  readonly gt?: Date;
  readonly lte?: Date;
}

/** Of each kind, the rows that count and were made in a period. */
const MADE = {
  members: (createdAt: Period) => ({ ...STAYING, createdAt }),
  comments: (createdAt: Period) => ({ ...VISIBLE_COMMENT, createdAt }),
  photos: (createdAt: Period) => ({ ...VISIBLE_PHOTO, createdAt }),
  sharedRecipes: (createdAt: Period) => ({ ...VISIBLE_RECIPE, createdAt }),
  publicLists: (publishedAt: Period) => ({ ...PUBLIC_LIST, publishedAt }),
  answers: (createdAt: Period) => ({ createdAt }),
  ratings: (updatedAt: Period) => ({ updatedAt }),
};
export type Counted = keyof typeof MADE;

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
  const counts: Record<Counted, (period: Period) => Promise<number>> = {
    members: (period) => db.user.count({ where: MADE.members(period) }),
    comments: (period) => db.comment.count({ where: MADE.comments(period) }),
    photos: (period) => db.photo.count({ where: MADE.photos(period) }),
    sharedRecipes: (period) => db.sharedRecipe.count({ where: MADE.sharedRecipes(period) }),
    publicLists: (period) => db.shopList.count({ where: MADE.publicLists(period) }),
    answers: (period) => db.shopAnswer.count({ where: MADE.answers(period) }),
    ratings: (period) => db.shopRating.count({ where: MADE.ratings(period) }),
  };

  async function countContributions(period: Period): Promise<number> {
    const kinds = Object.values(counts).filter((count) => count !== counts.members);
    const each = await Promise.all(kinds.map((count) => count(period)));
    return each.reduce((sum, count) => sum + count);
  }

  function countActive(period: Period): Promise<number> {
    const OR = [
      { comments: { some: MADE.comments(period) } },
      { photos: { some: MADE.photos(period) } },
      { sharedRecipes: { some: MADE.sharedRecipes(period) } },
      { shopLists: { some: MADE.publicLists(period) } },
      { shopAnswers: { some: MADE.answers(period) } },
      { ratings: { some: MADE.ratings(period) } },
    ];
    return db.user.count({ where: { OR } });
  }

  return {
    async tally(caller, what, now) {
      await requireAdmin(caller);
      return { total: await counts[what]({}), ...(await recent(counts[what], now)) };
    },

    async activeMembers(caller, now) {
      await requireAdmin(caller);
      return recent(countActive, now);
    },

    async byWeek(caller, what, now) {
      await requireAdmin(caller);
      const starts = Array.from({ length: WEEKS }, (_, week) =>
        daysBefore(now, (WEEKS - week) * 7),
      );
      const count = what === "members" ? counts.members : countContributions;
      return Promise.all(starts.map((gt, week) => count({ gt, lte: starts[week + 1] })));
    },
  };
}

async function recent(count: (period: Period) => Promise<number>, now: Date): Promise<Recent> {
  return {
    last7Days: await count({ gt: daysBefore(now, 7) }),
    last30Days: await count({ gt: daysBefore(now, 30) }),
  };
}

function daysBefore(now: Date, days: number): Date {
  return new Date(now.getTime() - days * DAY_MILLISECONDS);
}
