/** Coffee, water and cups are one quantity in three units. The dose of coffee stands for it. */

import { type BrewMethod, type Range, RECIPES } from "#server/domain/school/recipes.ts";

export const MEASURES = ["coffee", "water", "cups"] as const;
export type Measure = (typeof MEASURES)[number];

function perGramOfCoffee(method: BrewMethod, measure: Measure): number {
  const { ratio, cupGrams } = RECIPES[method];
  return { coffee: 1, water: ratio, cups: ratio / cupGrams }[measure];
}

export function doseFor(method: BrewMethod, measure: Measure, amount: number): number {
  const [min, max] = RECIPES[method].coffeeLimits;
  // Division can land a hair outside the limits.
  return Math.min(max, Math.max(min, amount / perGramOfCoffee(method, measure)));
}

/** As precise as is useful: a kettle pours whole grams, and everything else has tenths. */
export function amountOf(method: BrewMethod, measure: Measure, dose: number): number {
  const precision = measure === "water" && method !== "espresso" ? 1 : 10;
  return Math.round(dose * perGramOfCoffee(method, measure) * precision) / precision;
}

export function limitsOf(method: BrewMethod, measure: Measure): Range {
  const [min, max] = RECIPES[method].coffeeLimits;
  return [amountOf(method, measure, min), amountOf(method, measure, max)];
}

export function toFahrenheit([min, max]: Range): Range {
  const convert = (celsius: number): number => Math.round(celsius * 1.8 + 32);
  return [convert(min), convert(max)];
}
