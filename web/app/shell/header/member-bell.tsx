import { lazy, type ReactNode } from "react";
import { useAuth } from "#web/lib/session/auth.tsx";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";
import { Box } from "#web/ui/styled.tsx";

const Bell = lazy(async () => ({
  default: (await import("#web/features/notifications/bell.tsx")).Bell,
}));

/** Only members load the bell. */
export function MemberBell(): ReactNode {
  const { member } = useAuth();
  return (
    member && (
      <OnDemand fallback={<Box width={10} flexShrink={0} />}>
        <Bell key={member.id} memberId={member.id} />
      </OnDemand>
    )
  );
}
