import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import { useConnection } from "#web/lib/api/network.ts";
import { Notice } from "./notice.ts";

/** Says why a list is missing. If the network is to blame, it tries again when that is back. */
export function ListFailure({ retry }: { retry: () => void }): ReactNode {
  const { t } = useTranslation();
  const connection = useConnection();
  const onBack = useEffectEvent(retry);
  useEffect(() => {
    if (connection === "back") onBack();
  }, [connection]);

  return connection === "offline" ? (
    <Notice role="status">{t("offline.list")}</Notice>
  ) : (
    <Notice role="alert" tone="bad">
      {t("errors.listFailed")}
    </Notice>
  );
}
