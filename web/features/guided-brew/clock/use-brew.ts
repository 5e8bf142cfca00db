import { startTransition, useEffect, useEffectEvent, useState } from "react";
import type { Recipe } from "#server/domain/diary/recipe.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useStore } from "#web/lib/storage/use-store.ts";
import type { Brew, Clock } from "./brew.ts";
import { brewStore, currentBrew, type StoredBrew } from "./stored-brew.ts";

const TICK_MILLISECONDS = 200;

export interface BrewState {
  readonly brew: Brew | null;
  readonly now: number;
  /** Stores what `next` makes of this moment: the brew with its clock changed, a new one, or none. */
  readonly update: (next: (now: number) => (Clock & Partial<StoredBrew & Brew>) | null) => void;
}

export function useBrewStore(
  recipeId: string,
): [StoredBrew | null, (brew: StoredBrew | null) => void] {
  return useStore(brewStore(useAuth().member?.id ?? "", recipeId));
}

/** A recipe's stored brew, with a clock that ticks for as long as there is one. */
export function useBrew(recipeId: string, builtIn: Recipe | undefined): BrewState {
  const [stored, store] = useBrewStore(recipeId);
  const [now, setNow] = useState(Date.now);
  const brew = currentBrew(stored, builtIn, now);
  const hasBrew = brew !== null;

  useEffect(() => {
    const tick = (): void => setNow(Date.now());
    // After a tap this would render everything a second time before the paint.
    startTransition(tick);
    const ticking = hasBrew ? setInterval(tick, TICK_MILLISECONDS) : undefined;
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(ticking);
      document.removeEventListener("visibilitychange", tick);
    };
    // `now` stands still while there is no brew, and another view may then store one.
  }, [hasBrew, stored]);

  // While one is stored, every page loads the timer's code.
  const removeIfOver = useEffectEvent(() => {
    if (stored && !currentBrew(stored, builtIn, Date.now())) store(null);
  });
  useEffect(() => removeIfOver(), [stored, hasBrew]);

  return {
    brew,
    now,
    update(next) {
      const moment = Date.now();
      const changed = next(moment);
      setNow(moment);
      store(changed && ({ ...changed, recipe: undefined } as StoredBrew));
    },
  };
}
