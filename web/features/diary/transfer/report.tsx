import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { IMPORT_COUNTS, type ImportCounts, type ImportReport } from "#server/domain/diary/files.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { Fact } from "#web/ui/editorial/fact.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import { styled } from "#web/ui/styled.tsx";
import { Sample } from "./sample.tsx";

const FIGURES = [...IMPORT_COUNTS, "unchanged", "skipped"] as const;
const MOST_LINES = 100;

const Figures = styled("dl", {
  base: {
    display: "flex",
    flexWrap: "wrap",
    columnGap: 8,
    rowGap: 4,
    "& dd": { textStyle: "title" },
  },
});

const Line = styled("li", {
  base: { paddingBlock: 2, borderTopWidth: "1px", overflowWrap: "anywhere" },
});

interface Props {
  report: ImportReport;
  isPreview: boolean;
}

export function Report({ report, isPreview }: Props): ReactNode {
  const { t } = useTranslation("transfer");
  const { number } = useMeasures();
  const { added, skipped, photosLeftOut, warnings } = report;
  const counts = { ...report, skipped: skipped.length };
  const noted = report.columns.flatMap(({ header, field, values }) =>
    field === null && values.length > 0 ? header : [],
  );
  const shown = FIGURES.filter((id) => id === "added" || counts[id] > 0);

  return (
    <>
      <Figures>
        {shown.map((id) => (
          <Fact key={id} label={t(`figures.${id}`)}>
            {number(counts[id])}
          </Fact>
        ))}
      </Figures>
      {!addsAnything(report) && <Notice>{t("nothingNew")}</Notice>}
      {report.updated + report.bagsUpdated > 0 && <Notice>{t("updates")}</Notice>}
      {isPreview && report.unchanged > 0 && report.columns.length > 0 && (
        <Notice>{t("rereadHint")}</Notice>
      )}
      {photosLeftOut > 0 && <Notice>{t("photosLeftOut", { count: photosLeftOut })}</Notice>}
      {isPreview && noted.length > 0 && (
        <Notice overflowWrap="anywhere">{t("noted", { headers: noted.join(" · ") })}</Notice>
      )}
      {isPreview && added > 0 && <Sample entries={report.sample} />}
      <Remarks
        title={t("skipped", { count: skipped.length })}
        count={skipped.length}
        lines={skipped
          .slice(0, MOST_LINES)
          .map(({ row, reason }) => t("atRow", { row, text: t(`reasons.${reason}`) }))}
      />
      <Remarks
        title={t("warned", { count: report.warningCount })}
        count={report.warningCount}
        lines={warnings.map(({ row, isBag, list, reason, field, value }) =>
          t(list ? `at.${list}` : isBag ? "atBag" : "atRow", {
            row,
            text: t(`warnings.${reason}`, { field, value }),
          }),
        )}
      />
    </>
  );
}

interface RemarksProps {
  title: string;
  /** The first few of `count`. */
  lines: readonly string[];
  count: number;
}

function Remarks({ title, lines, count }: RemarksProps): ReactNode {
  const { t } = useTranslation("transfer");
  if (count === 0) return null;
  return (
    <details open={count <= 3}>
      <styled.summary fontWeight="600">{title}</styled.summary>
      <styled.ul fontSize="sm" marginTop={2}>
        {lines.map((line, index) => (
          <Line key={index}>{line}</Line>
        ))}
        {count > lines.length && <Line>{t("more", { count: count - lines.length })}</Line>}
      </styled.ul>
    </details>
  );
}

/** Whether it adds records, or details to those that are there. */
export function addsAnything(counts: ImportCounts): boolean {
  return IMPORT_COUNTS.some((id) => counts[id] > 0);
}
