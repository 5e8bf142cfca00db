/** Making a cup again: into the diary, or through the timer. */
import { useNavigate } from "react-router-dom";
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { fieldNames } from "#server/domain/field-table.ts";
import { localize } from "#server/domain/locales.ts";
import { isBuiltInId } from "#server/domain/school/built-in-recipes.ts";
import type { Diary } from "#web/lib/diary/diary.ts";
import type { Entry, ValuesOf } from "#web/lib/diary/records.ts";
import { setupStore, sharedTimerId, timerPath } from "#web/lib/diary/setup.ts";
import { sharedRecipeName } from "#web/lib/diary/shared-recipe.ts";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import type { Advice } from "./propose.ts";

const KEPT = fieldNames(ENTRY_FIELDS, { inRecipe: true });

export type Repeat = Pick<ValuesOf["ENTRY"], (typeof KEPT)[number]>;

/** How the cup was made, and nothing of how it turned out. */
export function repeatOf(entry: Repeat): Repeat {
  return Object.fromEntries(KEPT.map((name) => [name, entry[name]])) as Repeat;
}

export function repeatAdvised({ from, brew, reason }: Advice, diary: Diary): Repeat {
  const bag = reason === "LIKE_ANOTHER_BAG" && diary.find("BAG", brew.bagId);
  return untimed(repeatOf({ ...from, ...brew, ...(bag && { title: bag.name, coffeeType: null }) }));
}

/** A shot's time is a result, so a repeat has none until it is measured. */
export function untimed(repeat: Repeat): Repeat {
  return repeat.methodId === "espresso" ? { ...repeat, seconds: null } : repeat;
}

/** The recipe that it followed, the member's copy of that, or else its method's standard one. */
export function recipeIdFor(
  { recipeId, methodId }: Pick<Entry, "recipeId" | "methodId">,
  diary: Diary,
): string | undefined {
  const copy = diary.recipes.find(
    ({ originalId }) => originalId !== null && originalId === recipeId,
  );
  return (
    [recipeId, copy?.id, methodId].find((id) => isBuiltInId(id) || diary.find("RECIPE", id)) ??
    undefined
  );
}

/** Gives what opens the timer, set up for a repeat, unless there is no recipe for it. */
export function useTimerFor(): (repeat: Repeat, advice?: Advice) => (() => void) | undefined {
  const diary = useDiary();
  const memberId = useAuth().member?.id ?? "";
  const navigate = useNavigate();
  const locale = useLocale();

  return (repeat, advice) => {
    const knownId = recipeIdFor(repeat, diary);
    if (!knownId) return undefined;
    // Only the server knows whether a recipe that the diary lacks is a shared one.
    const lackedId = isBuiltInId(knownId) && knownId !== repeat.recipeId ? repeat.recipeId : null;

    function open(timerId: string): void {
      const store = setupStore(memberId, timerId);
      const isShot = repeat.methodId === "espresso";
      store.write({
        doseGrams: repeat.doseGrams,
        waterGrams: (isShot ? repeat.yieldGrams : null) ?? repeat.waterGrams,
        celsius: repeat.celsius,
        // An entry's time may have been typed, and need not cover all of the recipe's steps.
        seconds: advice?.adjustment?.startsWith("steep-")
          ? repeat.seconds
          : (store.read()?.seconds ?? null),
        bagId: repeat.bagId ?? "",
        grinderId: repeat.grinderId ?? "",
        brewerId: repeat.brewerId ?? "",
        grinderSetting: repeat.grinderSetting ?? "",
      });
      void navigate(localize(timerPath(timerId), locale));
    }

    return () =>
      void sharedRecipeName(lackedId).then((name) =>
        open(lackedId && name ? sharedTimerId(lackedId) : knownId),
      );
  };
}
