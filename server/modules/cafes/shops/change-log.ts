/** What this process has heard of changes to shops, for caches to judge their entries by. */
import { LRUCache } from "lru-cache";
import type { CityId } from "#server/domain/cafes/cities.ts";

/** What a write touches: one shop, or without `shopId` any of a city's. */
export interface ChangedShops {
  readonly cityId: CityId;
  readonly shopId?: string;
  /** Set when nothing has changed but this member's rating. */
  readonly raterId?: string;
}

export interface ChangeLog {
  /** Grows with each change. */
  version: () => number;
  changesSince: (version: number, cities: Iterable<CityId>) => "none" | "ratings" | "more";
  hasRatedSince: (version: number, memberId: string) => boolean;
}

/** Far more than rate within the seconds for which an answer may lag. */
const MOST_RATERS = 10_000;

export function createChangeLog(): ChangeLog & { note: (change: ChangedShops) => void } {
  let version = 0;
  const rated = new Map<CityId, number>();
  const changed = new Map<CityId, number>();
  const raters = new LRUCache<string, number>({ max: MOST_RATERS });

  return {
    version: () => version,
    hasRatedSince: (since, memberId) => (raters.get(memberId) ?? 0) > since,

    note({ cityId, raterId }) {
      version += 1;
      (raterId === undefined ? changed : rated).set(cityId, version);
      if (raterId !== undefined) raters.set(raterId, version);
    },

    changesSince(since, cities) {
      let isRated = false;
      for (const cityId of cities) {
        if ((changed.get(cityId) ?? 0) > since) return "more";
        isRated ||= (rated.get(cityId) ?? 0) > since;
      }
      return isRated ? "ratings" : "none";
    },
  };
}
