import { Plus, Users } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BUILT_IN_IDS } from "#server/domain/school/built-in-recipes.ts";
import { isBrewMethod } from "#server/domain/school/recipes.ts";
import type { GuidedBrewProse } from "#web/content/guided-brew/shape.ts";
import { loadProse } from "#web/content/load.ts";
import { itemList } from "#web/lib/guides/item-list.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { DIARY_CHANGE, hasPrivate } from "#web/lib/storage/private-keys.ts";
import { ButtonLink } from "#web/ui/button.ts";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { SectionHeading } from "#web/ui/editorial/section-heading.tsx";
import { OnDemand } from "#web/ui/feedback/on-demand.tsx";
import { Band, Cluster, Column, Container } from "#web/ui/layout.ts";
import { styled } from "#web/ui/styled.tsx";
import { builtInGuide } from "./guide.ts";
import { RecipeTiles, type Tile } from "./recipe-tiles.tsx";

const OwnRecipes = lazy(async () => ({ default: (await import("./own-recipes.tsx")).OwnRecipes }));

interface Data extends PageData {
  hero: GuidedBrewProse["hero"];
  tiles: Tile[];
}

export const page = definePage({ namespaces: ["brew"], load, Component: MethodsPage });

async function load({ locale, urlOf }: LoadContext): Promise<Data> {
  const prose = await loadProse("guided-brew", locale);
  const tiles = BUILT_IN_IDS.map((id): Tile => {
    const { recipe, illustration, waitingSeconds, page } = builtInGuide(id, prose);
    const steps = recipe.steps.map((step) => ({ ...step, notes: null }));
    return { id, recipe: { ...recipe, steps }, illustration, waitingSeconds, alt: page?.alt };
  });
  const items = tiles.map(({ id, recipe }) => ({
    name: recipe.name,
    url: urlOf(paths.guidedBrew(id)),
  }));
  const structuredData = [itemList(prose.meta.title, items)];
  return { meta: { ...prose.meta, structuredData }, hero: prose.hero, tiles };
}

function MethodsPage({ hero, tiles }: Data): ReactNode {
  const { t } = useTranslation("brew");
  const { member, loading } = useAuth();
  const mayHaveOwn = member !== null || (!loading && hasPrivate("", DIARY_CHANGE));
  return (
    <>
      <PageHero {...hero}>
        <Cluster>
          <ButtonLink to={paths.sharedRecipes} variant="outline" size="sm">
            <Users />
            {t("shared")}
          </ButtonLink>
          <ButtonLink to={paths.recipeEditor} variant="outline" size="sm">
            <Plus />
            {t("own.write")}
          </ButtonLink>
        </Cluster>
      </PageHero>
      <Container
        display="grid"
        gridTemplateColumns="minmax(0, 1fr)"
        gap={{ base: 10, md: 16 }}
        paddingBottom={{ base: 12, md: 20 }}
      >
        {mayHaveOwn && (
          <OnDemand>
            <OwnRecipes />
          </OnDemand>
        )}
        <Column as="section" gap={6}>
          <styled.h2 textStyle="title">{t("standard")}</styled.h2>
          <RecipeTiles tiles={tiles.filter(({ id }) => isBrewMethod(id))} isFirst />
        </Column>
        <Column as="section" gap={6}>
          <styled.h2 textStyle="title">{t("further")}</styled.h2>
          <RecipeTiles tiles={tiles.filter(({ id }) => !isBrewMethod(id))} />
        </Column>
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
