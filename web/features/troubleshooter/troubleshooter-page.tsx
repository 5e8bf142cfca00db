import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router-dom";
import { BREW_METHODS } from "#server/domain/school/recipes.ts";
import { FAULTS, PACES } from "#server/domain/school/troubleshooting.ts";
import { loadProse } from "#web/content/load.ts";
import type { TroubleshooterProse } from "#web/content/troubleshooter/shape.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { Band, Cluster, Container } from "#web/ui/layout.ts";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { Box } from "#web/ui/styled.tsx";
import { FaultChoices, MethodChoices, PaceChoices } from "./choices.tsx";
import { Remedy } from "./remedy.tsx";

interface Data extends PageData {
  prose: TroubleshooterProse;
}

export const page = definePage({
  namespaces: ["troubleshooter"],
  load,
  Component: TroubleshooterPage,
});

async function load({ locale, urlOf }: LoadContext): Promise<Data> {
  const prose = await loadProse("troubleshooter", locale);
  const { title: name, description } = prose.meta;
  const webPage = { "@type": "WebPage", name, description, url: urlOf(paths.troubleshooter) };
  return { meta: { ...prose.meta, structuredData: [webPage] }, prose };
}

function TroubleshooterPage({ prose }: Data): ReactNode {
  const { t } = useTranslation("troubleshooter");
  const [search] = useSearchParams();
  const method = BREW_METHODS.find((known) => known === search.get("method"));
  const fault = FAULTS.find((known) => known === search.get("fault"));
  const isShot = method === "espresso";
  const pace = isShot ? PACES.find((known) => known === search.get("pace")) : undefined;
  const state = { prose, method, fault, pace };

  return (
    <>
      <PageHero {...prose.hero} />
      <Container
        display="grid"
        gridTemplateColumns={{ base: "minmax(0, 1fr)", md: "repeat(2, minmax(0, 1fr))" }}
        columnGap={{ md: 8, lg: 16 }}
        rowGap={{ base: 10, md: 14 }}
        paddingBottom={{ base: 12, md: 20 }}
      >
        <Box gridColumn="1 / -1">
          <MethodChoices {...state} />
        </Box>
        <FaultChoices {...state} />
        <Remedy {...state} question={isShot && <PaceChoices {...state} />} />
      </Container>
      <Band tone="sunken">
        <Container>
          <SectionHeading title={prose.closing.title} lead={prose.closing.text} />
          <Cluster gap={3}>
            <ButtonLink to={paths.newDiaryEntry({ method })}>{t("diary")}</ButtonLink>
            <ButtonLink to={paths.flavorWheel} variant="outline">
              {t("wheel")}
            </ButtonLink>
          </Cluster>
        </Container>
      </Band>
    </>
  );
}
