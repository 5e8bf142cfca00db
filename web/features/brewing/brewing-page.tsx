import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router-dom";
import { FAQ_IDS, MAIN_METHODS } from "#web/content/brewing/facts.ts";
import type { BrewingProse } from "#web/content/brewing/shape.ts";
import { loadProse } from "#web/content/load.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { ChipLink } from "#web/ui/chip.ts";
import { Band, Cluster, Column, Container } from "#web/ui/layout.ts";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { Prose } from "#web/ui/editorial/prose.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { Box, styled } from "#web/ui/styled.tsx";
import { GrindSizes } from "./grind-sizes.tsx";
import { MethodSpread } from "./method-spread.tsx";
import { OtherMethods } from "./other-methods.tsx";
import { structuredDataOf } from "./structured-data.ts";
import { Variables } from "./variables.tsx";

interface Data extends PageData {
  prose: BrewingProse;
}

export const page = definePage({ namespaces: ["brewing"], load, Component: BrewingPage });

async function load({ locale }: LoadContext): Promise<Data> {
  const prose = await loadProse("brewing", locale);
  return { meta: { ...prose.meta, structuredData: structuredDataOf(prose) }, prose };
}

function BrewingPage({ prose }: Data): ReactNode {
  const { t } = useTranslation("brewing");
  const { hero, methods, otherMethods, variables, faq, closing } = prose;
  useOpenedTarget();

  return (
    <>
      <PageHero {...hero} illustration={{ name: "scenes/lifestyle", alt: "" }}>
        <Cluster _print={{ display: "none" }}>
          {MAIN_METHODS.map((method) => (
            <ChipLink key={method} to={paths.brewingTopic(method)}>
              {methods.items[method].name}
            </ChipLink>
          ))}
          <ChipLink to={paths.brewingTopic("grind-size")}>{variables.title}</ChipLink>
        </Cluster>
      </PageHero>

      <Band paddingTop={{ base: 4, md: 8 }}>
        <Container>
          <SectionHeading title={methods.title} lead={methods.lead} />
          <Column gap={{ base: 14, md: 20 }}>
            {MAIN_METHODS.map((method) => (
              <MethodSpread key={method} method={method} prose={prose} />
            ))}
          </Column>
        </Container>
      </Band>

      <OtherMethods {...otherMethods} />
      <GrindSizes {...prose} />
      <Variables {...variables} />

      <Band>
        <Container>
          <SectionHeading title={faq.title} lead={faq.lead} />
          <Box
            display="grid"
            gridTemplateColumns={{ md: "1fr 1fr" }}
            columnGap={{ md: 10, lg: 20 }}
            rowGap={10}
          >
            {FAQ_IDS.map((id) => (
              <Column
                key={id}
                id={id}
                gap={3}
                paddingTop={5}
                borderTopWidth="1px"
                breakInside="avoid"
              >
                <styled.h3 textStyle="heading">{faq.items[id].question}</styled.h3>
                <p>
                  <Prose text={faq.items[id].answer} />
                </p>
              </Column>
            ))}
          </Box>
        </Container>
      </Band>

      <Band bg="accentSoft" _print={{ display: "none" }}>
        <Container>
          <SectionHeading title={closing.title} lead={closing.text} />
          <Cluster gap={3}>
            <ButtonLink to={paths.troubleshooter}>{t("troubleshoot")}</ButtonLink>
            <ButtonLink to={paths.guidedBrews} variant="outline">
              {t("allTimers")}
            </ButtonLink>
          </Cluster>
        </Container>
      </Band>
    </>
  );
}

/** Unfolds the variable, or the method's steps, that the address points to. */
function useOpenedTarget(): void {
  const { hash, key } = useLocation();
  useEffect(() => {
    const target = document.getElementById(hash.slice(1));
    const details =
      target?.closest("details") ?? target?.closest("article")?.querySelector("details");
    if (!details || details.open) return;
    details.open = true;
    // Opening one variable closes another, which moves it.
    target?.scrollIntoView();
  }, [hash, key]);
}
