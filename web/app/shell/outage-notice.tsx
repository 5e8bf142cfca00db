import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useOutage } from "#web/lib/api/outage.ts";
import { Notice } from "#web/ui/feedback/notice.ts";

export function OutageNotice(): ReactNode {
  const { t } = useTranslation();
  const outage = useOutage();
  return (
    outage && (
      <Notice role="alert" tone="bad" borderRadius={0} textAlign="center">
        {t(`errors.${outage}`)}
      </Notice>
    )
  );
}
