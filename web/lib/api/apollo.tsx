import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from "@apollo/client";
import { ApolloProvider } from "@apollo/client/react";
import { OperationTypeNode } from "graphql";
import type { ReactNode } from "react";
import { GRAPHQL_PATH } from "#server/domain/site/public-api.ts";
import { fetchApi } from "./outage.ts";
import { subscriptionLink } from "./subscription-link.ts";

/** The server never fetches through it: what a page is rendered from comes from its loader. */
export const apollo = new ApolloClient({
  ssrMode: import.meta.env.SSR,
  enhancedClientAwareness: { transport: false },
  link: ApolloLink.split(
    ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
    subscriptionLink(GRAPHQL_PATH),
    // Queries go by GET, so that the browser's cache can answer a repeated one with its ETag.
    new HttpLink({ uri: GRAPHQL_PATH, useGETForQueries: true, fetch: fetchApi }),
  ),
  cache: new InMemoryCache({ typePolicies: { Coordinates: { merge: true } } }),
});

/**
 * Lets Apollo's hooks work. The router puts it around every page but the guides; a widget that
 * opens on a guide brings its own, and is imported with `lazy`.
 */
export function WithApollo({ children }: { children: ReactNode }): ReactNode {
  return <ApolloProvider client={apollo}>{children}</ApolloProvider>;
}
