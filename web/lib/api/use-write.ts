import type { DocumentNode, OperationVariables, TypedDocumentNode } from "@apollo/client";
import { useApolloClient, useMutation } from "@apollo/client/react";
import {
  type FailureOptions,
  isRefusal,
  type MutationData,
  type Outcome,
  type OutcomeOf,
  useSettle,
} from "./outcome.ts";

export interface WriteOptions<Data, Variables extends OperationVariables>
  extends
    FailureOptions,
    Pick<
      useMutation.Options<Data, Variables>,
      "context" | "fetchPolicy" | "optimisticResponse" | "update"
    > {
  /** Queries that a success changes in ways that its answer cannot show. Only open ones are read. */
  readonly refetch?: readonly DocumentNode[];
}

/**
 * The way to run a mutation: Apollo's `useMutation`, ending in an `Outcome` and never in a
 * rejection. What the mutation selects updates the cache, and with it every view.
 */
export function useWrite<Data extends MutationData, Variables extends OperationVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  options: NoInfer<WriteOptions<Data, Variables>> = {},
): [write: (variables: Variables) => Promise<OutcomeOf<Data>>, isBusy: boolean] {
  const { failureTitle, refusals, otherFailure, inBackground, refetch, ...apolloOptions } = options;
  const settle = useSettle({ failureTitle, refusals, otherFailure, inBackground });
  const [mutate, { loading }] = useMutation(mutation, {
    ...apolloOptions,
    // After any other refusal they would find nothing new, or an ended session that empties the page.
    refetchQueries: ({ data }: { data?: MutationData | null }) =>
      data && isRefusal(data.result) && data.result.code !== "NOT_FOUND"
        ? []
        : [...(refetch ?? [])],
  });
  return [(variables) => settle(() => mutate({ variables })), loading];
}

/** `useWrite` for a deletion. The thing leaves every cached list, also if it had gone already. */
export function useDelete<Data extends MutationData>(
  mutation: TypedDocumentNode<Data, { id: string }>,
  typename: string,
  options?: NoInfer<WriteOptions<Data, { id: string }>>,
): [remove: (id: string) => Promise<Outcome<string>>, isBusy: boolean] {
  const { cache } = useApolloClient();
  const [write, isBusy] = useWrite(mutation, options);

  async function remove(id: string): Promise<Outcome<string>> {
    const outcome: Outcome<unknown> = await write({ id });
    if (!outcome.ok && outcome.refusal?.code !== "NOT_FOUND") return outcome;
    cache.evict({ id: cache.identify({ __typename: typename, id }) });
    return { ok: true, result: id };
  }

  return [remove, isBusy];
}
