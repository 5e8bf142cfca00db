import type { TypedDocumentNode } from "@graphql-typed-document-node/core";
import { useState } from "react";

/**
 * One write, outside the cache. On a guide, Apollo is fetched only now. Undefined means that it
 * failed in a way that the reader can do nothing about but try again.
 */
export async function mutate<Data, Variables extends Record<string, unknown>>(
  mutation: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  headers?: Record<string, string>,
): Promise<Data | undefined> {
  try {
    const { apollo } = await import("./apollo.tsx");
    const context = { headers };
    return (await apollo.mutate({ mutation, variables, context, fetchPolicy: "no-cache" })).data;
  } catch {
    return undefined;
  }
}

/** `mutate`, and whether a write is under way. */
export function useMutate(): [typeof mutate, boolean] {
  const [isBusy, setBusy] = useState(false);
  const send: typeof mutate = async (...request) => {
    setBusy(true);
    const data = await mutate(...request);
    setBusy(false);
    return data;
  };
  return [send, isBusy];
}
