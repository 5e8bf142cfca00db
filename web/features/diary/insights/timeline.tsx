import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useMeasures } from "#web/features/diary/measures.ts";
import { Spread } from "#web/ui/editorial/elements.ts";
import { styled } from "#web/ui/styled.tsx";
import { Bars, Chart, Line } from "./chart.tsx";
import type { TimelineFragment } from "./insights.generated.ts";

const FORMATS = {
  DAY: { month: "short", day: "numeric" },
  WEEK: { month: "short", day: "numeric" },
  MONTH: { year: "numeric", month: "short" },
  YEAR: { year: "numeric" },
} as const;

const Table = styled("table", {
  base: {
    width: "full",
    maxWidth: "measure",
    fontSize: "sm",
    "& :is(th, td)": { paddingBlock: 1.5, borderBottomWidth: "1px", textAlign: "end" },
    "& tr > :first-of-type:is(th)": { textAlign: "start" },
    "& thead th": { fontWeight: "600" },
  },
});

/** Brews and ratings over time: drawn, and as a table. */
export function Timeline({ unit, periods }: TimelineFragment): ReactNode {
  const { t } = useTranslation("diary");
  const { day, number } = useMeasures();
  const labels = periods.map(({ start }) => day(start, FORMATS[unit]));
  const counts = periods.map(({ count }) => count);
  const ratings = periods.map(({ averageRating }) => averageRating);
  // An even top puts the middle rule on a whole number.
  const top = 2 * Math.ceil(Math.max(1, ...counts) / 2);

  return (
    <>
      <Spread>
        <Chart title={t(`insights.timeline.brews.${unit}`)} labels={labels} range={[0, top]}>
          <Bars values={counts} range={[0, top]} />
        </Chart>
        <Chart title={t("insights.averageRating")} labels={labels} range={[1, 5]}>
          <Line values={ratings} range={[1, 5]} />
        </Chart>
      </Spread>
      <details>
        <styled.summary width="fit-content" paddingBlock={1} fontSize="sm" fontWeight="600">
          {t("insights.timeline.table")}
        </styled.summary>
        <Table>
          <thead>
            <tr>
              <th scope="col">{t(`insights.timeline.period.${unit}`)}</th>
              <th scope="col">{t("insights.cups")}</th>
              <th scope="col">{t("insights.averageRating")}</th>
            </tr>
          </thead>
          <tbody>
            {periods.map(({ start, count, averageRating }, index) => (
              <tr key={start}>
                <th scope="row">{labels[index]}</th>
                <td>{number(count)}</td>
                <td>{averageRating === null ? "–" : number(averageRating)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      </details>
    </>
  );
}
