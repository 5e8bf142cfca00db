import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Connection, PagedQuery } from "#web/lib/api/use-paged-query.ts";
import { Button } from "#web/ui/button.ts";
import { Column } from "#web/ui/layout.ts";
import { ListFailure } from "./list-failure.tsx";
import { Loading } from "./loading.tsx";

interface Props<Item> {
  query: PagedQuery<Connection<Item>>;
  empty: ReactNode;
  children: (items: readonly Item[]) => ReactNode;
}

/** A `usePagedQuery` with its loading, empty and failed states. */
export function PagedList<Item>({ query, empty, children }: Props<Item>): ReactNode {
  const { list, status } = query;
  return (
    <Column>
      {list && (list.nodes.length > 0 ? children(list.nodes) : empty)}
      {!list && status === "loading" ? <Loading /> : <ShowMore query={query} />}
    </Column>
  );
}

/** The end of a list: the button for its next page, or why it could not be read. */
export function ShowMore({ query }: { query: PagedQuery<Connection<unknown>> }): ReactNode {
  const { list, status, showMore, refetch } = query;
  const { t } = useTranslation();
  const hasFailed = status !== "loading" && status !== "ready";
  if (!hasFailed && !list?.pageInfo.hasNextPage) return null;

  const retry = (): void => void refetch();
  const label = status === "loading" ? t("status.loading") : t("actions.showMore");
  return (
    <>
      {hasFailed && <ListFailure retry={retry} />}
      <Button
        variant="outline"
        alignSelf="center"
        aria-disabled={status === "loading"}
        onClick={hasFailed ? retry : showMore}
      >
        {hasFailed ? t("actions.retry") : label}
      </Button>
    </>
  );
}
