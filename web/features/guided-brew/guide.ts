import { type BrewMethod, RECIPES } from "#server/domain/school/recipes.ts";
import type { GuidedBrewProse, MethodProse, TimerStep } from "#web/content/guided-brew/shape.ts";

/** One method's prose, with its steps in the recipe's order. */
export interface Guide extends Omit<MethodProse<BrewMethod>, "meta" | "steps"> {
  method: BrewMethod;
  grind: string;
  steps: readonly TimerStep[];
}

export function stepsOf({ methods }: GuidedBrewProse, method: BrewMethod): TimerStep[] {
  const byId: Partial<Record<string, TimerStep>> = methods[method].steps;
  return RECIPES[method].steps.flatMap(({ id }) => byId[id] ?? []);
}
