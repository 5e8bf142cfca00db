import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "#web/ui/button.ts";
import { Cluster } from "#web/ui/layout.ts";
import { Dialog } from "./dialog.tsx";

interface Props {
  title: string;
  /** The label of the button that goes ahead. */
  yes: string;
  isBusy?: boolean;
  onConfirm: () => unknown;
  onClose: () => void;
  /** What will happen. */
  children: ReactNode;
}

/** Like `Confirm`, where there is no room to ask in place. */
export function ConfirmDialog(props: Props): ReactNode {
  const { title, yes, isBusy, onConfirm, onClose, children } = props;
  const { t } = useTranslation();
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Cluster justifyContent="end" marginTop={6}>
        <Button variant="outline" onClick={onClose}>
          {t("actions.cancel")}
        </Button>
        <Button disabled={isBusy} onClick={onConfirm}>
          {yes}
        </Button>
      </Cluster>
    </Dialog>
  );
}
