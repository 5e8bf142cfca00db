/** The troubleshooter's remedy, worked out for the numbers of one brew. */
import { ENTRY_FIELDS, type EntryDraft, isGrind } from "#server/domain/diary/entry.ts";
import { tenths } from "#server/domain/rounding.ts";
import {
  type BrewMethod,
  type Grind,
  GRINDS,
  isBrewMethod,
  type Range,
  RECIPES,
} from "#server/domain/school/recipes.ts";
import {
  type Adjustment,
  ADJUSTMENTS,
  type Fault,
  type Remedy,
  remedyFor,
} from "#server/domain/school/troubleshooting.ts";
import { type Brew, faultOf, paceOfShot, type Side } from "./trials.ts";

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

/** What moves the extraction up or down, when the grind cannot. The first that applies is taken. */
const WITHOUT_GRINDER: Record<"up" | "down", readonly Adjustment[]> = {
  up: ["longer-shot", "hotter-water", "steep-longer", "more-water"],
  down: ["shorter-shot", "cooler-water", "steep-shorter", "more-coffee"],
};

/** Outside these ratios, a shot is another drink. */
const SHOT_RATIOS: Range = [1.2, 3.2];

/** Null when the cup had no fault. A method that has no rules of its own takes the pour-over's. */
export function remedyOf(brew: EntryDraft): NextBrew | null {
  const fault = faultOf(brew);
  if (!fault) return null;
  const usual = remedyFor(rulesFor(brew), fault, paceOfShot(brew)).adjustment;
  const isAtLimit = brew.celsius != null && !changeOf(brew, usual);
  return workedOut(brew, fault, isAtLimit ? (FALLBACKS[usual] ?? usual) : usual);
}

/** A change to that side of the extraction that leaves the grind alone. */
export function withoutGrinder(brew: EntryDraft, side: Side): NextBrew | null {
  const fault = faultOf(brew);
  const adjustment = WITHOUT_GRINDER[side > 0 ? "up" : "down"]
    .filter((one) => !one.endsWith("-shot") || brew.methodId === "espresso")
    .filter((one) => !one.startsWith("steep-") || isSteeped(brew))
    .find((one) => changeOf(brew, one));
  return fault && adjustment ? workedOut(brew, fault, adjustment) : null;
}

/** The brew with the remedy in it. Undefined if the number that it moves can go no further. */
export function applied(brew: Brew, next: NextBrew): Brew | undefined {
  const { adjustment, variable, change, grindChange } = next;
  const quantity = STEPS[adjustment]?.quantity;
  if (quantity && brew[quantity] !== null && !change) return undefined;
  return {
    ...brew,
    ...(change && { [change.quantity]: change.to }),
    ...(grindChange && { grindId: grindChange.toId }),
    // Only the member knows what comes after a setting that is no number.
    ...(variable === "grind-size" && { grinderSetting: null }),
  };
}

export function isSteeped(brew: EntryDraft): boolean {
  return !["espresso", "pour-over"].includes(rulesFor(brew));
}

function rulesFor({ methodId }: EntryDraft): BrewMethod {
  return isBrewMethod(methodId) ? methodId : "pour-over";
}

function workedOut(brew: EntryDraft, fault: Fault, adjustment: Adjustment): NextBrew {
  return {
    adjustment,
    variable: ADJUSTMENTS[adjustment],
    fault,
    change: changeOf(brew, adjustment),
    grindChange: grindChangeOf(brew, adjustment),
  };
}

function changeOf(brew: EntryDraft, adjustment: Adjustment): NextBrew["change"] {
  const step = STEPS[adjustment];
  const from = step && brew[step.quantity];
  if (!step || from == null) return null;
  const to = tenths(step.apply(from, rulesFor(brew)));
  const [min, max] = step.range ?? ENTRY_FIELDS[step.quantity].range;
  if (step.quantity === "yieldGrams" && brew.doseGrams) {
    const ratio = to / brew.doseGrams;
    if (to > from ? ratio > SHOT_RATIOS[1] : ratio < SHOT_RATIOS[0]) return null;
  }
  return to !== from && to >= min && to <= max ? { quantity: step.quantity, from, to } : null;
}

/** A named grind is many clicks, so it changes only toward the one that the method's recipe has. */
function grindChangeOf(brew: EntryDraft, adjustment: Adjustment): NextBrew["grindChange"] {
  const { grindId: fromId, methodId } = brew;
  if (!isGrind(fromId) || !isBrewMethod(methodId)) return null;
  const from = GRINDS.indexOf(fromId);
  const step = Math.sign(GRINDS.indexOf(RECIPES[methodId].grind) - from);
  const toId = GRINDS[from + step];
  return toId && step === GRIND_STEPS[adjustment] ? { fromId, toId } : null;
}
