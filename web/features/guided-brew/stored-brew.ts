import { type BrewMethod, RECIPES, totalSeconds } from "#server/domain/school/recipes.ts";
import { type Brew, progressOf } from "./brew.ts";

const VERSION = 1;
const HOUR_SECONDS = 3600;

/** A key for each method, so that the morning's pour-over does not end the night's cold brew. */
export function brewKey(method: BrewMethod): string {
  return `beanbelt.brew.${method}`;
}

export function serializeBrew(brew: Brew): string {
  return JSON.stringify({ version: VERSION, ...brew });
}

/** Null for anything but a sound brew of this method that is still of interest. */
export function parseBrew(text: string | null, method: BrewMethod, now: number): Brew | null {
  const stored = parseObject(text);
  const { dose, startedAt, pausedAt, skippedMs, isOpenEnded } = stored;
  const total = totalSeconds(RECIPES[method]);
  const [minDose, maxDose] = RECIPES[method].coffeeLimits;
  // The margin allows for a clock that was corrected meanwhile.
  const latest = now + HOUR_SECONDS * 1000;
  const isSound =
    stored.version === VERSION &&
    stored.method === method &&
    isWithin(dose, minDose, maxDose) &&
    isWithin(startedAt, 0, latest) &&
    (pausedAt === null || isWithin(pausedAt, 0, latest)) &&
    isWithin(skippedMs, startedAt - latest, total * 1000) &&
    typeof isOpenEnded === "boolean";
  if (!isSound) return null;

  const brew = { method, dose, startedAt, pausedAt, skippedMs, isOpenEnded };
  // A cup is forgotten about an hour after it is made, and a cold brew after two days.
  const isStale = progressOf(brew, now).position > HOUR_SECONDS + 4 * total;
  return isStale ? null : brew;
}

function parseObject(text: string | null): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text ?? "{}") as object) };
  } catch {
    return {};
  }
}

function isWithin(value: unknown, min: number, max: number): value is number {
  return typeof value === "number" && value >= min && value <= max;
}
