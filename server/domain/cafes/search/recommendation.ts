/** The recommended order. Its unit is the star, and no brand's typical rating enters it. */
import { type AnswerCount, countOf, NO, YES } from "#server/domain/cafes/answers.ts";
import type { ShopValues } from "#server/domain/cafes/fields.ts";

export interface RatingSummary {
  readonly average: number;
  readonly count: number;
}

/** Every shop starts as if it had these ratings, so that one five-star does not beat many good ones. */
const PRIOR: RatingSummary = { average: 3.5, count: 3 };

/** What unanimous specialty votes add, and how many votes the listing's own type counts for. */
const SPECIALTY = { stars: 0.6, listingVotes: 2 };

const CHAIN_PENALTY = 0.1;
const NO_ENTRY_PENALTY = 1;

/** A walk of `meters` costs `stars`, and so does each doubling after it. */
export const DISTANCE_PENALTY = { stars: 0.4, meters: 500 };

/** Takes the values that sources and admins have stated, since the votes are weighed here. */
export function scoreOf(
  { type, state }: Pick<ShopValues, "type" | "state">,
  ratings: RatingSummary | undefined,
  answers: readonly AnswerCount[],
): number {
  const { average, count } = ratings ?? { average: 0, count: 0 };
  const stars = (average * count + PRIOR.average * PRIOR.count) / (count + PRIOR.count);

  const [yes, no] = [countOf(answers, "SPECIALTY", YES), countOf(answers, "SPECIALTY", NO)];
  const listed = type === "SPECIALTY" || type === "ROASTERY" ? SPECIALTY.listingVotes : 0;
  const specialty = (SPECIALTY.stars * (yes + listed)) / (yes + no + SPECIALTY.listingVotes);

  const penalty =
    (type === "CHAIN" ? CHAIN_PENALTY : 0) + (state === "OPERATING" ? 0 : NO_ENTRY_PENALTY);
  return Math.round((stars + specialty - penalty) * 1000) / 1000;
}

export function scoreFromAfar(score: number, meters: number): number {
  return score - DISTANCE_PENALTY.stars * Math.log2(1 + meters / DISTANCE_PENALTY.meters);
}
