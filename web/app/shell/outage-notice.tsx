import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { outage } from "#web/lib/api/outage.ts";
import { useSharedState } from "#web/lib/shared-state.ts";
import { Notice } from "#web/ui/feedback/notice.ts";

export function OutageNotice(): ReactNode {
  const { t } = useTranslation();
  const kind = useSharedState(outage);
  return (
    kind && (
      <Notice role="alert" tone="bad" borderRadius={0} textAlign="center">
        {t(`errors.${kind}`)}
      </Notice>
    )
  );
}
