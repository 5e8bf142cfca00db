import type { ReactNode } from "react";
import type { Connection, PagedQuery } from "#web/lib/api/use-paged-query.ts";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { PagedList } from "#web/ui/feedback/paged-list.tsx";

interface Props<Item> {
  query: PagedQuery<Connection<Item>>;
  empty: string;
  /** One keyed `Row`. */
  children: (item: Item) => ReactNode;
}

export function AdminList<Item>({ query, empty, children }: Props<Item>): ReactNode {
  return (
    <PagedList query={query} empty={<EmptyState message={empty} />}>
      {(items) => <ul>{items.map(children)}</ul>}
    </PagedList>
  );
}
