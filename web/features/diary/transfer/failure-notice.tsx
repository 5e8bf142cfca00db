import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { IMPORT_LIMITS, MEGABYTE } from "#server/domain/diary/files.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import type { Failure } from "./send-file.ts";

export function FailureNotice({ failure }: { failure: Failure }): ReactNode {
  const { t } = useTranslation("transfer");
  const { number } = useMeasures();
  const { row, limitBytes, limitRows = IMPORT_LIMITS.rows } = failure;
  return (
    <Notice role="alert" tone="bad">
      <p>{t(`failures.${failure.code}`, { rows: number(limitRows) })}</p>
      {row !== undefined && <p>{t("failedRow", { row })}</p>}
      {limitBytes !== undefined && (
        <p>{t("failedLimit", { limit: number(Math.floor(limitBytes / MEGABYTE)) })}</p>
      )}
    </Notice>
  );
}
