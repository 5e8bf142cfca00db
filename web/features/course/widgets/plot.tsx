import type { ReactNode } from "react";
import { PALETTE } from "#server/domain/palette.ts";
import { tenths } from "#server/domain/rounding.ts";
import type { Range } from "#server/domain/school/recipes.ts";

/** The plotted area within a `Drawing`. */
const [LEFT, RIGHT, TOP, BOTTOM] = [34, 308, 24, 182];

/** A drawing keeps its light colors in the dark, as the illustrations do. */
export const INK = {
  line: PALETTE.edge[0],
  accent: PALETTE.accent[0],
  paper: PALETTE.surface[0],
  good: "#c3d8b4",
} as const;

export interface Scales {
  readonly x: (value: number) => number;
  readonly y: (value: number) => number;
}

export function scalesOf([left, right]: Range, [low, high]: Range): Scales {
  return {
    x: (value) => tenths(LEFT + ((value - left) / (right - left)) * (RIGHT - LEFT)),
    y: (value) => tenths(BOTTOM - ((value - low) / (high - low)) * (BOTTOM - TOP)),
  };
}

interface Axis {
  readonly label: string;
  readonly ticks?: readonly (readonly [position: number, text: string])[];
}

export function Axes({ x, y }: { x: Axis; y: Axis }): ReactNode {
  return (
    <>
      <path d={`M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}`} fill="none" stroke={INK.line} />
      <text x={4} y={12}>
        {y.label}
      </text>
      <text x={RIGHT} y={216} textAnchor="end">
        {x.label}
      </text>
      {x.ticks?.map(([position, text]) => (
        <text key={text} x={position} y={BOTTOM + 15} textAnchor="middle">
          {text}
        </text>
      ))}
      {y.ticks?.map(([position, text]) => (
        <text key={text} x={LEFT - 4} y={position + 4} textAnchor="end">
          {text}
        </text>
      ))}
    </>
  );
}

/** The range to aim for. */
export function Target({ scales, x, y }: { scales: Scales; x: Range; y: Range }): ReactNode {
  const [left, right] = x.map(scales.x);
  const [bottom, top] = y.map(scales.y);
  return <path d={`M${left} ${top}H${right}V${bottom}H${left}Z`} fill={INK.good} />;
}

export function Curve(props: { points: readonly Range[]; isChosen?: boolean }): ReactNode {
  const { points, isChosen = false } = props;
  return (
    <polyline
      points={points.join(" ")}
      fill="none"
      stroke={isChosen ? INK.accent : INK.line}
      strokeWidth={isChosen ? 2.5 : 1}
      opacity={isChosen ? 1 : 0.5}
    />
  );
}

export function Dot({ at: [cx, cy] }: { at: Range }): ReactNode {
  return <circle cx={cx} cy={cy} r={7} fill={INK.accent} stroke={INK.paper} strokeWidth={2.5} />;
}
