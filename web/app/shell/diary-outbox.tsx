import { lazy, type ReactNode } from "react";
import { DIARY_OUTBOX, privateKey } from "#web/lib/storage/private-keys.ts";
import { textStore } from "#web/lib/storage/store.ts";
import { useStore } from "#web/lib/storage/use-store.ts";
import { WithStrings } from "#web/lib/i18n/with-strings.tsx";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";

const OutboxSync = lazy(async () => ({
  default: (await import("#web/features/diary/outbox/outbox-sync.tsx")).OutboxSync,
}));

/** Loads the code that sends the diary's outbox, for as long as anything is in it. */
export function DiaryOutbox({ memberId }: { memberId: string }): ReactNode {
  const [outbox] = useStore(textStore(privateKey(memberId, DIARY_OUTBOX)));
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
