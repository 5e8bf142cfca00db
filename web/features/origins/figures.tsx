import type { ReactNode } from "react";
import { styled } from "#web/ui/styled.tsx";
import type { HarvestMonth } from "./harvest.ts";
import type { OriginSummary } from "./load-origin.ts";

const Globe = styled("svg", {
  base: {
    width: "full",
    maxWidth: "22rem",
    marginInline: "auto",
    bg: "surface",
    borderWidth: "1px",
    borderRadius: "full",
    "& [href$=grid]": { fill: "none", stroke: "line" },
    "& [href$=land]": { fill: "line", stroke: "edge", strokeWidth: ".5" },
    "& [href$=country]": { fill: "accent" },
    "& circle": { fill: "none", stroke: "ink", strokeWidth: "1" },
  },
});

/** Each globe is turned so that the growing region is at its center. */
export function Locator({ id, label }: { id: string; label: string }): ReactNode {
  return (
    <Globe viewBox="0 0 400 400" role="img" aria-label={label}>
      {["grid", "land", "country"].map((shape) => (
        <use key={shape} href={`/maps/${id}.svg#${shape}`} />
      ))}
      <circle cx={200} cy={200} r={30} />
    </Globe>
  );
}

const AltitudeRow = styled("li", {
  base: {
    display: "grid",
    gridTemplateColumns: { base: "1fr auto", lg: "7rem 1fr 8.5rem" },
    alignItems: "center",
    columnGap: 3,
    paddingBlock: 1.5,
    color: "muted",
    fontSize: "sm",
    "--bar": "colors.edge",
    "&[aria-current=true]": { color: "ink", fontWeight: "700", "--bar": "colors.accent" },
    "& svg": {
      width: "full",
      height: 3,
      gridColumn: { base: "span 2", lg: "auto" },
      order: { base: 1, lg: 0 },
    },
    "& line": { stroke: "line" },
    "& rect": { fill: "var(--bar)" },
  },
});

/** Every origin's range on one scale, the highest first. */
export function AltitudeChart({
  origins,
  currentId,
}: {
  origins: readonly OriginSummary[];
  currentId: string;
}): ReactNode {
  const floor = Math.min(...origins.map(({ altitude }) => altitude.min));
  const ceiling = Math.max(...origins.map(({ altitude }) => altitude.max));
  const share = (meters: number): string => `${Math.round((meters / (ceiling - floor)) * 100)}%`;

  return (
    <ul>
      {origins
        .toSorted((a, b) => b.altitude.max - a.altitude.max || b.altitude.min - a.altitude.min)
        .map(({ id, country, altitude: { min, max, text } }) => (
          <AltitudeRow key={id} aria-current={id === currentId}>
            <span>{country}</span>
            <svg aria-hidden>
              <line x2="100%" y1="50%" y2="50%" />
              <rect x={share(min - floor)} width={share(max - min)} height="100%" rx={6} />
            </svg>
            <styled.span textAlign="right">{text}</styled.span>
          </AltitudeRow>
        ))}
    </ul>
  );
}

const Month = styled("span", {
  base: {
    paddingBlock: { base: 2, md: 5 },
    borderWidth: "1px",
    borderRadius: "sm",
    color: "muted",
    fontSize: "sm",
    textAlign: "center",
    printColorAdjust: "exact",
    "&[data-harvest=true]": {
      bg: "accent",
      borderColor: "accent",
      color: "onAccent",
      fontWeight: "700",
    },
  },
});

/** For the eye only: the season is written out beside it. */
export function HarvestCalendar({ months }: { months: readonly HarvestMonth[] }): ReactNode {
  return (
    <styled.div aria-hidden display="grid" gridTemplateColumns="repeat(4, 1fr)" gap={1.5}>
      {months.map(({ name, isHarvest }) => (
        <Month key={name} data-harvest={isHarvest}>
          {name}
        </Month>
      ))}
    </styled.div>
  );
}
