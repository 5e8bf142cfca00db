import { type ReactNode, type Ref, useImperativeHandle } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router-dom";
import type { EntryFragment } from "#web/features/diary/entry.generated.ts";
import { Caption, CardGrid } from "#web/features/diary/layout.ts";
import { listOf, QueryStatus } from "#web/features/diary/query-status.tsx";
import { usePagedQuery } from "#web/lib/api/use-paged-query.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { usePageState } from "#web/lib/use-page-state.ts";
import { useSettled } from "#web/lib/use-settled.ts";
import { Button } from "#web/ui/button.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { ShowMore } from "#web/ui/feedback/paged-list.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { isNarrowed, NO_CRITERIA, toFilter } from "./criteria.ts";
import { DiaryEntriesDocument } from "./entries.generated.ts";
import { EntryCard } from "./entry-card.tsx";
import { Filters } from "./filters.tsx";

export interface EntryListHandle {
  readonly reload: () => void;
  readonly clearFilters: () => void;
}

interface Props {
  ref: Ref<EntryListHandle>;
  /** Shown in place of everything when the diary has no entries at all. */
  empty: ReactNode;
  onOpen: (entry: EntryFragment) => void;
}

/** The search, the filters and the entries that meet them. */
export function EntryList({ ref, empty, onOpen }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const [search] = useSearchParams();
  const [criteria, setCriteria] = usePageState(`entries of ${useAuth().member?.id ?? ""}`, {
    ...NO_CRITERIA,
    bagId: search.get("bag") ?? "",
  });
  const applied = useSettled(criteria);
  const variables = { locale: toApiLocale(useLocale()), filter: toFilter(applied) };
  const query = usePagedQuery(DiaryEntriesDocument, variables, ({ viewer }) => viewer?.page);
  const clearFilters = (): void => setCriteria(NO_CRITERIA);
  useImperativeHandle(ref, () => ({ reload: () => void query.refetch(), clearFilters }));

  const page = listOf(query);
  const isFiltered = isNarrowed(criteria) || isNarrowed(applied);
  if (!isFiltered && !query.isPrevious && page?.totalCount === 0) return empty;

  return (
    <>
      {(page ?? isFiltered) && <Filters criteria={criteria} onChange={setCriteria} />}
      {page ? (
        <>
          <Cluster minHeight={10} marginBlock={-2}>
            <Caption role="status">{t("entries.count", { count: page.totalCount })}</Caption>
            {isNarrowed(criteria) && (
              <Button variant="ghost" size="sm" onClick={clearFilters}>
                {t("filters.clear")}
              </Button>
            )}
          </Cluster>
          {page.totalCount === 0 && isFiltered && <EmptyState message={t("filters.noMatch")} />}
          <CardGrid aria-busy={query.status === "loading"}>
            {page.nodes.map((entry) => (
              <EntryCard key={entry.id} entry={entry} onOpen={() => onOpen(entry)} />
            ))}
          </CardGrid>
          <ShowMore query={query} />
        </>
      ) : (
        <QueryStatus query={query} />
      )}
    </>
  );
}
