import { Box, chakra } from "@chakra-ui/react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { BREW_METHODS, type BrewMethod, RECIPES } from "#server/domain/school/recipes.ts";
import { figuresIn } from "#server/domain/school/figures.ts";
import type { GuidedBrewProse } from "#web/content/guided-brew/shape.ts";
import { loadProse } from "#web/content/load.ts";
import { itemList } from "#web/lib/guides/item-list.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { useStore } from "#web/lib/storage/use-store.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { Badge } from "#web/ui/chip.ts";
import { Illustration } from "#web/ui/illustration.tsx";
import { Band, Cluster, Column, Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { RecipeFigures } from "#web/ui/editorial/recipe-figures.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { progressOf } from "./brew.ts";
import { recipeTime } from "./clock-face.ts";
import { brewStore, currentBrew } from "./stored-brew.ts";

interface MethodSummary {
  method: BrewMethod;
  name: string;
  summary: string;
  alt: string;
  time: string;
  ratio: string;
  grind: string;
}

interface Data extends PageData {
  hero: GuidedBrewProse["hero"];
  methods: MethodSummary[];
}

export const page = definePage({ namespaces: ["brew"], load, Component: MethodsPage });

async function load({ locale, urlOf }: LoadContext): Promise<Data> {
  const prose = await loadProse("guided-brew", locale);
  const methods = BREW_METHODS.map((method) => {
    const { name, summary, alt } = prose.methods[method];
    const { ratio, grind } = RECIPES[method];
    return {
      method,
      name,
      summary,
      alt,
      time: recipeTime(RECIPES[method], locale),
      ratio: figuresIn(locale).ratio(ratio),
      grind: prose.grinds[grind],
    };
  });
  const items = methods.map(({ method, name }) => ({ name, url: urlOf(paths.guidedBrew(method)) }));
  const structuredData = [itemList(prose.meta.title, items)];
  return { meta: { ...prose.meta, structuredData }, hero: prose.hero, methods };
}

function MethodsPage({ hero, methods }: Data): ReactNode {
  const { t } = useTranslation("brew");
  return (
    <>
      <PageHero {...hero} />
      <Container
        as="ul"
        display="grid"
        gridTemplateColumns={{ sm: "repeat(2, 1fr)", lg: "repeat(3, 1fr)" }}
        columnGap={8}
        rowGap={12}
        paddingBottom={{ base: 12, md: 20 }}
      >
        {methods.map((summary, index) => (
          <MethodTile key={summary.method} {...summary} priority={index === 0} />
        ))}
      </Container>
      <Band tone="sunken">
        <Container>
          <SectionHeading title={t("undecided.title")} lead={t("undecided.text")} />
          <Cluster gap={3}>
            <ButtonLink to={paths.guidedBrew("french-press")}>{t("undecided.start")}</ButtonLink>
            <ButtonLink to={paths.brewing} variant="outline">
              {t("readGuide")}
            </ButtonLink>
          </Cluster>
        </Container>
      </Band>
    </>
  );
}

function MethodTile({
  method,
  name,
  summary,
  alt,
  time,
  ratio,
  grind,
  priority,
}: MethodSummary & { priority: boolean }): ReactNode {
  const { t } = useTranslation("brew");
  const [stored] = useStore(brewStore(method));
  const [now] = useState(Date.now);
  const brew = currentBrew(stored, now);

  return (
    <Column as="li" position="relative" gap={2} breakInside="avoid">
      <Illustration name={`methods/${method}`} alt={alt} priority={priority} borderRadius="lg" />
      {brew && progressOf(brew, now).step && (
        <Badge tone="accent" position="absolute" top={4} left={4} fontSize="sm">
          {t("underWay")}
        </Badge>
      )}
      <chakra.h2 textStyle="heading" marginTop={2}>
        <Link to={paths.guidedBrew(method)} variant="card">
          {name}
        </Link>
      </chakra.h2>
      <Box as="p" color="muted" flex="1" marginBottom={2}>
        {summary}
      </Box>
      <RecipeFigures
        gridTemplateColumns="repeat(3, auto)"
        figures={[
          [t("time"), time],
          [t("ratio"), ratio],
          [t("grind"), grind],
        ]}
      />
    </Column>
  );
}
