import { type ReactNode, type Ref, useImperativeHandle, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router-dom";
import { Caption, CardGrid } from "#web/features/diary/layout.ts";
import { useShownCount } from "#web/features/diary/use-shown-count.tsx";
import { useDiary } from "#web/lib/diary/use-diary.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { usePageState } from "#web/lib/navigation/use-page-state.ts";
import { useSettled } from "#web/lib/use-settled.ts";
import { Button } from "#web/ui/button.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { Loading } from "#web/ui/feedback/loading.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { isNarrowed, NO_CRITERIA } from "./criteria.ts";
import { EntryCard } from "./entry-card.tsx";
import { Filters } from "./filters.tsx";
import { entriesPassing } from "./passing.ts";

export interface EntryListHandle {
  readonly clearFilters: () => void;
}

interface Props {
  ref: Ref<EntryListHandle>;
  /** Shown in place of everything when the diary has no entries at all. */
  empty: ReactNode;
  onOpen: (entryId: string) => void;
}

/** The search, the filters and the entries that meet them. */
export function EntryList({ ref, empty, onOpen }: Props): ReactNode {
  const { t } = useTranslation("diary");
  const [search] = useSearchParams();
  const timezone = useAuth().member?.timezone ?? "UTC";
  const [criteria, setCriteria] = usePageState("entries", {
    ...NO_CRITERIA,
    bagId: search.get("bag") ?? "",
  });
  const applied = useSettled(criteria);
  const diary = useDiary();
  const entries = useMemo(
    () => entriesPassing(diary, applied, timezone),
    [diary, applied, timezone],
  );
  const [count, showMore] = useShownCount("entries", entries.length, JSON.stringify(applied));
  const clearFilters = (): void => setCriteria(NO_CRITERIA);
  useImperativeHandle(ref, () => ({ clearFilters }));

  const isWhole = diary.stage === "whole";
  if (diary.entries.length === 0) {
    return isWhole ? empty : !diary.failure && <Loading label={t("loading")} minHeight="16rem" />;
  }

  return (
    <>
      <Filters criteria={criteria} onChange={setCriteria} />
      <Cluster minHeight={10} marginBlock={-2}>
        <Caption role="status">
          {diary.stage !== "reading" && t("entries.count", { count: entries.length })}
        </Caption>
        {isNarrowed(criteria) && (
          <Button variant="ghost" size="sm" onClick={clearFilters}>
            {t("filters.clear")}
          </Button>
        )}
      </Cluster>
      {entries.length === 0 && isWhole && <EmptyState message={t("filters.noMatch")} />}
      <CardGrid aria-busy={!isWhole && !diary.failure}>
        {entries.slice(0, count).map((entry) => (
          <EntryCard key={entry.id} entry={entry} onOpen={onOpen} />
        ))}
      </CardGrid>
      {showMore}
    </>
  );
}
