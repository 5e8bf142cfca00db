import { VARIETY_IDS, type VarietyId } from "#server/domain/school/coffees.ts";
import { narrow } from "#server/domain/search-ranking.ts";
import { wordsOf } from "#server/domain/search-words.ts";
import { type RegionId, VARIETIES } from "#web/content/varieties/facts.ts";
import type { VarietyProse } from "#web/content/varieties/shape.ts";

export interface VarietyFilter {
  readonly search: string;
  readonly region?: RegionId;
}

export interface SearchedVariety extends VarietyProse {
  /** The names of its regions, processes and flavors. */
  readonly factNames: readonly string[];
}

/** The best first. Ids are the English names, which is what a bag shows in every country. */
export function matchingVarieties(
  varieties: Record<VarietyId, SearchedVariety>,
  { search, region }: VarietyFilter,
): VarietyId[] {
  const items = VARIETY_IDS.filter(
    (id) => region === undefined || VARIETIES[id].growingRegions.includes(region),
  ).map((id) => {
    const { name, description, characteristics, origin, factNames } = varieties[id];
    const { growingRegions, processingMethods, flavors } = VARIETIES[id];
    const factIds = [...growingRegions, ...processingMethods, ...flavors];
    const passages = [description, ...characteristics, origin, ...factNames, ...factIds];
    return { id, title: name, aliases: [id], passages };
  });
  return narrow(items, wordsOf(search)).map(({ id }) => id);
}
