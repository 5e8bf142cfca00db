import { chakra } from "@chakra-ui/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "#web/ui/button.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { useSubscriberCount } from "./use-subscriber-count.ts";

interface Props {
  isBusy: boolean;
  onConfirm: () => Promise<void>;
  onClose: () => void;
}

export function ConfirmSend(props: Props): ReactNode {
  const { t } = useTranslation("mailings");
  const count = useSubscriberCount();
  return (
    <Confirm {...props} action="send">
      {count !== undefined && <chakra.p fontWeight="600">{t("subscribers", { count })}</chakra.p>}
    </Confirm>
  );
}

export function Confirm({
  action,
  isBusy,
  onConfirm,
  onClose,
  children,
}: Props & { action: "send" | "delete"; children?: ReactNode }): ReactNode {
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
