import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { loadProse } from "#web/content/load.ts";
import type { PrivacyProse, PrivacySection } from "#web/content/privacy/shape.ts";
import { definePage, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { useSettings } from "#web/lib/settings.ts";
import { Aside, Numeral, Spread } from "#web/ui/editorial/elements.ts";
import { Band, Column, Container } from "#web/ui/layout.ts";
import { NextSteps } from "#web/ui/editorial/next-steps.tsx";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { Box, styled } from "#web/ui/styled.tsx";

interface Data extends PageData {
  readonly prose: PrivacyProse;
}

export const page = definePage({
  async load({ locale, urlOf }): Promise<Data> {
    const prose = await loadProse("privacy", locale);
    const { title, lead: description } = prose;
    const webPage = {
      "@type": "WebPage",
      name: title,
      description,
      url: urlOf(paths.privacy),
      inLanguage: LANGUAGE_TAGS[locale],
    };
    return { meta: { title, description, structuredData: [webPage] }, prose };
  },
  Component: PrivacyPage,
});

function PrivacyPage({ prose }: Data): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PageHero
        title={prose.title}
        lead={prose.lead}
        illustration={{ name: "scenes/diary", alt: "" }}
      />
      <Section number={1} tone="sunken" {...prose.stored} />
      <Section number={2} {...prose.readers} />
      <Section number={3} tone="sunken" {...prose.browser} />
      <Section number={4} {...prose.thirdParties} notes={{ map: <MapHosts prose={prose} /> }} />
      <Section number={5} tone="espresso" {...prose.choices} />
      <NextSteps
        {...prose.onward}
        links={[
          { to: paths.account, label: t("nav.account") },
          { to: paths.diary, label: t("nav.diary") },
        ]}
      />
    </>
  );
}

interface SectionProps extends PrivacySection {
  number: number;
  tone?: "sunken" | "espresso";
  /** What follows an item's text, by the item's id. */
  notes?: Partial<Record<string, ReactNode>>;
}

const Item = styled("div", {
  base: { breakInside: "avoid", "& + &": { marginTop: 6, paddingTop: 6, borderTopWidth: "1px" } },
});

function Section({ number, tone, title, lead, items, notes }: SectionProps): ReactNode {
  return (
    <Band tone={tone}>
      <Container>
        <Spread wide="second" alignItems="start">
          <Column gap={3} position={{ md: "sticky" }} top={28}>
            <Numeral>{number}</Numeral>
            <styled.h2 textStyle="title">{title}</styled.h2>
            <styled.p textStyle="lead">{lead}</styled.p>
          </Column>
          <Box maxWidth="measure">
            {Object.entries(items).map(([id, item]) => (
              <Item key={id}>
                <styled.h3 textStyle="subheading" marginBottom={1}>
                  {item.title}
                </styled.h3>
                <p>{item.text}</p>
                {notes?.[id]}
              </Item>
            ))}
          </Box>
        </Spread>
      </Container>
    </Band>
  );
}

/** The same list as in the Content-Security-Policy, so the browser can contact no other. */
function MapHosts({ prose }: { prose: PrivacyProse }): ReactNode {
  const { origins, mapboxToken } = useSettings().map;
  return (
    <Aside marginTop={4}>
      <styled.p color="muted">{prose.mapHosts}</styled.p>
      <styled.ul fontWeight="600">
        {origins.map((origin) => (
          <li key={origin}>{origin.replace(/^\w+:\/\//, "")}</li>
        ))}
      </styled.ul>
      {mapboxToken && <styled.p marginTop={2}>{prose.mapbox}</styled.p>}
    </Aside>
  );
}
