import type { ReactNode } from "react";
import { BREW_METHODS, type Grind, GRINDS, RECIPES } from "#server/domain/school/recipes.ts";
import type { BrewingProse } from "#web/content/brewing/shape.ts";
import { paths } from "#web/lib/paths.ts";
import { Band, Cluster, Column, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { Box, styled } from "#web/ui/styled.tsx";

const GRAIN_SCALES: Record<Grind, number> = {
  fine: 0.24,
  "medium-fine": 0.42,
  medium: 0.62,
  "medium-coarse": 0.9,
  coarse: 1.3,
};

/** A 40-unit tile of grains, in three browns. */
const GRAINS = {
  "#3a2317":
    "M1 2l6-2 4 5-3 5-7-2zM22 11l7-1 2 6-5 5-5-4zM10 22l6-2 4 4-2 7-7-1zM31 31l7-1 2 6-5 4-5-3z",
  "#6b4027":
    "M23 1l6-1 2 5-4 4-5-3zM1 12l6-1 2 5-3 5-6-3zM31 21l5-3 4 4-1 6-7 1zM11 33l6-1 3 5-5 3-5-2zM12 11l5-2 3 4-2 5-7 1zM0 32l5-2 4 4-2 6-6-1z",
  "#96603a":
    "M13 2l5-2 3 4-3 4-5-1zM33 2l5-1 2 5-4 3-4-2zM33 11l5-1 1 5-5 2zM2 22l5 1 2 4-6 2-2-3zM22 23l6-1 2 5-6 3zM22 32l6-1 1 6-6 2z",
};

export function GrindSizes({ grinds, methods, otherMethods }: BrewingProse): ReactNode {
  const summaries = { ...methods.items, ...otherMethods.items };
  return (
    <Band id="grinds">
      <Container>
        <SectionHeading title={grinds.title} lead={grinds.lead} />
        <Box
          as="ol"
          display="grid"
          gridTemplateColumns={{ md: "repeat(5, 1fr)" }}
          gap={{ base: 5, lg: 10 }}
        >
          {GRINDS.map((grind) => (
            <styled.li
              key={grind}
              display="grid"
              gridTemplateColumns={{ base: "6.5rem 1fr", md: "1fr" }}
              alignItems="center"
              alignContent="start"
              gap={5}
              textAlign={{ md: "center" }}
              breakInside="avoid"
            >
              <Saucer grind={grind} />
              <Column gap={1}>
                <styled.h3 textStyle="subheading">{grinds.items[grind].label}</styled.h3>
                <styled.p fontSize="sm" color="muted">
                  {grinds.items[grind].comparison}
                </styled.p>
                <Cluster justifyContent={{ md: "center" }} columnGap={3} rowGap={1} fontSize="sm">
                  {BREW_METHODS.filter((method) => RECIPES[method].grind === grind).map(
                    (method) => (
                      <Link key={method} to={paths.guidedBrew(method)} minHeight={6}>
                        {summaries[method].name}
                      </Link>
                    ),
                  )}
                </Cluster>
              </Column>
            </styled.li>
          ))}
        </Box>
      </Container>
    </Band>
  );
}

/** Grounds on a saucer. Two layers at odd angles hide the tile's repetition. */
function Saucer({ grind }: { grind: Grind }): ReactNode {
  const id = `grains-${grind}`;
  return (
    <svg viewBox="0 0 120 120" aria-hidden>
      <pattern
        id={id}
        width={40}
        height={40}
        patternUnits="userSpaceOnUse"
        patternTransform={`scale(${GRAIN_SCALES[grind]})`}
      >
        {Object.entries(GRAINS).map(([fill, d]) => (
          <path key={fill} fill={fill} d={d} stroke="#24150d" strokeWidth={0.4} />
        ))}
      </pattern>
      <circle cx={60} cy={60} r={59} fill="#fffcf6" stroke="#e0d2bb" />
      <circle cx={60} cy={60} r={50} fill="#efe4d2" />
      {[17, 131].map((angle) => (
        <circle
          key={angle}
          cx={60}
          cy={60}
          r={48}
          fill={`url(#${id})`}
          transform={`rotate(${angle} 60 60)`}
        />
      ))}
    </svg>
  );
}
