import { chakra } from "@chakra-ui/react";
import { CloudUpload } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { useTranslation } from "react-i18next";
import { Caption } from "#web/features/diary/layout.ts";
import { Button } from "#web/ui/button.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { useOutbox } from "./use-outbox.ts";

interface Props {
  /** The entry is a draft again, with this key. */
  onReopen: (key: string) => void;
  /** An entry has left the outbox, perhaps for the diary. */
  onLeft: () => void;
}

export function WaitingEntries({ onReopen, onLeft }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const outbox = useOutbox();
  const count = outbox.all.length;

  const shown = useRef(count);
  const noteLeaving = useEffectEvent(onLeft);
  useEffect(() => {
    if (count < shown.current) noteLeaving();
    shown.current = count;
  }, [count]);

  // By the time that the sync is needed, there is no network to fetch it over.
  useEffect(() => void import("./outbox-sync.tsx").catch(() => undefined), []);

  function reopen(key: string): void {
    outbox.reopen(key, "to edit");
    onReopen(key);
  }

  return outbox.all.map(({ draft: { key, fields }, photoKeys }) => (
    <Notice key={key} role="status" display="flex" alignItems="center" gap={3}>
      <CloudUpload />
      <chakra.div flex="1" minWidth={0} overflowWrap="anywhere">
        <chakra.p fontWeight="700">{fields.title}</chakra.p>
        <Caption>{t(photoKeys.length > 0 ? "outbox.waitingWithPhotos" : "outbox.waiting")}</Caption>
      </chakra.div>
      <Button variant="outline" size="sm" flexShrink={0} onClick={() => reopen(key)}>
        {t("edit")}
      </Button>
    </Notice>
  ));
}
