import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Range } from "#server/domain/school/recipes.ts";
import { useMeasures } from "#web/features/diary/measures.ts";
import { Box, styled } from "#web/ui/styled.tsx";

export type Tone = "sour" | "balanced" | "bitter" | "other";

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly label: string;
  readonly tone: Tone;
}

interface Axis {
  readonly label: string;
  /** Shaded. */
  readonly target?: Range;
  /** From the lowest. Without them, round values around the points. */
  readonly ticks?: readonly number[];
}

/** Each tone has its own shape, for whoever cannot tell the colors apart. */
export const Mark = styled("span", {
  base: {
    display: "grid",
    placeItems: "center",
    width: 6,
    height: 6,
    borderWidth: "2px",
    fontSize: "xs",
    fontWeight: "700",
    lineHeight: "1",
  },
  variants: {
    tone: {
      sour: { borderRadius: "full", bg: "surface", borderColor: "gold", color: "ink" },
      balanced: { borderRadius: "full", bg: "good", borderColor: "good", color: "paper" },
      bitter: { borderRadius: "2px", bg: "ink", borderColor: "ink", color: "paper" },
      other: {
        borderRadius: "2px",
        bg: "surface",
        borderColor: "edge",
        borderStyle: "dashed",
        color: "ink",
      },
    },
  },
});

/** Round values that enclose all of these with room to spare, from the lowest. */
function ticksAround(values: readonly number[]): number[] {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const rough = (max - min || Math.abs(max) / 4 || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10) * power;
  const [first, last] = [Math.ceil(min / step - 1.001), Math.floor(max / step + 1.001)];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

function scaleOf(
  axis: Axis,
  values: readonly number[],
): { ticks: readonly number[]; at: (value: number) => number } {
  const { target = [], ticks = ticksAround([...values, ...target]) } = axis;
  const [min = 0, max = 1] = [ticks[0], ticks.at(-1)];
  return { ticks, at: (value) => ((value - min) / (max - min)) * 100 };
}

/** It is placed in percentages, so its text keeps its size at any width. */
export function Scatter({
  title,
  points,
  x,
  y,
}: {
  title: string;
  points: readonly Point[];
  x: Axis;
  y: Axis;
}): ReactNode {
  const { t } = useTranslation("diary");
  const { number } = useMeasures();
  const across = scaleOf(
    x,
    points.map((point) => point.x),
  );
  const up = scaleOf(
    y,
    points.map((point) => point.y),
  );
  const [left, right] = x.target?.map(across.at) ?? [0, 100];
  const [bottom, top] = y.target?.map(up.at) ?? [];

  return (
    <figure>
      <styled.figcaption textStyle="subheading">{title}</styled.figcaption>
      <Box
        role="img"
        aria-label={t("dialIn.chartLabel", { x: x.label, y: y.label })}
        fontSize="xs"
        color="muted"
      >
        <styled.p marginBottom={4}>{y.label}</styled.p>
        <Box
          position="relative"
          height="13rem"
          marginLeft={10}
          marginRight={4}
          marginBottom={6}
          css={{ "& > *": { position: "absolute" } }}
        >
          {top !== undefined && (
            <Box
              bg="goodSoft"
              style={{
                left: `${left}%`,
                right: `${100 - (right ?? 100)}%`,
                bottom: `${bottom}%`,
                top: `${100 - top}%`,
              }}
            />
          )}
          {up.ticks.map((tick) => (
            <Box
              key={tick}
              insetInline={0}
              borderTopWidth="1px"
              style={{ bottom: `${up.at(tick)}%` }}
            >
              <styled.span
                position="absolute"
                right="calc(100% + .75rem)"
                translate="0 -50%"
                whiteSpace="nowrap"
              >
                {number(tick, 2)}
              </styled.span>
            </Box>
          ))}
          {across.ticks.map((tick) => (
            <styled.span
              key={tick}
              top="calc(100% + .5rem)"
              translate="-50% 0"
              whiteSpace="nowrap"
              style={{ left: `${across.at(tick)}%` }}
            >
              {number(tick, 2)}
            </styled.span>
          ))}
          {points.map((point) => (
            <Mark
              key={point.label}
              tone={point.tone}
              translate="-50% 50%"
              style={{ left: `${across.at(point.x)}%`, bottom: `${up.at(point.y)}%` }}
            >
              {point.label}
            </Mark>
          ))}
        </Box>
        <styled.p textAlign="end" paddingTop={1}>
          {x.label}
        </styled.p>
      </Box>
    </figure>
  );
}
