import type { BrewMethod } from "#server/domain/school/recipes.ts";
import type { MethodProse, TimerStep } from "#web/content/guided-brew/shape.ts";

/** One method's prose, with its steps in the recipe's order. */
export interface Guide extends Omit<MethodProse<BrewMethod>, "meta" | "steps"> {
  method: BrewMethod;
  grind: string;
  steps: readonly TimerStep[];
}
