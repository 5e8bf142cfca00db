import { checkDay } from "#server/domain/diary/bags.ts";
import type { DiaryEntryFilter } from "#web/lib/api/schema.generated.ts";

/** The filters' fields. They stay out of the address, which the browser's history would keep. */
export const NO_CRITERIA = { search: "", methodId: "", bagId: "", rating: "", from: "", to: "" };
export type Criteria = Readonly<typeof NO_CRITERIA>;

/** The choices of rating, as the stars that each admits. */
export const RATING_BANDS = [
  { id: "best", minRating: 5 },
  { id: "good", minRating: 4 },
  { id: "fair", minRating: 3 },
  { id: "poor", maxRating: 2 },
] as const;

export function toFilter({
  search,
  methodId,
  bagId,
  rating,
  from,
  to,
}: Criteria): DiaryEntryFilter {
  const band: { minRating?: number; maxRating?: number } | undefined = RATING_BANDS.find(
    ({ id }) => id === rating,
  );
  return {
    search: search.trim() || undefined,
    methodId: methodId || undefined,
    bagId: bagId || undefined,
    minRating: band?.minRating,
    maxRating: band?.maxRating,
    // A year that is still being typed, such as 0020, filters nothing.
    from: checkDay(from) ? undefined : from,
    to: checkDay(to) ? undefined : to,
  };
}

export function isNarrowed(criteria: Criteria): boolean {
  return Object.values(criteria).some(Boolean);
}
