import type { OperationVariables, TypedDocumentNode } from "@apollo/client";
import { useQuery } from "@apollo/client/react";
import { useEffect, useState } from "react";

export interface Connection<Item> {
  readonly nodes: readonly Item[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

export interface PagedQuery<List> {
  /** Every page so far. The last list stays here while it is read again, or for other variables. */
  readonly list: List | undefined;
  /** "missing" is an answer without the list, as for a private one once the session has ended. */
  readonly status: "loading" | "ready" | "failed" | "missing";
  readonly showMore: () => void;
  readonly retry: () => void;
}

/**
 * A connection that grows a page at a time. Refetched, it comes back as long as it was. The query
 * takes `$after`, and its connection's field is `paged` in cache.ts.
 */
export function usePagedQuery<
  Data,
  Variables extends OperationVariables,
  List extends Connection<unknown>,
>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Omit<Variables, "after">>,
  select: (data: Data) => List | null | undefined,
): PagedQuery<List> {
  const { data, error, loading, fetchMore, refetch } = useQuery<Data>(document, { variables });
  const latest = data && select(data as Data);

  // How many items the reader has asked for, which other variables start again.
  const key = JSON.stringify(variables);
  const [request, setRequest] = useState({ key, length: 0, hasFailed: false });
  if (request.key !== key) setRequest({ key, length: 0, hasFailed: false });

  const isShort = latest && latest.pageInfo.hasNextPage && latest.nodes.length < request.length;
  const after = isShort && !request.hasFailed ? latest.pageInfo.endCursor : null;
  useEffect(() => {
    if (after === null || loading) return;
    fetchMore({ variables: { after } }).catch(() => {
      setRequest((old) => ({ ...old, hasFailed: true }));
    });
  }, [after, loading, fetchMore]);

  const [list, setList] = useState<List>();
  if (latest && after === null && latest !== list) setList(latest);

  function statusOf(): PagedQuery<List>["status"] {
    if (loading || after !== null) return "loading";
    if (error || request.hasFailed) return "failed";
    return latest ? "ready" : "missing";
  }

  return {
    list,
    status: statusOf(),
    showMore: () => setRequest({ key, length: (list?.nodes.length ?? 0) + 1, hasFailed: false }),
    retry() {
      if (request.hasFailed) setRequest({ ...request, hasFailed: false });
      else void refetch();
    },
  };
}
