import { figuresIn } from "#server/domain/school/figures.ts";
import type { Locale } from "#server/domain/locales.ts";
import { type Recipe, totalSeconds } from "#server/domain/school/recipes.ts";
import type { Progress } from "./brew.ts";

/** Whole seconds as `0:40`, or as `15:59:07` from an hour up. */
export function clockTime(seconds: number): string {
  const pad = (part: number): string => String(part).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** How long a recipe takes. Nobody plans a night's steeping to the second. */
export function recipeTime(recipe: Recipe, locale: Locale): string {
  const seconds = totalSeconds(recipe);
  return seconds < 3600 ? clockTime(seconds) : figuresIn(locale).hours(Math.round(seconds / 3600));
}

/** The time left in the step, the time that it has waited for a tap, or at the finish the time taken. */
export function clockFace({ step, position, taken }: Progress): string {
  if (!step) return clockTime(taken);
  if (step.waitsForTap) return `+${clockTime(Math.floor(position - step.start))}`;
  const left = step.end - position;
  return left > 0 ? clockTime(Math.ceil(left)) : `+${clockTime(Math.floor(-left))}`;
}
