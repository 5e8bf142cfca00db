import { type BrewMethod, RECIPES, totalSeconds } from "#server/domain/school/recipes.ts";
import { BREW_KEY } from "#web/lib/storage/shared-keys.ts";
import { objectStore, type Store } from "#web/lib/storage/store.ts";
import { type Brew, progressOf, start } from "./brew.ts";

const HOUR_SECONDS = 3600;

/** A store for each method, so that the morning's pour-over does not end the night's cold brew. */
export function brewStore(method: BrewMethod): Store<Brew | null> {
  const [minDose, maxDose] = RECIPES[method].coffeeLimits;
  return objectStore({
    key: BREW_KEY + method,
    version: 1,
    defaults: start(method, 0, 0),
    revive: (brew) =>
      brew.method === method && isWithin(brew.dose, minDose, maxDose) ? brew : undefined,
  });
}

/** The stored brew, unless its times are impossible or it ended long ago. */
export function currentBrew(brew: Brew | null, now: number): Brew | null {
  if (!brew) return null;
  const { method, startedAt, pausedAt, skippedMs } = brew;
  const total = totalSeconds(RECIPES[method]);
  // The margin allows for a clock that was corrected meanwhile.
  const latest = now + HOUR_SECONDS * 1000;
  const isPossible =
    isWithin(startedAt, 0, latest) &&
    (pausedAt === null || isWithin(pausedAt, 0, latest)) &&
    isWithin(skippedMs, startedAt - latest, total * 1000);
  // A cup is forgotten about an hour after it is made, and a cold brew after two days.
  return isPossible && progressOf(brew, now).position <= HOUR_SECONDS + 4 * total ? brew : null;
}

function isWithin(value: unknown, min: number, max: number): boolean {
  return typeof value === "number" && value >= min && value <= max;
}
