import type { ReactNode } from "react";
import { FEATURE_IDS, type FeatureId } from "#web/content/home/facts.ts";
import type { HomeProse } from "#web/content/home/shape.ts";
import { paths } from "#web/lib/paths.ts";
import { Numeral } from "#web/ui/editorial/elements.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Band, Cluster, Column, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { styled } from "#web/ui/styled.tsx";

const FEATURES: Record<FeatureId, { path: string; illustration: string }> = {
  varieties: { path: paths.varieties, illustration: "varieties/arabica" },
  brewing: { path: paths.brewing, illustration: "methods/pour-over" },
  "flavor-wheel": { path: paths.flavorWheel, illustration: "scenes/flavor-wheel" },
};

export function Features({ prose }: { prose: HomeProse["features"] }): ReactNode {
  return (
    <Band paddingTop={{ base: 4, md: 8 }}>
      <Container>
        <SectionHeading title={prose.title} lead={prose.lead} />
        <styled.ol
          display="grid"
          gridTemplateColumns={{ md: "repeat(3, minmax(0, 1fr))" }}
          gap={{ base: 10, md: 8 }}
        >
          {FEATURE_IDS.map((id, index) => {
            const { title, text, link, alt } = prose.items[id];
            return (
              <Column as="li" key={id} position="relative" gap={3}>
                <Illustration
                  name={FEATURES[id].illustration}
                  alt={alt}
                  aspectRatio={{ base: "3 / 2", md: "1" }}
                  borderRadius="lg"
                />
                <Cluster flexWrap="nowrap" alignItems="baseline" gap={3} marginTop={2}>
                  <Numeral>{index + 1}</Numeral>
                  <styled.h3 textStyle="heading">{title}</styled.h3>
                </Cluster>
                <styled.p color="muted" flex="1">
                  {text}
                </styled.p>
                <Link
                  to={FEATURES[id].path}
                  fontWeight="600"
                  _after={{ content: '""', position: "absolute", inset: 0 }}
                >
                  {link}
                </Link>
              </Column>
            );
          })}
        </styled.ol>
      </Container>
    </Band>
  );
}
