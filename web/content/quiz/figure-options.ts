/** The options that are figures: the right ones from the recipes, the wrong ones written once. */

import { BREWING_GUIDELINES, RECIPES, type Range } from "#server/domain/school/recipes.ts";
import type { Options } from "./shape.ts";

export const RATIO_OPTIONS: Options<number> = [4, 8, RECIPES["pour-over"].ratio, 25];

export const CELSIUS_OPTIONS: Options<Range> = [
  [54, 60],
  [66, 72],
  [78, 84],
  BREWING_GUIDELINES.celsius,
];

export function wordOptions<T>([a, b, c, d]: Options<T>, word: (figure: T) => string): Options {
  return [word(a), word(b), word(c), word(d)];
}
