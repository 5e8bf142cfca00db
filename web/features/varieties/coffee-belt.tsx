import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ORIGIN_IDS, type OriginId } from "#server/domain/school/coffees.ts";
import type { VarietiesProse } from "#web/content/varieties/shape.ts";
import type { CountryNames } from "#web/lib/guides/origin-index.ts";
import { paths } from "#web/lib/paths.ts";
import { ChipLink } from "#web/ui/chip.ts";
import { Spread } from "#web/ui/editorial/elements.ts";
import { Band, Cluster, Container } from "#web/ui/layout.ts";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { styled } from "#web/ui/styled.tsx";
import { BELT_LAYOUT } from "./belt-layout.generated.ts";

const { width, height, lines, origins } = BELT_LAYOUT;
const LINES = ["cancer", "equator", "capricorn"] as const;

/** Where each name sits from its point: over the nearest sea, and clear of its neighbors. */
const LABEL_SHIFTS: Record<OriginId, string> = {
  ethiopia: "2rem -70%",
  colombia: "2rem -110%",
  brazil: "1.5rem -50%",
  kenya: "1.25rem 10%",
  guatemala: "calc(-100% - .75rem) -65%",
  "costa-rica": "calc(-100% - .25rem) 10%",
  indonesia: "calc(-100% - .25rem) 30%",
};

const Drawing = styled("svg", {
  base: {
    width: "full",
    bg: "paper",
    borderRadius: "lg",
    "& [href$=land]": { fill: "edge", opacity: 0.45 },
    "& [href$=origins]": { fill: "accent" },
    "& rect": { fill: "gold", opacity: 0.14 },
    "& line": { stroke: "edge", strokeDasharray: "4 4", vectorEffect: "non-scaling-stroke" },
    "& circle": { fill: "surface", stroke: "ink", strokeWidth: "2" },
    "& text": { fill: "muted", fontSize: { base: "36px", sm: "24px", md: "18px", lg: "14px" } },
  },
});

/** On the map where there is room, and in a row under it where there is not. */
const Place = styled("li", { base: { lg: { position: "absolute", translate: "var(--shift)" } } });

interface Props {
  prose: VarietiesProse["belt"];
  countries: CountryNames;
}

export function CoffeeBelt({ prose, countries }: Props): ReactNode {
  const { t } = useTranslation("varieties");
  return (
    <Band id="coffee-belt" tone="espresso">
      <Container>
        <SectionHeading title={prose.title} />
        <figure>
          <styled.div position="relative">
            <Drawing viewBox={`0 0 ${width} ${height}`} role="img" aria-label={prose.alt}>
              <use href="/maps/belt.svg#land" />
              <rect y={lines.cancer} width={width} height={lines.capricorn - lines.cancer} />
              <use href="/maps/belt.svg#origins" />
              {LINES.map((line) => (
                <g key={line} transform={`translate(0 ${lines[line]})`}>
                  <line x2={width} />
                  <text x={16} dy={line === "cancer" ? "-.5em" : "1.2em"}>
                    {prose.lines[line]}
                  </text>
                </g>
              ))}
              {ORIGIN_IDS.map((id) => (
                <circle key={id} cx={origins[id].x} cy={origins[id].y} r={4} />
              ))}
            </Drawing>
            <Cluster as="ul" marginTop={{ base: 4, lg: 0 }}>
              {ORIGIN_IDS.map((id) => (
                <Place
                  key={id}
                  css={{ "--shift": LABEL_SHIFTS[id] }}
                  style={{
                    left: percent(origins[id].x / width),
                    top: percent(origins[id].y / height),
                  }}
                >
                  <ChipLink to={paths.origin(id)} lg={{ minHeight: 7 }}>
                    {countries[id]}
                  </ChipLink>
                </Place>
              ))}
            </Cluster>
          </styled.div>
          <styled.figcaption marginTop={3} color="muted" fontSize="xs">
            {t("credit")}
          </styled.figcaption>
        </figure>
        <Spread marginTop={8} rowGap={4}>
          {prose.explanation.map((paragraph) => (
            <p key={paragraph}>
              <Prose text={paragraph} />
            </p>
          ))}
        </Spread>
      </Container>
    </Band>
  );
}

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}
