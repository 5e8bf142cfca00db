import type { VarietyId } from "#server/domain/school/coffees.ts";

export const FEATURE_IDS = ["varieties", "brewing", "flavor-wheel"] as const;
export type FeatureId = (typeof FEATURE_IDS)[number];

export const FEATURED_COFFEE_IDS = [
  "yirgacheffe",
  "colombia",
  "kona",
] as const satisfies readonly VarietyId[];
export type FeaturedCoffeeId = (typeof FEATURED_COFFEE_IDS)[number];
