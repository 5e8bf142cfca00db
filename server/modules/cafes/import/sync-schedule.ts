/** Which city `SYNC_DAYS` refreshes next. Overpass is shared by everyone, so this errs on waiting. */
import type { FailureCode } from "#server/domain/cafes/import.ts";
import { DAY_MILLISECONDS } from "#server/domain/days.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

/** After a sync, Overpass gets as long a rest as the sync took, and at least this. */
export const SHORTEST_REST = 5 * SECOND;
/** After Overpass itself has failed, no city is tried for this long. */
const REST_AFTER_REFUSAL = 15 * MINUTE;
/** A city whose sync has failed waits, so that it cannot hold up the others. */
const RETRY = { interrupted: 10 * MINUTE, failed: 6 * HOUR };

/** A sync that has ended. */
export interface EndedSync {
  readonly cityId: string;
  readonly startedAt: Date;
  readonly endedAt: Date;
  readonly failure: FailureCode | null;
}

interface Freshness {
  readonly id: string;
  readonly syncedAt: Date | null;
}

/** The city that has waited longest, and how long it is until its turn. Cities that were never synced go first, in their order. */
export function nextSync(
  cities: readonly Freshness[],
  ended: readonly EndedSync[],
  days: number,
  now: number,
): { cityId: string; inMilliseconds: number } | undefined {
  const restedAt = Math.max(0, ...ended.map(restEndOf));
  const [next] = cities
    .map(({ id, syncedAt }) => {
      const staleAt = syncedAt ? syncedAt.getTime() + days * DAY_MILLISECONDS : 0;
      return {
        cityId: id,
        dueAt: Math.max(staleAt, retryTimeOf(ended.find(({ cityId }) => cityId === id))),
      };
    })
    .sort((one, other) => one.dueAt - other.dueAt);
  return (
    next && {
      cityId: next.cityId,
      inMilliseconds: Math.max(0, Math.max(next.dueAt, restedAt) - now),
    }
  );
}

function restEndOf({ startedAt, endedAt, failure }: EndedSync): number {
  const took = endedAt.getTime() - startedAt.getTime();
  const least = failure?.startsWith("OVERPASS_") ? REST_AFTER_REFUSAL : SHORTEST_REST;
  return endedAt.getTime() + Math.max(least, took);
}

function retryTimeOf(sync: EndedSync | undefined): number {
  if (!sync?.failure) return 0;
  return sync.endedAt.getTime() + RETRY[sync.failure === "INTERRUPTED" ? "interrupted" : "failed"];
}
