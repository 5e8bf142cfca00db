import { type Caller, requireAdmin } from "#server/modules/access/caller.ts";
import { type QueueStatus, queueStatus } from "#server/platform/mail/queue.ts";
import type { Platform } from "#server/platform/platform.ts";

/** How much awaits an admin's review. */
export interface Backlog {
  readonly suggestions: number;
  readonly corrections: number;
  readonly comments: number;
}

export interface BacklogService {
  count: (caller: Caller) => Promise<Backlog>;
  mailQueue: (caller: Caller) => Promise<QueueStatus>;
}

export function createBacklogService({ db }: Platform): BacklogService {
  return {
    async count(caller) {
      await requireAdmin(caller);
      const where = { status: "PENDING" } as const;
      const [suggestions, corrections, comments] = await Promise.all([
        db.shopSuggestion.count({ where }),
        db.shopReport.count({ where }),
        db.comment.count({ where: { reports: { some: where } } }),
      ]);
      return { suggestions, corrections, comments };
    },

    async mailQueue(caller) {
      await requireAdmin(caller);
      return queueStatus(db);
    },
  };
}
