/** Coffee, water, their ratio and cups: setting one moves the others. */
import { roundedWater } from "#server/domain/diary/recipe.ts";
import { tenths } from "#server/domain/rounding.ts";
import type { Range } from "#server/domain/school/recipes.ts";
import type { Guide } from "#web/features/guided-brew/guide.ts";

export type Measure = "coffee" | "water" | "ratio" | "cups";

/** Unrounded, so that whichever was typed reads back as it was. The water is 0 if there is none. */
export interface Amounts {
  readonly doseGrams: number;
  readonly waterGrams: number;
}

const RATIOS: Range = [0.5, 50];

export function measuresOf({ recipe, cupGrams }: Guide): Measure[] {
  if (recipe.waterGrams === null) return ["coffee"];
  return cupGrams === null ? ["coffee", "water", "ratio"] : ["coffee", "water", "ratio", "cups"];
}

export function amountOf(
  guide: Guide,
  measure: Measure,
  { doseGrams, waterGrams }: Amounts,
): number {
  return {
    coffee: tenths(doseGrams),
    water: roundedWater(guide.recipe.methodId, waterGrams),
    ratio: tenths(waterGrams / doseGrams),
    cups: tenths(waterGrams / (guide.cupGrams ?? 1)),
  }[measure];
}

/** While they are locked together, the ratio stays whatever else is set. Cups always keep it. */
export function withAmount(
  guide: Guide,
  { doseGrams, waterGrams }: Amounts,
  { measure, amount, isLocked }: { measure: Measure; amount: number; isLocked: boolean },
): Amounts {
  const ratio = waterGrams / doseGrams;
  if (measure === "ratio") return { doseGrams, waterGrams: doseGrams * amount };
  if (measure === "coffee") {
    return { doseGrams: amount, waterGrams: isLocked ? amount * ratio : waterGrams };
  }
  const water = measure === "cups" ? amount * (guide.cupGrams ?? 1) : amount;
  if (measure === "water" && !isLocked) return { doseGrams, waterGrams: water };
  const [min, max] = guide.coffeeLimits;
  // Division can land a hair outside the limits.
  return { doseGrams: Math.min(max, Math.max(min, water / ratio)), waterGrams: water };
}

/** They always admit the amount as it stands, which a diary entry may have set. */
export function limitsOf(guide: Guide, measure: Measure, now: Amounts, isLocked: boolean): Range {
  const ratio = now.waterGrams / now.doseGrams;
  const isByRatio = measure === "ratio" || (measure === "water" && !isLocked);
  const extremes = isByRatio
    ? RATIOS.map((parts) => ({ ...now, waterGrams: now.doseGrams * parts }))
    : guide.coffeeLimits.map((doseGrams) => ({ doseGrams, waterGrams: doseGrams * ratio }));
  const amounts = [...extremes, now].map((one) => amountOf(guide, measure, one));
  return [Math.min(...amounts), Math.max(...amounts)];
}
