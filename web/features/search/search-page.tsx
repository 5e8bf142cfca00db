import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { NavigationType, useLocation, useNavigationType, useSearchParams } from "react-router-dom";
import { createSearch } from "#server/domain/search-ranking.ts";
import { definePage, type LoadContext } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { Button } from "#web/ui/button.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Container } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { SearchField } from "#web/ui/forms/search-field.tsx";
import { styled } from "#web/ui/styled.tsx";
import type { Entry } from "./entry.ts";
import { Results } from "./results.tsx";
import { loadIndex } from "./site-index.ts";
import { StartingPoints } from "./starting-points.tsx";
import { useWords } from "./use-words.ts";

const LONGEST_QUERY = 200;

export const page = definePage({
  namespaces: ["search", "origins", "cafes", "course"],
  async load(context: LoadContext) {
    const { t } = context.i18n;
    return {
      meta: {
        title: t("nav.search"),
        description: t("description", { ns: "search" }),
        noIndex: true,
      },
      entries: await loadIndex(context),
    };
  },
  Component: SearchPage,
});

function SearchPage({ entries }: { entries: readonly Entry[] }): ReactNode {
  const { t } = useTranslation(["search", "common"]);
  const [text, setText] = useQueryText();
  const query = useDeferredValue(text).trim();
  const search = useMemo(() => createSearch(entries), [entries]);
  const { words, carrierProps } = useWords(query);
  const results = useMemo(() => search(words), [search, words]);
  const isPartial = results.length > 0 && !results.some(({ isComplete }) => isComplete);

  return (
    <Container maxWidth="60rem" paddingBlock={{ base: 10, md: 16 }}>
      <styled.h1 textStyle="hero">{t("title")}</styled.h1>
      <styled.p textStyle="lead" marginTop={3}>
        {t("description")}
      </styled.p>
      <styled.form
        {...carrierProps}
        role="search"
        display="flex"
        gap={2}
        marginTop={7}
        onSubmit={(event) => event.preventDefault()}
      >
        <SearchField
          name="q"
          label={t("common:nav.search")}
          placeholder={t("placeholder")}
          value={text}
          onChange={setText}
          maxLength={LONGEST_QUERY}
          autoFocus={text === ""}
          minHeight={14}
          fontSize={{ md: "lg" }}
        />
        <noscript>
          <Button type="submit" height="full">
            {t("submit")}
          </Button>
        </noscript>
      </styled.form>
      <styled.p role="status" minHeight={6} marginBlock={3} color="muted" fontSize="sm">
        {query && (isPartial ? t("partial") : t("count", { count: results.length }))}
      </styled.p>
      {results.length > 0 ? (
        <Results results={results} words={words} />
      ) : (
        <>
          {query && (
            <EmptyState message={t("empty", { query })}>
              <Link to={paths.cities}>{t("cafes")}</Link>
            </EmptyState>
          )}
          <StartingPoints entries={entries} />
        </>
      )}
    </Container>
  );
}

/** The field leads and `?q=` follows, so that an input method is never interrupted. */
function useQueryText(): [string, (text: string) => void] {
  const [search, setSearch] = useSearchParams();
  const asked = (search.get("q") ?? "").slice(0, LONGEST_QUERY);
  const [text, setText] = useState(asked);

  // Only a link or the Back button goes the other way.
  const { key } = useLocation();
  const isTyped = useNavigationType() === NavigationType.Replace;
  const [seenKey, setSeenKey] = useState(key);
  if (key !== seenKey) {
    setSeenKey(key);
    if (!isTyped) setText(asked);
  }

  return [
    text,
    (q) => {
      setText(q);
      setSearch(q ? { q } : {}, { replace: true, preventScrollReset: true });
    },
  ];
}
