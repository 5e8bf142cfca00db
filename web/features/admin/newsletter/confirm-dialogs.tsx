import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useDelete, useWrite } from "#web/lib/api/use-write.ts";
import { paths } from "#web/lib/paths.ts";
import { useGoOn } from "#web/lib/navigation/use-go-on.ts";
import { ConfirmDialog } from "#web/ui/feedback/confirm-dialog.tsx";
import {
  DeleteIssueDocument,
  type IssueFragment,
  SendIssueDocument,
} from "./newsletter.generated.ts";
import { SubscriberCount } from "./subscriber-count.tsx";

interface SendProps {
  issue: IssueFragment;
  onStale: () => void;
  onClose: () => void;
}

export function ConfirmSend({ issue: { id, revision }, onStale, onClose }: SendProps): ReactNode {
  const { t } = useTranslation("mailings");
  const [send, isBusy] = useWrite(SendIssueDocument, {
    refusals: { CONFLICT: t("send.changed"), NOT_FOUND: t("closed") },
  });

  async function confirm(): Promise<void> {
    const outcome = await send({ id, expectedRevision: revision });
    toastOutcome(outcome);
    if (outcome.ok || !outcome.refusal) return;
    onClose();
    onStale();
  }

  return (
    <ConfirmDialog
      title={t("send.title")}
      yes={t("send.confirm")}
      isBusy={isBusy}
      onConfirm={confirm}
      onClose={onClose}
    >
      <SubscriberCount fontWeight="600" />
      <p>{t("send.warning")}</p>
    </ConfirmDialog>
  );
}

interface DeleteProps {
  id: string;
  onDeleted: () => void;
  onClose: () => void;
}

export function ConfirmDelete({ id, onDeleted, onClose }: DeleteProps): ReactNode {
  const { t } = useTranslation("mailings");
  const goOn = useGoOn();
  const [remove, isBusy] = useDelete(DeleteIssueDocument, "NewsletterIssue", {
    refusals: { FORBIDDEN: t("closed") },
  });

  async function confirm(): Promise<void> {
    if (!toastOutcome(await remove(id))) return;
    onDeleted();
    await goOn(paths.adminSection("newsletter"), { replace: true });
  }

  return (
    <ConfirmDialog
      title={t("delete.title")}
      yes={t("delete.confirm")}
      isBusy={isBusy}
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>{t("delete.warning")}</p>
    </ConfirmDialog>
  );
}
