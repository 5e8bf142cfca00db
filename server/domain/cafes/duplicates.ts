import { isSimilarName, nameKey } from "./names.ts";

/** Two shops that lie further apart are never taken for one. */
export const DUPLICATE_METERS = 250;
const SAME_DOOR_METERS = 12;

/** Whether two shops, each with all its names, are like-named and close, or at the very spot. */
export function isLikelyDuplicate(
  names: readonly string[],
  otherNames: readonly string[],
  meters: number,
): boolean {
  if (meters > DUPLICATE_METERS) return false;
  return (
    meters <= SAME_DOOR_METERS ||
    names.some((name) => otherNames.some((other) => isSimilarName(nameKey(name), nameKey(other))))
  );
}
