import { VARIETY_IDS, type VarietyId } from "#server/domain/school/coffees.ts";
import { foldText, hasAllWords, queryWords } from "#server/domain/search-text.ts";
import { type RegionId, VARIETIES } from "#web/content/varieties/facts.ts";
import type { VarietyProse } from "#web/content/varieties/shape.ts";

export interface VarietyFilter {
  readonly search: string;
  readonly region?: RegionId;
}

export function matchingVarieties(
  prose: Record<VarietyId, Pick<VarietyProse, "name" | "description">>,
  { search, region }: VarietyFilter,
): VarietyId[] {
  const words = queryWords(search);
  return VARIETY_IDS.filter(
    (id) =>
      (region === undefined || VARIETIES[id].growingRegions.includes(region)) &&
      hasAllWords(foldText(`${prose[id].name} ${prose[id].description}`), words),
  );
}
