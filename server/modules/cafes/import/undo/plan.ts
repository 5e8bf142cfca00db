/** Works out what undoing an import would change, without touching the database. */
import { isDeepStrictEqual } from "node:util";
import type { StoredCity, StoredLink, StoredShop } from "#server/modules/cafes/records/store.ts";
import { revert } from "./revert.ts";
import { snapshotsOf, type Step } from "./steps.ts";

interface UndoPlan {
  readonly writes: { shops: StoredShop[]; links: StoredLink[] };
  readonly droppedLinkIds: string[];
  /** The shops that it added, but for those that have been merged into another. */
  readonly addedIds: string[];
  /** Those of them that no admin and no other source has touched since. */
  readonly untouchedIds: string[];
  /** How many shops get a former value back. */
  restored: number;
  /** Later imports' steps as if this import had never been, so that imports can be undone in any order. */
  readonly rebased: Step[];
}

/** `later` is in the order of its imports. */
export function planUndo(
  steps: readonly Step[],
  later: readonly Step[],
  stored: StoredCity,
): UndoPlan {
  const plan: UndoPlan = {
    writes: { shops: [], links: [] },
    droppedLinkIds: [],
    addedIds: [],
    untouchedIds: [],
    restored: 0,
    rebased: rebase(later, steps),
  };
  const snapshots = snapshotsOf(stored);

  for (const step of steps) {
    const now = snapshots.get(step.shopId);
    if (!now) continue;
    if (!step.before) plan.addedIds.push(step.shopId);
    const reverted = revert(now, step);
    if (!reverted) {
      plan.untouchedIds.push(step.shopId);
      continue;
    }

    const { shop, links } = reverted;
    if (!isDeepStrictEqual(shop, now.shop)) plan.writes.shops.push(shop);
    if (!isDeepStrictEqual(shop.values, now.shop.values) || shop.verified !== now.shop.verified)
      plan.restored += 1;
    for (const link of now.links) {
      const former = links.find(({ sourceId }) => sourceId === link.sourceId);
      if (!former) plan.droppedLinkIds.push(link.sourceId);
      else if (!isDeepStrictEqual(former, link)) plan.writes.links.push(former);
    }
  }
  return plan;
}

/** Gives the steps that differ. Where the undone import added a shop, the next one now has. */
function rebase(later: readonly Step[], undone: readonly Step[]): Step[] {
  const byShop = new Map(undone.map((step) => [step.shopId, step]));
  return later.flatMap((step) => {
    const earlier = byShop.get(step.shopId);
    if (!earlier || !step.before) return [];
    const before = revert(step.before, earlier);
    const after = revert(step.after, earlier) ?? step.after;
    const next = { ...step, before, after };
    return isDeepStrictEqual(next, step) ? [] : next;
  });
}
