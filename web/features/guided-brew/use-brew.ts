import { useEffect, useState } from "react";
import type { BrewMethod } from "#server/domain/school/recipes.ts";
import { useStore } from "#web/lib/storage/use-store.ts";
import type { Brew } from "./brew.ts";
import { brewStore, currentBrew } from "./stored-brew.ts";

const TICK_MILLISECONDS = 200;

export interface BrewState {
  readonly brew: Brew | null;
  readonly now: number;
  /** Stores the brew that `next` makes of this moment. */
  readonly update: (next: (now: number) => Brew | null) => void;
}

/** A method's stored brew, with a clock that ticks for as long as there is one. */
export function useBrew(method: BrewMethod): BrewState {
  const [stored, store] = useStore(brewStore(method));
  const [now, setNow] = useState(Date.now);
  const brew = currentBrew(stored, now);
  const hasBrew = brew !== null;

  useEffect(() => {
    const tick = (): void => setNow(Date.now());
    tick();
    const ticking = hasBrew ? setInterval(tick, TICK_MILLISECONDS) : undefined;
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(ticking);
      document.removeEventListener("visibilitychange", tick);
    };
    // `now` stands still while there is no brew, and another view may then store one.
  }, [hasBrew, stored]);

  // While one is stored, every page loads the timer's code.
  useEffect(() => {
    if (stored && !currentBrew(stored, Date.now())) brewStore(method).write(null);
  }, [method, stored, hasBrew]);

  function update(next: (now: number) => Brew | null): void {
    const moment = Date.now();
    setNow(moment);
    store(next(moment));
  }

  return { brew, now, update };
}
