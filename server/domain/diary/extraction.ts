/** How much of the coffee ended up in the cup. */
import { tenths } from "#server/domain/rounding.ts";
import type { Range } from "#server/domain/school/recipes.ts";
import type { EntryDraft } from "./entry.ts";

/** The usual box of a brewing control chart, in percent. */
export const USUAL_EXTRACTION: Range = [18, 22];
export const USUAL_TDS = { filter: [1.15, 1.45], espresso: [8, 12] } as const satisfies Record<
  string,
  Range
>;

/** Grams of water that a gram of spent grounds holds back. */
const RETENTION = 2;

type Brew = Pick<
  EntryDraft,
  "methodId" | "doseGrams" | "waterGrams" | "yieldGrams" | "iceGrams" | "bypassGrams" | "tdsPercent"
>;

/** The dissolved coffee as a percentage of the dose, to one decimal. */
export function extractionOf(brew: Brew): number | null {
  const { doseGrams, tdsPercent } = brew;
  const drink = drinkGrams(brew);
  if (!doseGrams || !tdsPercent || drink <= 0) return null;
  return tenths((drink * tdsPercent) / doseGrams);
}

/** The strength, in percent, of a filter brew at this ratio and extraction. */
export function filterTds(ratio: number, extraction: number): number {
  return extraction / (ratio - RETENTION);
}

/** A drink that was not weighed is estimated from what went in. */
function drinkGrams(brew: Brew): number {
  const { methodId, doseGrams, waterGrams, yieldGrams, iceGrams, bypassGrams } = brew;
  if (yieldGrams || !waterGrams) return yieldGrams ?? 0;
  if (methodId === "espresso") return waterGrams;
  return waterGrams - RETENTION * (doseGrams ?? 0) + (iceGrams ?? 0) + (bypassGrams ?? 0);
}
