import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import { useSendDraft } from "#web/features/diary/drafts/use-send-draft.ts";
import { useDiaryToasts } from "#web/features/diary/use-diary-toasts.ts";
import { WithApollo } from "#web/lib/api/apollo.tsx";
import { useAuth } from "#web/lib/session/auth.tsx";
import { keepTrying } from "#web/lib/api/network.ts";
import { deliver } from "./deliver.ts";
import { useOutbox } from "./use-outbox.ts";

/** Sends a member's waiting entries, from whatever page is open. It shows nothing but toasts. */
export function OutboxSync({ memberId }: { memberId: string }): ReactNode {
  return (
    <WithApollo>
      <Sync memberId={memberId} />
    </WithApollo>
  );
}

function Sync({ memberId }: { memberId: string }): ReactNode {
  const { t } = useTranslation("diary");
  const { refresh } = useAuth();
  const outbox = useOutbox();
  const toasts = useDiaryToasts();
  const sendDraft = useSendDraft({ inBackground: true });

  /** Whether the outbox is empty afterwards. */
  const deliverAll = useEffectEvent(async (): Promise<boolean> => {
    for (const { draft } of outbox.current()) {
      const delivery = await deliver(draft.key, { memberId, outbox, sendDraft });
      const title = draft.fields.title.trim();
      if (delivery === "saved") {
        outbox.remove(draft.key);
        toasts.succeeded(t("outbox.saved", { title }));
      } else if (delivery === "refused") {
        outbox.reopen(draft.key, "refused");
        toasts.failed(t("outbox.refused", { title }));
      } else if (delivery === "logged out") {
        refresh();
        break;
      }
    }
    return outbox.current().length === 0;
  });

  useEffect(() => {
    const mounted = new AbortController();
    void keepTrying(() => inOneTab(() => deliverAll()), mounted.signal);
    return () => mounted.abort();
  }, []);

  return null;
}

/** Two tabs would upload each photo twice. Without HTTPS there are no locks to prevent it. */
async function inOneTab(work: () => Promise<boolean>): Promise<boolean> {
  if (!("locks" in navigator)) return work();
  const options = { ifAvailable: true };
  return navigator.locks.request("beanbelt.outbox", options, (lock) => lock !== null && work());
}
