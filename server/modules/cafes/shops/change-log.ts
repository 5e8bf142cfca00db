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

/** What an answer can depend on: a city's shops but for their ratings, or a city's or a shop's ratings. */
export type Dependency = `shops:${CityId}` | `ratings:${CityId}` | `rating:${string}`;

export interface ChangeLog {
  /** Grows with each change. */
  version: () => number;
  changesSince: (version: number, to: Iterable<Dependency>) => "none" | "ratings" | "more";
  hasRatedSince: (version: number, memberId: string) => boolean;
}

/** Far more than rate within the seconds for which an answer may lag. */
const MOST_RATERS = 10_000;

export function createChangeLog(): ChangeLog & { note: (change: ChangedShops) => void } {
  let version = 0;
  const changed = new Map<Dependency, number>();
  const raters = new LRUCache<string, number>({ max: MOST_RATERS });

  return {
    version: () => version,
    hasRatedSince: (since, memberId) => (raters.get(memberId) ?? 0) > since,

    note({ cityId, shopId, raterId }) {
      version += 1;
      if (shopId === undefined || raterId === undefined) {
        changed.set(`shops:${cityId}`, version);
      } else {
        changed.set(`ratings:${cityId}`, version).set(`rating:${shopId}`, version);
        raters.set(raterId, version);
      }
    },

    changesSince(since, dependencies) {
      let changes: "none" | "ratings" = "none";
      for (const dependency of dependencies) {
        if ((changed.get(dependency) ?? 0) <= since) continue;
        if (dependency.startsWith("shops:")) return "more";
        changes = "ratings";
      }
      return changes;
    },
  };
}
