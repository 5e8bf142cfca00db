/** A recipe with all that its page shows, whether it is built in or a member's. */
import {
  builtInRecipe,
  drawingOf,
  type Recipe,
  RECIPE_FIELDS,
  waterOf,
} from "#server/domain/diary/recipe.ts";
import { BUILT_IN_RECIPES, type BuiltInId } from "#server/domain/school/built-in-recipes.ts";
import { type RecipeFigures, totalSeconds } from "#server/domain/school/recipes.ts";
import type { GuidedBrewProse, RecipePage } from "#web/content/guided-brew/shape.ts";

export interface Guide extends Pick<RecipeFigures, "coffeeLimits" | "celsius"> {
  readonly id: string;
  readonly recipe: Recipe;
  readonly illustration: string;
  /** Null where the recipe does not say what a cup is. */
  readonly cupGrams: number | null;
  /** A guess at the time that its steps wait for taps. */
  readonly waitingSeconds: number;
  /** The tag of a shared recipe's words. */
  readonly language?: string;
  /** A member's recipe has none. */
  readonly page?: Omit<RecipePage, "meta">;
}

export function builtInGuide(id: BuiltInId, { recipes, pages }: GuidedBrewProse): Guide {
  const figures: RecipeFigures = BUILT_IN_RECIPES[id];
  const { coffeeLimits, celsius, cupGrams, steps } = figures;
  const { alt, equipment, preparation, closing } = pages[id];
  return {
    id,
    recipe: builtInRecipe(id, recipes),
    illustration: `methods/${id}`,
    coffeeLimits,
    celsius,
    cupGrams,
    waitingSeconds: totalSeconds({ ...figures, steps: steps.filter((step) => step.waitsForTap) }),
    page: { alt, equipment, preparation, closing },
  };
}

export function ownGuide(id: string, recipe: Recipe): Guide {
  const { methodId, celsius } = recipe;
  return {
    id,
    recipe: { ...recipe, waterGrams: waterOf(recipe) },
    illustration: drawingOf(methodId),
    coffeeLimits: RECIPE_FIELDS.doseGrams.range,
    celsius: celsius === null ? null : [celsius, celsius],
    cupGrams: null,
    waitingSeconds: 0,
  };
}

/** The key of its weight's label. Japanese has one word for hot water, and another for cold. */
export function waterLabelOf({ methodId }: Guide["recipe"]): "yield" | "coldWater" | "water" {
  if (methodId === "espresso") return "yield";
  return methodId === "cold-brew" ? "coldWater" : "water";
}
