import type { ReactNode } from "react";
import { VARIETAL_IDS } from "#server/domain/school/coffees.ts";
import type { TipCard, VarietalsProse } from "#web/content/varietals/shape.ts";
import { definePage } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { Aside, Bullets, Spread } from "#web/ui/editorial/elements.ts";
import { Band, Card, Column, Container } from "#web/ui/layout.ts";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { PromoBand } from "#web/ui/editorial/promo-band.tsx";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { styled } from "#web/ui/styled.tsx";
import { Comparison } from "./comparison.tsx";
import { loadVarietals, type VarietalsData } from "./load-varietals.ts";
import { VarietalCard } from "./varietal-card.tsx";

export const page = definePage({ load: loadVarietals, Component: VarietalsPage });

function VarietalsPage(data: VarietalsData): ReactNode {
  const { hero, intro, tips, callToAction } = data.prose;
  return (
    <>
      <PageHero {...hero} illustration={{ name: "varieties/arabica", alt: "" }} />
      <Intro {...intro} />
      <Band>
        <Container>
          <Spread rowGap={{ base: 14, md: 20 }}>
            {VARIETAL_IDS.map((id) => (
              <VarietalCard key={id} id={id} data={data} />
            ))}
          </Spread>
        </Container>
      </Band>
      <Comparison prose={data.prose} />
      <Band>
        <Container>
          <Spread columnGap={{ lg: 8 }}>
            <Tips {...tips.pourOver} />
            <Tips {...tips.tasting} />
          </Spread>
        </Container>
      </Band>
      <PromoBand
        title={callToAction.title}
        lead={callToAction.text}
        illustration={{ name: "scenes/quiz", alt: "" }}
      >
        <ButtonLink to={paths.quiz}>{callToAction.button}</ButtonLink>
      </PromoBand>
    </>
  );
}

function Intro({ title, text, tipTitle, tip }: VarietalsProse["intro"]): ReactNode {
  return (
    <Container>
      <Card as="section" padding={{ base: 5, md: 10 }}>
        <Spread wide="first" alignItems="center">
          <Column gap={3}>
            <styled.h2 textStyle="heading">{title}</styled.h2>
            <p>
              <Prose text={text} />
            </p>
          </Column>
          <Aside>
            <styled.h3 textStyle="eyebrow" color="accent" marginBottom={2}>
              {tipTitle}
            </styled.h3>
            <p>
              <Prose text={tip} />
            </p>
          </Aside>
        </Spread>
      </Card>
    </Container>
  );
}

function Tips({ title, items }: TipCard): ReactNode {
  return (
    <Card>
      <styled.h2 textStyle="heading" marginBottom={4}>
        {title}
      </styled.h2>
      <Bullets gap={3}>
        {items.map((item) => (
          <li key={item}>
            <Prose text={item} />
          </li>
        ))}
      </Bullets>
    </Card>
  );
}
