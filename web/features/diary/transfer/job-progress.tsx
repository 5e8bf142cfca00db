import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Caption } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { ProgressBar } from "#web/ui/feedback/progress-bar.ts";
import { Column } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import type { RunningJob, Silence } from "./jobs.ts";

export function JobProgress({ job, silence }: { job: RunningJob; silence?: Silence }): ReactNode {
  const { t } = useTranslation("transfer");
  const { number } = useMeasures();
  const { stage, done, total } = job;
  const text = t(`job.${stage}`, { done: number(done), total: number(total) });
  return (
    <Column gap={2}>
      <ProgressBar aria-label={text} value={total > 0 ? done / total : undefined} />
      <styled.p fontVariantNumeric="tabular-nums">{text}</styled.p>
      <Caption>{t("job.mayLeave")}</Caption>
      {silence && (
        <Notice role="alert" tone="bad">
          {t(`job.${silence}`)}
        </Notice>
      )}
    </Column>
  );
}
