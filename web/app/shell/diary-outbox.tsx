import { lazy, type ReactNode } from "react";
import { DIARY_OUTBOX, privateKey } from "#web/lib/storage/storage.ts";
import { useStored } from "#web/lib/storage/use-stored.ts";
import { WithStrings } from "#web/lib/i18n/with-strings.tsx";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";

const OutboxSync = lazy(async () => ({
  default: (await import("#web/features/diary/outbox/outbox-sync.tsx")).OutboxSync,
}));

/** Brings in the diary's outbox sync for as long as the member has entries waiting for a network. */
export function DiaryOutbox({ memberId }: { memberId: string }): ReactNode {
  const [outbox] = useStored(privateKey(memberId, DIARY_OUTBOX));
  return (
    outbox !== null && (
      <OnDemand>
        <WithStrings namespace="diary">
          <OutboxSync key={memberId} memberId={memberId} />
        </WithStrings>
      </OnDemand>
    )
  );
}
