import { type BrewMethod, type Recipe, RECIPES } from "#server/domain/school/recipes.ts";
import { amountOf } from "./amounts.ts";

export interface ScheduledStep {
  readonly id: string;
  /** Seconds from the start of the brew. */
  readonly start: number;
  readonly end: number;
  /** What the scale shows when the step ends, if the step adds anything. */
  readonly targetGrams?: number;
  readonly waitsForTap?: boolean;
}

export function scheduleOf(method: BrewMethod, dose: number): ScheduledStep[] {
  const { steps }: Recipe = RECIPES[method];
  let end = 0;
  return steps.map(({ id, seconds, waterShare, waitsForTap }) => {
    end += seconds;
    const targetGrams = waterShare && amountOf(method, "water", dose * waterShare);
    return { id, start: end - seconds, end, targetGrams, waitsForTap };
  });
}
