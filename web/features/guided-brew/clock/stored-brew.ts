import { tidied } from "#server/domain/diary/fields.ts";
import { checkRecipe, type Recipe, RECIPE_FIELDS } from "#server/domain/diary/recipe.ts";
import { isObject, type JsonObject } from "#server/domain/json.ts";
import { isBuiltInId } from "#server/domain/school/built-in-recipes.ts";
import { adjusted, type Adjustments, adjustmentsIn, AS_WRITTEN } from "#web/lib/diary/setup.ts";
import { BUILT_IN_BREW_KEY, ownBrewKey } from "#web/lib/storage/brew-keys.ts";
import { objectStore, type Store } from "#web/lib/storage/store.ts";
import { type Brew, clockFrom, progressOf } from "./brew.ts";
import { timedSeconds } from "./schedule.ts";

const HOUR_SECONDS = 3600;
const LONGEST_WAIT_SECONDS = 48 * HOUR_SECONDS;

export interface StoredBrew extends Omit<Brew, "recipe"> {
  readonly adjustments: Adjustments;
  /** A member's recipe, as it was at the start. A built-in one follows the page's language. */
  readonly own: Recipe | null;
}

/** A store for each recipe, so that the morning's pour-over does not end the night's cold brew. */
export function brewStore(memberId: string, recipeId: string): Store<StoredBrew | null> {
  return objectStore<StoredBrew>({
    key: (isBuiltInId(recipeId) ? BUILT_IN_BREW_KEY : ownBrewKey(memberId)) + recipeId,
    version: 2,
    migrations: { 1: fromVersion1 },
    defaults: { ...clockFrom(0), adjustments: AS_WRITTEN, own: null },
    revive: (stored) => ({
      ...stored,
      adjustments: adjustmentsIn(stored.adjustments),
      language: typeof stored.language === "string" ? stored.language : undefined,
      own:
        isObject(stored.own) && checkRecipe(stored.own).length === 0
          ? tidied(RECIPE_FIELDS, stored.own)
          : null,
    }),
  });
}

/** It had only a dose, and gave the cold brew's last step 300 seconds although that waits for a tap. */
function fromVersion1({ method, dose, isEnded, skippedMs, ...clock }: JsonObject): JsonObject {
  const unused = isEnded && method === "cold-brew" ? 300_000 : 0;
  return {
    ...clock,
    skippedMs: Number(skippedMs ?? 0) - unused,
    ended: isEnded ? RECIPE_FIELDS.steps.maxCount : 0,
    adjustments: { doseGrams: dose },
  };
}

/** The stored brew with its recipe, unless its times are impossible or it ended long ago. */
export function currentBrew(
  stored: StoredBrew | null,
  builtIn: Recipe | undefined,
  now: number,
): (Brew & StoredBrew) | null {
  const written = builtIn ?? stored?.own;
  if (!stored || !written) return null;
  const brew = { ...stored, recipe: adjusted(written, stored.adjustments) };
  const { startedAt, pausedAt, skippedMs } = brew;
  const total = timedSeconds(brew.recipe);
  // The margin allows for a clock that was corrected meanwhile.
  const latest = now + HOUR_SECONDS * 1000;
  const isPossible =
    isWithin(startedAt, 0, latest) &&
    (pausedAt === null || isWithin(pausedAt, 0, latest)) &&
    isWithin(skippedMs, startedAt - latest, total * 1000);
  if (!isPossible) return null;

  // A cup is forgotten about an hour after it is made, and a cold brew after two days.
  const { step, position } = progressOf(brew, now);
  const patience = step?.seconds === null ? LONGEST_WAIT_SECONDS + total : HOUR_SECONDS + 4 * total;
  return position <= patience ? brew : null;
}

function isWithin(value: unknown, min: number, max: number): boolean {
  return typeof value === "number" && value >= min && value <= max;
}
