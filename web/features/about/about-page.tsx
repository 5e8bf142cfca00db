import type { ReactNode } from "react";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { ABOUT_QUESTION_IDS } from "#web/content/about/facts.ts";
import type { AboutProse } from "#web/content/about/shape.ts";
import { loadProse } from "#web/content/load.ts";
import { definePage, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { hasDefaultName } from "#web/lib/site-name.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { Spread } from "#web/ui/editorial/elements.ts";
import { Band, Column, Container } from "#web/ui/layout.ts";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { PromoBand } from "#web/ui/editorial/promo-band.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { styled } from "#web/ui/styled.tsx";
import { Story } from "./story.tsx";

interface Data extends PageData {
  readonly prose: Omit<AboutProse, "meta">;
}

export const page = definePage({
  async load({ locale, urlOf }): Promise<Data> {
    const { meta, ...prose } = await loadProse("about", locale);
    const about = {
      "@type": "AboutPage",
      name: meta.title,
      description: meta.description,
      url: urlOf(paths.about),
      inLanguage: LANGUAGE_TAGS[locale],
    };
    return { meta: { ...meta, structuredData: [about] }, prose };
  },
  Component: AboutPage,
});

function AboutPage({ prose }: Data): ReactNode {
  const { callToAction } = prose;
  const { lead, beanbeltLead, ...hero } = prose.hero;
  return (
    <>
      <PageHero
        {...hero}
        lead={hasDefaultName() ? beanbeltLead : lead}
        illustration={{ name: "scenes/about", alt: prose.alt }}
      />
      <Story story={prose.story} loop={prose.loop} />
      <Principles mission={prose.mission} belief={prose.belief} />
      <Questions {...prose.questions} />
      <PromoBand
        title={callToAction.title}
        lead={callToAction.text}
        illustration={{ name: "methods/pour-over", alt: "" }}
      >
        <ButtonLink to={paths.brewing}>{callToAction.brewingLabel}</ButtonLink>
        <ButtonLink to={paths.lifestyleQuiz} variant="outline">
          {callToAction.quizLabel}
        </ButtonLink>
      </PromoBand>
    </>
  );
}

const Label = styled("h2", { base: { textStyle: "eyebrow", color: "accent" } });

function Principles({ mission, belief }: Pick<AboutProse, "mission" | "belief">): ReactNode {
  return (
    <Band tone="espresso">
      <Container>
        <Spread wide="first" rowGap={10}>
          <Column>
            <Label>{mission.title}</Label>
            <styled.p textStyle="title" wordBreak="auto-phrase">
              {mission.text}
            </styled.p>
          </Column>
          <Column>
            <Label>{belief.title}</Label>
            <styled.p textStyle="lead">{belief.text}</styled.p>
          </Column>
        </Spread>
      </Container>
    </Band>
  );
}

function Questions({ title, items }: AboutProse["questions"]): ReactNode {
  return (
    <Band>
      <Container>
        <SectionHeading title={title} />
        <Spread rowGap={10}>
          {ABOUT_QUESTION_IDS.map((id) => (
            <Column key={id} id={id} gap={3} paddingTop={5} borderTopWidth="1px">
              <styled.h3 textStyle="heading">{items[id].question}</styled.h3>
              <styled.p color="muted">{items[id].answer}</styled.p>
            </Column>
          ))}
        </Spread>
      </Container>
    </Band>
  );
}
