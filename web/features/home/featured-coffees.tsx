import type { ReactNode } from "react";
import { FEATURED_COFFEE_IDS } from "#web/content/home/facts.ts";
import type { HomeProse } from "#web/content/home/shape.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { Spread } from "#web/ui/editorial/elements.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Band, Column, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { styled } from "#web/ui/styled.tsx";

/** The first is the lead story; the others stand beside it. */
const Coffee = styled("li", {
  base: {
    position: "relative",
    display: "grid",
    gap: 5,
    _first: { gridRow: { md: "span 2" } },
    _notFirst: {
      gridTemplateColumns: { base: "6.5rem minmax(0, 1fr)", sm: "repeat(2, minmax(0, 1fr))" },
      alignItems: "center",
      alignSelf: "start",
      "& img": { aspectRatio: "1" },
    },
  },
});

export function FeaturedCoffees({ prose }: { prose: HomeProse["featured"] }): ReactNode {
  return (
    <Band>
      <Container>
        <SectionHeading title={prose.title} lead={prose.lead} />
        <Spread as="ul" columnGap={{ lg: 10 }}>
          {FEATURED_COFFEE_IDS.map((id) => {
            const { name, line, alt } = prose.items[id];
            return (
              <Coffee key={id}>
                <Illustration name={`varieties/${id}`} alt={alt} borderRadius="lg" />
                <Column gap={2}>
                  <styled.h3 textStyle="heading">
                    <Link to={paths.variety(id)} variant="card">
                      {name}
                    </Link>
                  </styled.h3>
                  <styled.p color="muted">{line}</styled.p>
                </Column>
              </Coffee>
            );
          })}
        </Spread>
        <ButtonLink to={paths.varieties} variant="outline" marginTop={8}>
          {prose.link}
        </ButtonLink>
      </Container>
    </Band>
  );
}
