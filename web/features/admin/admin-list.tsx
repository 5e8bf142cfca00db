import type { ComponentProps, ReactNode } from "react";
import { EmptyState } from "#web/ui/feedback/empty-state.tsx";
import { PagedList } from "#web/ui/feedback/legacy-paged-list.tsx";
import { useRevision } from "./revision.tsx";

interface Props<Item> extends Pick<ComponentProps<typeof PagedList<Item>>, "fetchPage"> {
  empty: string;
  /** What `fetchPage` depends on, as a text. */
  filter?: string;
  /** One keyed `Row`. */
  children: (item: Item) => ReactNode;
}

/** A list that is read again after every action. */
export function AdminList<Item>({ fetchPage, empty, filter, children }: Props<Item>): ReactNode {
  const { revision } = useRevision();
  return (
    <PagedList
      key={filter}
      revision={revision}
      fetchPage={fetchPage}
      empty={<EmptyState message={empty} />}
    >
      {(items) => <ul>{items.map(children)}</ul>}
    </PagedList>
  );
}
