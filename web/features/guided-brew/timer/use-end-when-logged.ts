import { useEffect, useEffectEvent } from "react";
import type { Progress } from "#web/features/guided-brew/clock/brew.ts";
import { loggedEntry } from "#web/lib/diary/logged-entry.ts";
import { sharedIdIn } from "#web/lib/diary/setup.ts";

/** Ends a finished brew once it is in the diary, so that it does not ask to be logged again. */
export function useEndWhenLogged(timerId: string, progress: Progress, end: () => void): void {
  const onLogged = useEffectEvent(() => {
    if (!progress.step && loggedEntry.get()?.recipeId === (sharedIdIn(timerId) ?? timerId)) end();
  });
  useEffect(() => loggedEntry.subscribe(() => onLogged()), []);
}
