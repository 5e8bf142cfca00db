/** The troubleshooter's remedy, worked out for the numbers of one brew. */
import { ENTRY_FIELDS, type EntryDraft, isGrind } from "./entry.ts";
import {
  type BrewMethod,
  type Grind,
  GRINDS,
  isBrewMethod,
  type Range,
} from "#server/domain/school/recipes.ts";
import {
  type Adjustment,
  ADJUSTMENTS,
  type Fault,
  FAULTS,
  type Remedy,
  remedyFor,
} from "#server/domain/school/troubleshooting.ts";

export type BrewQuantity = "doseGrams" | "waterGrams" | "yieldGrams" | "celsius" | "seconds";

export interface NextBrew extends Remedy {
  readonly fault: Fault;
  /** Null when the brew does not record the quantity, or it can go no further. */
  readonly change: { quantity: BrewQuantity; from: number; to: number } | null;
  /** Likewise, for the grind. */
  readonly grindChange: { fromId: Grind; toId: Grind } | null;
}

interface Step {
  readonly quantity: BrewQuantity;
  readonly apply: (from: number, method: BrewMethod) => number;
  /** Where it is narrower than what an entry may hold. */
  readonly range?: Range;
}

const HOT_WATER: Range = [80, 100];
const DEGREES = 3;

/** Scales a value to a round one that differs from it by at least one `unit`. */
function scaled(from: number, factor: number, unit: number): number {
  const units = Math.max(1, Math.round(Math.abs(from * (factor - 1)) / unit));
  return (Math.round(from / unit) + Math.sign(factor - 1) * units) * unit;
}

function steep(factor: number): Step {
  return {
    quantity: "seconds",
    apply: (from, method) => scaled(from, factor, method === "cold-brew" ? 3600 : 5),
  };
}

/** Steps large enough to taste, and small enough not to overshoot. */
const STEPS: Partial<Record<Adjustment, Step>> = {
  "steep-longer": steep(1.25),
  "steep-shorter": steep(0.75),
  "more-coffee": { quantity: "doseGrams", apply: (from) => scaled(from, 1.1, 0.5) },
  "more-water": { quantity: "waterGrams", apply: (from) => scaled(from, 1.1, 5) },
  "shorter-shot": { quantity: "yieldGrams", apply: (from) => scaled(from, 0.9, 1) },
  "longer-shot": { quantity: "yieldGrams", apply: (from) => scaled(from, 1.1, 1) },
  "hotter-water": { quantity: "celsius", apply: (from) => Math.min(from + DEGREES, 100) },
  "cooler-water": { quantity: "celsius", apply: (from) => from - DEGREES, range: HOT_WATER },
};

const GRIND_STEPS: Partial<Record<Adjustment, number>> = { "grind-finer": -1, "grind-coarser": 1 };

/** What moves the extraction the same way, when the water can get no hotter or no cooler. */
const FALLBACKS: Partial<Record<Adjustment, Adjustment>> = {
  "hotter-water": "grind-finer",
  "cooler-water": "grind-coarser",
};

/** Null when the cup had no fault, or the troubleshooter has no rules for its method. */
export function nextBrewAfter(brew: EntryDraft): NextBrew | null {
  const fault = FAULTS.find((one) => brew.tasteIds?.includes(one));
  if (!fault || !isBrewMethod(brew.methodId)) return null;
  const usual = remedyFor(brew.methodId, fault).adjustment;
  const isAtLimit = brew.celsius != null && !changeOf(brew, brew.methodId, usual);
  const adjustment = isAtLimit ? (FALLBACKS[usual] ?? usual) : usual;
  return {
    adjustment,
    variable: ADJUSTMENTS[adjustment],
    fault,
    change: changeOf(brew, brew.methodId, adjustment),
    grindChange: grindChangeOf(brew, adjustment),
  };
}

function changeOf(
  brew: EntryDraft,
  method: BrewMethod,
  adjustment: Adjustment,
): NextBrew["change"] {
  const step = STEPS[adjustment];
  const from = step && brew[step.quantity];
  if (!step || from == null) return null;
  const to = Math.round(step.apply(from, method) * 10) / 10;
  const [min, max] = step.range ?? ENTRY_FIELDS[step.quantity].range;
  return to !== from && to >= min && to <= max ? { quantity: step.quantity, from, to } : null;
}

function grindChangeOf(brew: EntryDraft, adjustment: Adjustment): NextBrew["grindChange"] {
  const step = GRIND_STEPS[adjustment];
  // An espresso grinder moves by far less than one of our grinds.
  if (!step || !isGrind(brew.grindId) || brew.methodId === "espresso") return null;
  const toId = GRINDS[GRINDS.indexOf(brew.grindId) + step];
  return toId ? { fromId: brew.grindId, toId } : null;
}
