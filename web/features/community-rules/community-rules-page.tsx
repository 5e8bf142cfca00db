import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import type { CommunityRulesProse } from "#web/content/community-rules/shape.ts";
import { loadProse } from "#web/content/load.ts";
import { definePage, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { Numeral, Spread } from "#web/ui/editorial/elements.ts";
import { NextSteps } from "#web/ui/editorial/next-steps.tsx";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { Band, Column, Container } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";

interface Data extends PageData {
  readonly prose: CommunityRulesProse;
}

export const page = definePage({
  async load({ locale, urlOf }): Promise<Data> {
    const prose = await loadProse("community-rules", locale);
    const { title, lead: description } = prose;
    const webPage = {
      "@type": "WebPage",
      name: title,
      description,
      url: urlOf(paths.communityRules),
      inLanguage: LANGUAGE_TAGS[locale],
    };
    return { meta: { title, description, structuredData: [webPage] }, prose };
  },
  Component: CommunityRulesPage,
});

function CommunityRulesPage({ prose }: Data): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PageHero
        title={prose.title}
        lead={prose.lead}
        illustration={{ name: "scenes/about", alt: "" }}
      />
      <Rules rules={prose.rules} />
      <Care {...prose.care} />
      <NextSteps
        {...prose.onward}
        links={[
          { to: paths.cities, label: t("nav.cities") },
          { to: paths.guidedBrews, label: t("nav.guidedBrews") },
        ]}
      />
    </>
  );
}

function Rules({ rules }: Pick<CommunityRulesProse, "rules">): ReactNode {
  return (
    <Band tone="sunken">
      <Container>
        <Spread as="ol" rowGap={10}>
          {Object.values(rules).map(({ title, text }, index) => (
            <Column as="li" key={title} gap={2}>
              <Numeral>{index + 1}</Numeral>
              <styled.h2 textStyle="heading">{title}</styled.h2>
              <p>{text}</p>
            </Column>
          ))}
        </Spread>
      </Container>
    </Band>
  );
}

function Care({ title, items }: CommunityRulesProse["care"]): ReactNode {
  return (
    <Band tone="espresso">
      <Container>
        <SectionHeading title={title} />
        <Spread>
          {Object.values(items).map((item) => (
            <Column key={item.title} gap={2} paddingTop={5} borderTopWidth="1px">
              <styled.h3 textStyle="subheading">{item.title}</styled.h3>
              <styled.p color="muted">{item.text}</styled.p>
            </Column>
          ))}
        </Spread>
      </Container>
    </Band>
  );
}
