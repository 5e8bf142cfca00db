import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router-dom";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useDelete, useWrite } from "#web/lib/api/use-write.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { localize, paths } from "#web/lib/paths.ts";
import { Button } from "#web/ui/button.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { DeleteIssueDocument, SendIssueDocument } from "./newsletter.generated.ts";
import { SubscriberCount } from "./subscriber-count.tsx";

interface Props {
  id: string;
  onClose: () => void;
}

export function ConfirmSend({ id, onClose }: Props): ReactNode {
  const [send, isBusy] = useWrite(SendIssueDocument);
  return (
    <ConfirmDialog
      action="send"
      isBusy={isBusy}
      onConfirm={() => send({ id }).then(toastOutcome)}
      onClose={onClose}
    >
      <SubscriberCount fontWeight="600" />
    </ConfirmDialog>
  );
}

export function ConfirmDelete({ id, onClose }: Props): ReactNode {
  const navigate = useNavigate();
  const listPath = localize(paths.adminSection("newsletter"), useLocale());
  const [remove, isBusy] = useDelete(DeleteIssueDocument, "NewsletterIssue");

  async function confirm(): Promise<void> {
    if (toastOutcome(await remove(id))) await navigate(listPath, { replace: true });
  }

  return <ConfirmDialog action="delete" isBusy={isBusy} onConfirm={confirm} onClose={onClose} />;
}

interface DialogProps {
  action: "send" | "delete";
  isBusy: boolean;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

function ConfirmDialog({ action, isBusy, onConfirm, onClose, children }: DialogProps): ReactNode {
  const { t } = useTranslation(["mailings", "common"]);
  return (
    <Dialog title={t(`${action}.title`)} onClose={onClose}>
      {children}
      <p>{t(`${action}.warning`)}</p>
      <Cluster justifyContent="end" marginTop={6}>
        <Button variant="outline" onClick={onClose}>
          {t("common:actions.cancel")}
        </Button>
        <Button disabled={isBusy} onClick={() => void onConfirm()}>
          {t(`${action}.confirm`)}
        </Button>
      </Cluster>
    </Dialog>
  );
}
