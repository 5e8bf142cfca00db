import type { OperationVariables, TypedDocumentNode } from "@apollo/client";
import { useQuery } from "@apollo/client/react";
import type { PagedQuery } from "#web/lib/api/use-paged-query.ts";

export type QueryState = Pick<PagedQuery<unknown>, "status" | "refetch">;

/** A query of `viewer`. Its last answer stays on the page while the next one is on its way. */
export function useViewerQuery<Viewer, Variables extends OperationVariables>(
  document: TypedDocumentNode<{ readonly viewer: Viewer | null }, Variables>,
  variables: NoInfer<Variables>,
): QueryState & { readonly viewer: Viewer | undefined } {
  const { data, previousData, loading, error, refetch } = useQuery(
    document as TypedDocumentNode<{ readonly viewer: Viewer | null }>,
    { variables },
  );
  const viewer = error ? undefined : ((data ?? previousData)?.viewer ?? undefined);
  return {
    viewer,
    status: loading ? "loading" : error ? "failed" : viewer ? "ready" : "missing",
    refetch: () =>
      refetch().then(
        () => true,
        () => false,
      ),
  };
}
