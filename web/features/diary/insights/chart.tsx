/** Small charts. They are placed in percentages, so text and strokes keep their size at any width. */
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Range } from "#server/domain/school/recipes.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { Box, styled } from "#web/ui/styled.tsx";

const BAR_SHARE = 0.66;
/** Keeps a young diary's few bars from turning into slabs. */
const WIDEST_BAR_PERCENT = 10;

function xOf(index: number, count: number): number {
  return ((index + 0.5) / count) * 100;
}

function yOf(value: number, [min, max]: Range): number {
  return ((max - value) / (max - min)) * 100;
}

interface Props {
  title: string;
  /** One for each value. The first and the last are shown. */
  labels: readonly string[];
  range: Range;
  children: ReactNode;
}

export function Chart({ title, labels, range, children }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const { number } = useMeasures();
  const [min, max] = range;
  const [from, to] = [labels[0], labels.at(-1)];
  return (
    <figure>
      <styled.figcaption textStyle="eyebrow" color="muted" marginBottom={5}>
        {title}
      </styled.figcaption>
      <Box paddingLeft={8} fontSize="xs" color="muted">
        <styled.svg
          role="img"
          aria-label={t("insights.timeline.chart", { title, from, to })}
          width="full"
          height="10rem"
          overflow="visible"
        >
          {[min, (min + max) / 2, max].map((value) => {
            const y = `${yOf(value, range)}%`;
            return (
              <g key={value}>
                <styled.line x2="100%" y1={y} y2={y} stroke="line" />
                <text x={-8} y={y} dy=".35em" textAnchor="end" fill="currentColor">
                  {number(value)}
                </text>
              </g>
            );
          })}
          {children}
        </styled.svg>
        <Box
          aria-hidden
          display="flex"
          justifyContent={labels.length > 1 ? "space-between" : "center"}
          marginTop={2}
        >
          <span>{from}</span>
          {labels.length > 1 && <span>{to}</span>}
        </Box>
      </Box>
    </figure>
  );
}

export function Bars({ values, range }: { values: readonly number[]; range: Range }): ReactNode {
  const width = Math.min(WIDEST_BAR_PERCENT, (100 / values.length) * BAR_SHARE);
  return (
    <styled.g fill="accent">
      {values.map((value, index) => (
        <rect
          key={index}
          x={`${xOf(index, values.length) - width / 2}%`}
          y={`${yOf(value, range)}%`}
          width={`${width}%`}
          height={`${100 - yOf(value, range)}%`}
          rx={2}
        />
      ))}
    </styled.g>
  );
}

/** It passes over the periods that have no value. */
export function Line({
  values,
  range,
}: {
  values: readonly (number | null)[];
  range: Range;
}): ReactNode {
  const points = values.flatMap((value, index) =>
    value === null ? [] : { x: `${xOf(index, values.length)}%`, y: `${yOf(value, range)}%` },
  );
  return (
    <styled.g fill="gold" stroke="gold" strokeWidth="2px">
      {points.map(({ x, y }, index) => {
        const next = points[index + 1];
        return (
          <g key={x}>
            {next && <line x1={x} y1={y} x2={next.x} y2={next.y} />}
            <circle cx={x} cy={y} r={3} />
          </g>
        );
      })}
    </styled.g>
  );
}
