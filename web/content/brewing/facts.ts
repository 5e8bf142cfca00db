import {
  BREWING_GUIDELINES,
  RECIPES,
  totalSeconds,
  type BrewMethod,
  waterGrams,
} from "#server/domain/school/recipes.ts";

/** The methods that the guide teaches step by step. */
export const MAIN_METHODS = [
  "pour-over",
  "french-press",
  "aeropress",
] as const satisfies readonly BrewMethod[];
export type MainMethod = (typeof MAIN_METHODS)[number];

/** The methods that it only introduces. */
export const OTHER_METHODS = [
  "siphon",
  "cold-brew",
  "espresso",
] as const satisfies readonly BrewMethod[];
export type OtherMethod = (typeof OTHER_METHODS)[number];

export const FAQ_IDS = ["bitterness", "aroma", "grinder-types", "storage"] as const;
export type FaqId = (typeof FAQ_IDS)[number];

const [bloom, firstPour, secondPour] = RECIPES["pour-over"].steps;
const [, frenchPressSteep, , frenchPressPress] = RECIPES["french-press"].steps;
const [, , aeropressSteep, aeropressPress] = RECIPES.aeropress.steps;
const [, siphonSteep] = RECIPES.siphon.steps;
const [, coldBrewSteep] = RECIPES["cold-brew"].steps;

/** The recipes, with the amounts that the prose quotes worked out once. */
export const QUOTED = {
  pourOver: {
    ...RECIPES["pour-over"],
    waterGrams: waterGrams("pour-over"),
    bloomGrams: waterGrams("pour-over", bloom.waterShare),
    bloomSeconds: bloom.seconds,
    firstPourGrams: waterGrams("pour-over", firstPour.waterShare),
    pouringSeconds: firstPour.seconds + secondPour.seconds,
    totalSeconds: totalSeconds(RECIPES["pour-over"]),
  },
  frenchPress: {
    ...RECIPES["french-press"],
    waterGrams: waterGrams("french-press"),
    steepSeconds: frenchPressSteep.seconds,
    pressSeconds: frenchPressPress.seconds,
  },
  aeropress: {
    ...RECIPES.aeropress,
    waterGrams: waterGrams("aeropress"),
    steepSeconds: aeropressSteep.seconds,
    longestSteepSeconds: BREWING_GUIDELINES.aeropressLongestSteepSeconds,
    pressSeconds: aeropressPress.seconds,
  },
  siphon: { ...RECIPES.siphon, steepSeconds: siphonSteep.seconds },
  coldBrew: { ...RECIPES["cold-brew"], steepSeconds: coldBrewSteep.seconds },
  espresso: { ...RECIPES.espresso, yieldGrams: waterGrams("espresso") },
} as const;
