import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { clockTime } from "#server/domain/clock-time.ts";
import { type ChartedStep, pourChartOf } from "#server/domain/diary/pour-chart.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { Box, styled } from "#web/ui/styled.tsx";

/** What the scale shows, step by step. A step that waits for a tap is dashed. */
export function PourChart({ steps }: { steps: readonly ChartedStep[] }): ReactNode {
  const { t } = useTranslation("brew");
  const { grams } = figuresIn(useLocale());
  const { spans, mostGrams, time } = pourChartOf(steps);
  const outline = spans.map(({ right, after }) => `L${right} ${100 - after}`).join("");

  return (
    <Box
      role="img"
      aria-label={t("pourChart", { weight: grams(mostGrams), time })}
      paddingTop={5}
      fontSize="xs"
      color="muted"
      fontVariantNumeric="tabular-nums"
    >
      <Box position="relative" height="5rem" borderBottomWidth="1px" borderColor="edge">
        <styled.svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          width="full"
          height="full"
          overflow="visible"
          css={{ "& *": { vectorEffect: "non-scaling-stroke" } }}
        >
          <styled.path d={`M0 100${outline}V100z`} fill="accentSoft" />
          {spans.map(({ left, right, before, after, seconds: length }) => (
            <g key={left}>
              <styled.path d={`M${right} 100V${Math.min(92, 100 - after)}`} stroke="line" />
              <styled.path
                d={`M${left} ${100 - before}L${right} ${100 - after}`}
                stroke="accent"
                strokeWidth="2px"
                strokeDasharray={length === null ? "3 4" : undefined}
              />
            </g>
          ))}
        </styled.svg>
        {spans.map(
          ({ right, after, toGrams }) =>
            toGrams !== null && (
              <styled.span
                key={right}
                position="absolute"
                color="ink"
                fontWeight="600"
                whiteSpace="nowrap"
                style={{ right: `${100 - right}%`, bottom: `${after}%` }}
              >
                {spans.length > 8 ? Math.round(toGrams) : grams(toGrams)}
              </styled.span>
            ),
        )}
      </Box>
      <Box display="flex" justifyContent="space-between" marginTop={1}>
        <span>{clockTime(0)}</span>
        <span>{time}</span>
      </Box>
    </Box>
  );
}
