import type { Location } from "react-router-dom";

/** A link with this state opens where that entry was scrolled to, whatever its hash. */
export interface SameScroll {
  readonly scrollKey?: string;
}

/** What an entry's scroll position is stored under. */
export function scrollKeyOf({ key, pathname, search, hash, ...location }: Location): string {
  // The router gives this one key to every entry that a tab loads afresh.
  const own = key === "default" ? pathname + search + hash : key;
  return (location.state as SameScroll | null)?.scrollKey ?? own;
}
