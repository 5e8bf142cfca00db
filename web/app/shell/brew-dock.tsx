import { lazy, type ReactNode, useSyncExternalStore } from "react";
import { WithStrings } from "#web/lib/i18n/with-strings.tsx";
import { BREW_KEY } from "#web/lib/storage/shared-keys.ts";
import { browserStorage, subscribe } from "#web/lib/storage/web-storage.ts";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";

const RunningBrews = lazy(async () => ({
  default: (await import("#web/features/guided-brew/running-brews.tsx")).RunningBrews,
}));

function hasBrew(): boolean {
  return browserStorage.keys().some((key) => key.startsWith(BREW_KEY));
}

/** Loads the timer's bars, for as long as a brew is stored. */
export function BrewDock(): ReactNode {
  return (
    useSyncExternalStore(subscribe, hasBrew, () => false) && (
      <OnDemand>
        <WithStrings namespace="brew">
          <RunningBrews />
        </WithStrings>
      </OnDemand>
    )
  );
}
