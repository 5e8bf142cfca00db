/** For a cup that went wrong, the one thing to change in the next brew. */

import type { BrewMethod } from "./recipes.ts";

export const BREWING_VARIABLES = [
  "grind-size",
  "brew-time",
  "coffee-ratio",
  "water-quality",
  "water-temperature",
] as const;
export type BrewingVariable = (typeof BREWING_VARIABLES)[number];

export const FAULTS = ["sour", "bitter", "weak", "harsh", "muddy"] as const;
export type Fault = (typeof FAULTS)[number];

/** Each adjustment with the variable that it moves. */
export const ADJUSTMENTS = {
  "grind-finer": "grind-size",
  "grind-coarser": "grind-size",
  "steep-longer": "brew-time",
  "steep-shorter": "brew-time",
  "let-settle": "brew-time",
  "more-coffee": "coffee-ratio",
  "more-water": "coffee-ratio",
  "shorter-shot": "coffee-ratio",
  "longer-shot": "coffee-ratio",
  "hotter-water": "water-temperature",
  "cooler-water": "water-temperature",
} as const satisfies Record<string, BrewingVariable>;
export type Adjustment = keyof typeof ADJUSTMENTS;

/** The rules assume a cup that was brewed close to the method's recipe. */
const RULES: Record<BrewMethod, Record<Fault, Adjustment>> = {
  "pour-over": {
    sour: "grind-finer",
    bitter: "grind-coarser",
    weak: "more-coffee",
    harsh: "cooler-water",
    muddy: "grind-coarser",
  },
  "french-press": {
    sour: "steep-longer",
    bitter: "steep-shorter",
    weak: "grind-finer",
    harsh: "cooler-water",
    muddy: "let-settle",
  },
  aeropress: {
    sour: "hotter-water",
    bitter: "cooler-water",
    weak: "grind-finer",
    harsh: "grind-coarser",
    muddy: "more-water",
  },
  siphon: {
    sour: "steep-longer",
    bitter: "steep-shorter",
    weak: "more-coffee",
    harsh: "cooler-water",
    muddy: "grind-coarser",
  },
  "cold-brew": {
    sour: "steep-longer",
    bitter: "steep-shorter",
    weak: "more-coffee",
    harsh: "grind-coarser",
    muddy: "let-settle",
  },
  espresso: {
    sour: "grind-finer",
    bitter: "grind-coarser",
    weak: "shorter-shot",
    harsh: "grind-coarser",
    muddy: "longer-shot",
  },
};

export interface Remedy {
  readonly adjustment: Adjustment;
  readonly variable: BrewingVariable;
}

export function remedyFor(method: BrewMethod, fault: Fault): Remedy {
  const adjustment = RULES[method][fault];
  return { adjustment, variable: ADJUSTMENTS[adjustment] };
}
