import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "#web/ui/button.ts";
import { ListFailure } from "./list-failure.tsx";
import { Loading } from "./loading.tsx";
import { Column } from "#web/ui/layout.ts";

export interface RetriableQuery {
  readonly loading: boolean;
  readonly refetch: () => Promise<unknown>;
}

/** Stands in for a query that has no answer yet, or has failed. */
export function Unanswered({ query }: { query: RetriableQuery }): ReactNode {
  const { t } = useTranslation();
  if (query.loading) return <Loading />;
  // Another failure shows in the query's own state.
  const retry = (): void => void Promise.allSettled([query.refetch()]);
  return (
    <Column>
      <ListFailure retry={retry} />
      <Button variant="outline" alignSelf="center" onClick={retry}>
        {t("actions.retry")}
      </Button>
    </Column>
  );
}
