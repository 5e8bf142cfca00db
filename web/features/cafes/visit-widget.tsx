import { lazy, type ReactNode, useEffect } from "react";
import { loggedEntry } from "#web/lib/diary/logged-entry.ts";
import { WithStrings } from "#web/lib/i18n/with-strings.tsx";
import type { Widget } from "#web/lib/page.ts";
import { useSharedState } from "#web/lib/shared-state.ts";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";

const VisitCard = lazy(async () => ({
  default: (await import("./answers/visit-card.tsx")).VisitCard,
}));

export const widget: Widget = { Component: VisitWidget };

const forget = (): void => loggedEntry.set(null);

/** Nothing of it is fetched until a visit has been logged. */
function VisitWidget(): ReactNode {
  const shopId = useSharedState(loggedEntry)?.shopId;
  useEffect(() => forget, []);
  if (!shopId) return null;
  return (
    <OnDemand key={shopId} onFail={forget}>
      <WithStrings namespace="cafes">
        <VisitCard shopId={shopId} onClose={forget} />
      </WithStrings>
    </OnDemand>
  );
}
