/** The one shape of a recipe, built in or a member's own. */
import { tenths } from "#server/domain/rounding.ts";
import {
  BUILT_IN_RECIPES,
  type BuiltInId,
  isBuiltInId,
} from "#server/domain/school/built-in-recipes.ts";
import type { RecipeWords, StepWords } from "#server/domain/school/recipe-words/shape.ts";
import { GRINDS, METHODS, type RecipeFigures } from "#server/domain/school/recipes.ts";
import { type FieldError, fieldErrorsOf } from "#server/domain/validation.ts";
import { checkDraft, type Draft, errorsWithin, type FieldTable, type Values } from "./fields.ts";

const LIQUID = { kind: "number", range: [0.1, 50_000], unit: "g" } as const;

export const STEP_FIELDS = {
  title: { kind: "text", maxLength: 80, required: true, description: "What to do." },
  seconds: {
    kind: "number",
    range: [0.1, 3 * 24 * 60 * 60],
    unit: "s",
    description: "How long it lasts. Without it, the step waits for a tap.",
  },
  toGrams: { ...LIQUID, description: "What the scale shows when the step ends." },
  notes: { kind: "text", maxLength: 500, multiline: true, description: "How to do it." },
} as const satisfies FieldTable;

/** Like `ENTRY_FIELDS`, whose limits its figures share. */
export const RECIPE_FIELDS = {
  name: { kind: "text", maxLength: 200, required: true },
  methodId: { kind: "choice", options: METHODS, required: true },
  doseGrams: {
    kind: "number",
    range: [0.1, 5000],
    unit: "g",
    required: true,
    description: "The ground coffee.",
  },
  waterGrams: { ...LIQUID, description: "The water to pour; for espresso, the weight in the cup." },
  iceGrams: { ...LIQUID, description: "The ice to brew onto." },
  bypassGrams: { ...LIQUID, description: "The water to add afterwards." },
  celsius: { kind: "number", range: [0, 100], unit: "°C", description: "The water's temperature." },
  grindId: { kind: "choice", options: GRINDS },
  notes: { kind: "text", maxLength: 10_000, multiline: true },
  steps: {
    kind: "list",
    item: STEP_FIELDS,
    maxCount: 30,
    required: true,
    description: "In order.",
    inputDescription: "From 1 to 30, in order. Their `toGrams` may not fall.",
  },
  originalId: {
    kind: "link",
    inputDescription: "The id of the shared recipe that it is a copy of, which it then credits.",
  },
} as const satisfies FieldTable;

export type RecipeDraft = Draft<typeof RECIPE_FIELDS>;
export type Recipe = Values<typeof RECIPE_FIELDS>;
export type RecipeStep = Values<typeof STEP_FIELDS>;

/** Whether a member's recipe, on this site or another, could have the id. */
export function couldBeRecipeId(id: string | null | undefined): id is string {
  return /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(id ?? "");
}

export function checkRecipe(draft: RecipeDraft): FieldError[] {
  const isCredible = draft.originalId == null || couldBeRecipeId(draft.originalId);
  const errors = [
    ...checkDraft(RECIPE_FIELDS, draft),
    ...fieldErrorsOf({ originalId: isCredible ? undefined : "UNKNOWN_VALUE" }),
  ];
  if (errors.length > 0) return errors;
  const weights = (draft.steps ?? []).map(({ toGrams }) => toGrams ?? 0);
  return weights.flatMap((grams, index) => {
    const falls = grams > 0 && grams < Math.max(...weights.slice(0, index));
    const verdicts = fieldErrorsOf({ toGrams: falls ? "OUT_OF_RANGE" : undefined });
    return errorsWithin(["steps", String(index)], verdicts);
  });
}

export function builtInRecipe(id: BuiltInId, words: RecipeWords): Recipe {
  const figures: RecipeFigures = BUILT_IN_RECIPES[id];
  const { coffeeGrams, ratio, celsius } = figures;
  const steps: Partial<Record<string, StepWords>> = words[id].steps;
  const gramsAt = (parts: number | undefined): number | null =>
    parts ? tenths(coffeeGrams * parts) : null;
  return {
    name: words[id].name,
    methodId: figures.methodId,
    doseGrams: coffeeGrams,
    waterGrams: gramsAt(ratio),
    iceGrams: gramsAt(figures.iceRatio),
    bypassGrams: gramsAt(figures.bypassRatio),
    celsius: celsius && Math.round((celsius[0] + celsius[1]) / 2),
    grindId: figures.grind,
    notes: words[id].summary,
    steps: figures.steps.map((step) => ({
      title: steps[step.id]?.title ?? step.id,
      seconds: step.waitsForTap ? null : step.seconds,
      toGrams: gramsAt(step.waterShare && step.waterShare * ratio),
      notes: steps[step.id]?.instruction ?? null,
    })),
    originalId: null,
  };
}

/** The name of the illustration for a member's recipe. */
export function drawingOf(methodId: string): string {
  return isBuiltInId(methodId) ? `methods/${methodId}` : "scenes/diary";
}

/** What the scale shows in the end. A recipe may state it in its steps alone. */
export function waterOf({
  waterGrams,
  steps,
}: Pick<Recipe, "waterGrams" | "steps">): number | null {
  return waterGrams ?? steps.findLast(({ toGrams }) => toGrams !== null)?.toGrams ?? null;
}

/** As precise as is useful: a kettle pours whole grams, and a shot is weighed in tenths. */
export function roundedWater(methodId: string, grams: number): number {
  const precision = methodId === "espresso" || grams < 10 ? 10 : 1;
  return Math.round(grams * precision) / precision;
}

/** The recipe for other amounts. The pours, the ice and the bypass follow the water. */
export function scaled(recipe: Recipe, dose: number, water: number | null): Recipe {
  const usual = waterOf(recipe);
  const factor = usual && water ? water / usual : dose / recipe.doseGrams;
  const scale = (grams: number | null): number | null =>
    grams && roundedWater(recipe.methodId, grams * factor);
  return {
    ...recipe,
    doseGrams: tenths(dose),
    waterGrams: scale(usual),
    iceGrams: scale(recipe.iceGrams),
    bypassGrams: scale(recipe.bypassGrams),
    steps: recipe.steps.map((step) => ({ ...step, toGrams: scale(step.toGrams) })),
  };
}
