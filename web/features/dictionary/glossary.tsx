import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router-dom";
import { TERM_IDS, TERMS } from "#server/domain/school/dictionary/terms.ts";
import type { DictionaryProse } from "#web/content/dictionary/shape.ts";
import { paths } from "#web/lib/paths.ts";
import { usePageState } from "#web/lib/navigation/use-page-state.ts";
import { Button, ButtonLink } from "#web/ui/button.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Cluster, Column, Container } from "#web/ui/layout.ts";
import { SearchField } from "#web/ui/forms/search-field.tsx";
import { styled } from "#web/ui/styled.tsx";
import { CategoryTabs, PANEL_ID, type Tab, tabId } from "./category-tabs.tsx";
import { matchingTerms } from "./filter.ts";
import { TermEntry } from "./term-entry.tsx";

const NO_FILTER: { query: string; tab: Tab } = { query: "", tab: "all" };

export function Glossary({ prose }: { prose: DictionaryProse }): ReactNode {
  const { t } = useTranslation(["dictionary", "common"]);
  const [{ query, tab }, setFilter] = usePageState("dictionary", NO_FILTER);
  const field = useRef<HTMLInputElement>(null);

  // A link to a term must find it, whatever was filtered out.
  const { hash, key } = useLocation();
  const [seenKey, setSeenKey] = useState(key);
  if (key !== seenKey) {
    setSeenKey(key);
    if (hash) setFilter(NO_FILTER);
  }

  const shown = matchingTerms(prose, query).filter((id) => tab === "all" || tab === TERMS[id]);

  function reset(): void {
    setFilter(NO_FILTER);
    field.current?.focus();
  }

  return (
    <Container
      display="grid"
      gridTemplateColumns={{ base: "minmax(0, 1fr)", lg: "20rem minmax(0, 1fr)" }}
      gap={{ base: 5, lg: 20 }}
      alignItems="start"
      paddingBottom={{ base: 12, md: 20 }}
      _print={{ display: "block" }}
    >
      <Column role="search" position={{ lg: "sticky" }} top={24} _print={{ display: "none" }}>
        <SearchField
          ref={field}
          label={t("search")}
          value={query}
          onChange={(value) => setFilter({ query: value, tab })}
        />
        <CategoryTabs
          names={prose.categories}
          current={tab}
          onChange={(value) => setFilter({ query, tab: value })}
        />
        <styled.p role="status" color="muted" fontSize="sm">
          {t("count", { count: shown.length })}
        </styled.p>
      </Column>
      <div id={PANEL_ID} role="tabpanel" aria-labelledby={tabId(tab)}>
        {[...new Set([...shown, ...TERM_IDS])].map((id) => (
          <TermEntry key={id} id={id} prose={prose} hidden={!shown.includes(id)} />
        ))}
        {shown.length === 0 && (
          <EmptyState message={t("empty")}>
            <Cluster justifyContent="center">
              <Button onClick={reset}>{t("reset")}</Button>
              <ButtonLink to={paths.searchFor(query)} variant="outline">
                {t("common:nav.search")}
              </ButtonLink>
            </Cluster>
          </EmptyState>
        )}
      </div>
    </Container>
  );
}
