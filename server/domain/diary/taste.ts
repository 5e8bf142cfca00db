/** What the flavors in a diary say about its owner's taste, and what they might like next. */
import {
  FLAVOR_CATEGORY_IDS,
  type FlavorCategoryId,
  type FlavorId,
  FLAVORS,
} from "#server/domain/school/flavors.ts";

/** With fewer entries that name a flavor, a profile would be a coincidence. */
export const ENTRIES_FOR_PROFILE = 3;
/** As many again must be liked before anything is recommended. */
export const ENTRIES_FOR_RECOMMENDATION = 3;
export const LIKED_RATING = 4;

/** Flavors in one subcategory, such as two berries, count for this much of the same flavor. */
const KINSHIP = 0.5;

export interface FlavorCount {
  readonly flavorId: FlavorId;
  /** The entries that name it. */
  readonly count: number;
  /** Those of them that are rated `LIKED_RATING` or better. */
  readonly likedCount: number;
  readonly averageRating: number | null;
}

export interface CategoryCount {
  readonly categoryId: FlavorCategoryId;
  /** Mentions of its flavors. */
  readonly count: number;
  /** Of all mentions, from 0 to 1. */
  readonly share: number;
  /** The commonest first. */
  readonly flavors: readonly FlavorCount[];
}

/** Every category, in the wheel's order. */
export function tasteProfile(counts: readonly FlavorCount[]): CategoryCount[] {
  const total = mentionsIn(counts);
  return FLAVOR_CATEGORY_IDS.map((categoryId) => {
    const flavors = FLAVORS.filter(({ category }) => category === categoryId)
      .flatMap(({ id }) => counts.filter(({ flavorId }) => flavorId === id))
      .sort((a, b) => b.count - a.count);
    const count = mentionsIn(flavors);
    return { categoryId, count, share: total === 0 ? 0 : count / total, flavors };
  });
}

function mentionsIn(counts: readonly FlavorCount[]): number {
  return counts.reduce((sum, { count }) => sum + count, 0);
}

export interface Candidate<Id> {
  readonly id: Id;
  readonly flavors: readonly FlavorId[];
  /** Whether the member has had a bag of it. */
  readonly tried: boolean;
}

export interface FlavorReason extends FlavorCount {
  /** The candidate's flavor that it matches: the same one, or its kin on the wheel. */
  readonly matchesFlavorId: FlavorId;
}

export interface Recommendation<Id> {
  readonly id: Id;
  readonly tried: boolean;
  /** The weightiest first. */
  readonly reasons: readonly FlavorReason[];
}

/** The best match for the liked flavors, preferring what is untried. A tie goes to the first. */
export function recommend<Id>(
  candidates: readonly Candidate<Id>[],
  counts: readonly FlavorCount[],
): Recommendation<Id> | null {
  const liked = counts.filter(({ likedCount }) => likedCount > 0);
  const matches = candidates
    .map(({ id, tried, flavors }) => ({ id, tried, reasons: reasonsFor(flavors, liked) }))
    .filter(({ reasons }) => reasons.length > 0)
    .sort((a, b) => Number(a.tried) - Number(b.tried) || score(b.reasons) - score(a.reasons));
  return matches[0] ?? null;
}

function reasonsFor(flavors: readonly FlavorId[], liked: readonly FlavorCount[]): FlavorReason[] {
  return liked
    .flatMap((count) => {
      const matchesFlavorId = flavors.includes(count.flavorId)
        ? count.flavorId
        : flavors.find((id) => SUBCATEGORIES.get(id) === SUBCATEGORIES.get(count.flavorId));
      return matchesFlavorId ? { ...count, matchesFlavorId } : [];
    })
    .sort((a, b) => weight(b) - weight(a) || a.flavorId.localeCompare(b.flavorId));
}

const SUBCATEGORIES = new Map(FLAVORS.map(({ id, subcategory }) => [id, subcategory]));

/** A flavor weighs less for each time that it was in a cup that its taster did not like. */
function weight({ flavorId, matchesFlavorId, likedCount, count }: FlavorReason): number {
  return likedCount * (likedCount / count) * (flavorId === matchesFlavorId ? 1 : KINSHIP);
}

function score(reasons: readonly FlavorReason[]): number {
  return reasons.reduce((sum, reason) => sum + weight(reason), 0);
}
