import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { definePage, type LoadContext, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { useMuted } from "#web/lib/session/use-muted.ts";
import { useSettled } from "#web/lib/use-settled.ts";
import { useUrlCriteria } from "#web/lib/navigation/use-url-criteria.ts";
import { Button, ButtonLink } from "#web/ui/button.ts";
import { RecipeCard } from "#web/ui/community/recipe-card.tsx";
import { PageHero } from "#web/ui/editorial/page-hero.tsx";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { PagedList } from "#web/ui/feedback/paged-list.tsx";
import { Cluster, Column, Container } from "#web/ui/layout.ts";
import { Box, styled } from "#web/ui/styled.tsx";
import { NO_CRITERIA, readCriteria, writeCriteria } from "./shared/criteria.ts";
import { Filters } from "./shared/filters.tsx";
import { SharedRecipesDocument, type SharedRecipesQuery } from "./shared/shared.generated.ts";

interface Data extends PageData {
  latest: SharedRecipesQuery["sharedRecipes"];
}

export const page = definePage({
  namespaces: ["brew", "recipes"],
  load,
  Component: SharedRecipesPage,
});

async function load({ query, i18n, locale }: LoadContext): Promise<Data> {
  const t = i18n.getFixedT(locale, "recipes");
  const { sharedRecipes: latest } = await query(SharedRecipesDocument, {});
  return { meta: { title: t("title"), description: t("lead") }, latest };
}

function SharedRecipesPage({ meta, latest }: Data): ReactNode {
  const { t } = useTranslation(["recipes", "brew", "common"]);
  return (
    <>
      <PageHero eyebrow={t("common:nav.guidedBrews")} title={meta.title} lead={meta.description}>
        {latest.totalCount > 0 && (
          <ButtonLink to={paths.recipeEditor} variant="outline" size="sm">
            <Plus />
            {t("brew:own.write")}
          </ButtonLink>
        )}
      </PageHero>
      <Container paddingBottom={{ base: 12, md: 20 }}>
        {latest.totalCount > 0 ? (
          <Browser latest={latest} />
        ) : (
          <EmptyState message={t("browse.empty")}>
            <Cluster justifyContent="center" gap={3}>
              <ButtonLink to={paths.recipeEditor}>{t("brew:own.write")}</ButtonLink>
              <ButtonLink to={paths.guidedBrews} variant="outline">
                {t("browse.builtIn")}
              </ButtonLink>
            </Cluster>
          </EmptyState>
        )}
      </Container>
    </>
  );
}

function Browser({ latest }: Pick<Data, "latest">): ReactNode {
  const { t } = useTranslation("recipes");
  const muted = useMuted();
  const [criteria, change] = useUrlCriteria(readCriteria, writeCriteria);
  const search = useSettled(criteria.q).trim();
  const filter = {
    search: search || null,
    methodId: criteria.method || null,
    brewer: criteria.brewer || null,
  };
  const query = usePagedQuery(SharedRecipesDocument, { filter }, (data) => data.sharedRecipes);
  const page = query.list ?? (Object.values(filter).some(Boolean) ? undefined : latest);
  const nodes = page?.nodes.filter(({ author }) => !muted.has(author?.id ?? "")) ?? [];

  return (
    <Column gap={5}>
      <Filters criteria={criteria} onChange={change} />
      <styled.p role="status" fontSize="sm" color="muted" minHeight={6}>
        {page && t("browse.found", { total: page.totalCount - page.nodes.length + nodes.length })}
      </styled.p>
      <PagedList
        query={{ ...query, list: page && { ...page, nodes } }}
        empty={
          <EmptyState message={t("browse.none")}>
            <Button variant="outline" onClick={() => change(NO_CRITERIA)}>
              {t("browse.clear")}
            </Button>
          </EmptyState>
        }
      >
        {(recipes) => (
          <Box
            as="ul"
            display="grid"
            gridTemplateColumns="repeat(auto-fill, minmax(min(100%, 20rem), 1fr))"
            gap={5}
          >
            {recipes.map((shared) => (
              <RecipeCard key={shared.id} as="li" shared={shared} heading="h2" />
            ))}
          </Box>
        )}
      </PagedList>
    </Column>
  );
}
