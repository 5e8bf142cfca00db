import { lazy, type ReactNode, useDeferredValue, useEffect } from "react";
import { WithStrings } from "#web/lib/i18n/with-strings.tsx";
import type { Widget } from "#web/lib/page.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";
import { Box } from "#web/ui/styled.tsx";
import { forgetRoom, TODAY_HEIGHT_PROPERTY } from "./today/room.ts";

const TodayBand = lazy(async () => ({
  default: (await import("./today/today-band.tsx")).TodayBand,
}));

export const widget: Widget = { Component: TodayWidget };

/** A visitor fetches none of it. */
function TodayWidget(): ReactNode {
  const { member, loading } = useAuth();
  const isVisitor = !member && !loading;
  useEffect(() => {
    if (isVisitor) forgetRoom();
  }, [isVisitor]);
  // React holds back for 300 ms what replaces a fallback, but not what a deferred render brings.
  const memberId = useDeferredValue(member?.id, "");
  return (
    <Box minHeight={`var(${TODAY_HEIGHT_PROPERTY})`} bg="sunken" _print={{ display: "none" }}>
      <OnDemand>
        {memberId && (
          <WithStrings namespace="diary">
            <TodayBand key={memberId} memberId={memberId} />
          </WithStrings>
        )}
      </OnDemand>
    </Box>
  );
}
