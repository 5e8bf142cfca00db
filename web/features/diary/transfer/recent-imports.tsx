import { type ReactNode, useId, useRef } from "react";
import { useTranslation } from "react-i18next";
import { IMPORT_COUNTS, type ImportUndo } from "#server/domain/diary/files.ts";
import { Caption } from "#web/features/diary/layout.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { Confirm } from "#web/ui/feedback/confirm.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { styled } from "#web/ui/styled.tsx";
import type { DoneJob, Silence } from "./jobs.ts";
import { addsAnything } from "./report.tsx";
import { useRecentImports } from "./use-recent-imports.ts";

const KEPT_LISTS = ["entries", "bags", "recipes", "gear"] as const;

const Row = styled("li", {
  base: {
    display: "flex",
    flexWrap: "wrap",
    alignItems: "center",
    gap: 3,
    paddingBlock: 3,
    borderTopWidth: "1px",
  },
});

export function RecentImports(): ReactNode {
  const { t } = useTranslation("transfer");
  const { jobs, undo, unanswered } = useRecentImports();
  const titleId = useId();
  const shown = jobs.filter(({ counts }) => addsAnything(counts));
  if (shown.length === 0) return null;
  return (
    <styled.div marginTop={4}>
      <styled.h4 id={titleId} textStyle="heading" marginBottom={3}>
        {t("recent.title")}
      </styled.h4>
      <ul aria-labelledby={titleId}>
        {shown.map((job) => (
          <RecentImport
            key={job.id}
            job={job}
            silence={unanswered?.id === job.id ? unanswered.silence : undefined}
            onUndo={() => undo(job.id)}
          />
        ))}
      </ul>
    </styled.div>
  );
}

interface Props {
  job: DoneJob;
  silence: Silence | undefined;
  onUndo: () => void;
}

function RecentImport({ job, silence, onUndo }: Props): ReactNode {
  const { t } = useTranslation("transfer");
  const { moment } = useMeasures();
  const summary = useRef<HTMLDivElement>(null);
  const { counts, undo } = job;
  return (
    <Row>
      <styled.div ref={summary} tabIndex={-1} flex="1" minWidth={0} outline="none">
        <styled.p fontWeight="600">{moment(job.createdAt)}</styled.p>
        <Counts counts={IMPORT_COUNTS.map((id) => [t(`figures.${id}`), counts[id]])} />
        <div role="status">{undo && <Outcome undo={undo} />}</div>
      </styled.div>
      {!undo && (
        <Confirm
          question={`${t("recent.question")} ${counts.recipesAdded > 0 ? t("recent.sharedToo") : ""}`}
          yes={t("recent.yes")}
          no={t("recent.no")}
          onConfirm={() => {
            // The button is about to go.
            summary.current?.focus();
            onUndo();
          }}
        >
          <span aria-hidden>{t("recent.undo")}</span>
          <styled.span srOnly>{t("recent.undoOf", { date: moment(job.createdAt) })}</styled.span>
        </Confirm>
      )}
      {silence && (
        <Notice role="alert" tone="bad" width="full">
          {t(silence === "UNREACHABLE" ? "recent.UNREACHABLE" : "failures.UNAUTHENTICATED")}
        </Notice>
      )}
    </Row>
  );
}

function Outcome({ undo }: { undo: ImportUndo }): ReactNode {
  const { t } = useTranslation("transfer");
  if (undo.stage === "UNDOING") return <styled.p marginTop={2}>{t("recent.undoing")}</styled.p>;
  const isWhole = KEPT_LISTS.every((list) => undo.kept[list] === 0);
  return (
    <>
      <styled.p marginTop={2}>{t(isWhole ? "recent.undone" : "recent.kept")}</styled.p>
      <Counts counts={KEPT_LISTS.map((list) => [t(`recent.keptLists.${list}`), undo.kept[list]])} />
    </>
  );
}

/** Those above zero, in one line. */
function Counts({ counts }: { counts: [label: string, amount: number][] }): ReactNode {
  const { t } = useTranslation("transfer");
  const parts = counts
    .filter(([, amount]) => amount > 0)
    .map(([label, amount]) => t("recent.count", { label, amount }));
  return parts.length > 0 && <Caption>{parts.join(" · ")}</Caption>;
}
