/** What follows from a bag's fields, its use and the day. */
import { daysBetween } from "#server/domain/days.ts";
import { tenths } from "#server/domain/rounding.ts";
import { BREWING_GUIDELINES } from "#server/domain/school/recipes.ts";
import type { BAG_FIELDS, Freeze } from "./bags.ts";
import type { Values } from "./fields.ts";

type Bag = Values<typeof BAG_FIELDS>;
type Dated = Pick<Bag, "roastDate" | "freezes">;

export type Freshness = "FROZEN" | "RESTING" | "READY";

const REST_DAYS: Partial<Record<string, number>> = BREWING_GUIDELINES.restDays;
const USUAL_REST_DAYS = BREWING_GUIDELINES.restDays.medium;

export const LOW_CUPS = 3;
/** For a bag that nothing has been brewed from. */
const USUAL_DOSE_GRAMS = 18;

/** What has left a bag. */
export interface Usage {
  readonly entryCount: number;
  readonly gramsBrewed: number;
  /** Of the entries that have a dose. */
  readonly averageDose: number | null;
  readonly gramsPortioned: number;
}

export function isFrozen({ freezes }: Pick<Bag, "freezes">, today: string): boolean {
  return freezes.some(({ from, until }) => from <= today && (until === null || until > today));
}

/** The days since the roast, less those in the freezer. Negative before the roast date. */
export function daysOfAge({ roastDate, freezes }: Dated, today: string): number | null {
  if (roastDate === null) return null;
  const sinceRoast = (day: string): number => Math.max(0, daysBetween(roastDate, day));
  const frozen = freezes.map(({ from, until }) => {
    const end = until !== null && until < today ? until : today;
    return Math.max(0, sinceRoast(end) - sinceRoast(from));
  });
  return frozen.reduce((age, days) => age - days, daysBetween(roastDate, today));
}

/** How many more days out of the freezer it should rest. */
export function daysToRest(bag: Dated & Pick<Bag, "roastLevel">, today: string): number | null {
  const age = daysOfAge(bag, today);
  const rest = REST_DAYS[bag.roastLevel ?? ""] ?? USUAL_REST_DAYS;
  return age === null ? null : Math.max(0, rest - age);
}

export function freshnessOf(bag: Dated & Pick<Bag, "roastLevel">, today: string): Freshness | null {
  if (isFrozen(bag, today)) return "FROZEN";
  const days = daysToRest(bag, today);
  return days === null ? null : days > 0 ? "RESTING" : "READY";
}

/** A freeze that was planned for later gives way, and so does one that ends on the day it began. */
export function frozen(freezes: readonly Freeze[], today: string): Freeze[] {
  return [...thawed(freezes, today), { from: today, until: null }];
}

export function thawed(freezes: readonly Freeze[], today: string): Freeze[] {
  return freezes
    .filter(({ from }) => from < today)
    .map(({ from, until }) => ({ from, until: until !== null && until < today ? until : today }));
}

/** To a tenth of a gram, and never less than nothing. */
export function gramsLeft({ gramsBought }: Pick<Bag, "gramsBought">, usage: Usage): number | null {
  if (gramsBought === null) return null;
  const left = gramsBought - usage.gramsBrewed - usage.gramsPortioned;
  return Math.max(0, tenths(left));
}

/** Whether fewer than `LOW_CUPS` doses are left. */
export function isRunningLow(bag: Pick<Bag, "gramsBought">, usage: Usage): boolean {
  const left = gramsLeft(bag, usage);
  const dose = usage.averageDose ?? USUAL_DOSE_GRAMS;
  return left !== null && left !== bag.gramsBought && left < LOW_CUPS * dose;
}

/** The share of the bag's price that some of its coffee has. */
export function priceOf(
  { price, gramsBought }: Pick<Bag, "price" | "gramsBought">,
  grams: number | null,
): number | null {
  if (price === null || gramsBought === null || grams === null) return null;
  return Math.round((price * grams * 100) / gramsBought) / 100;
}
