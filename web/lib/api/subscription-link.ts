import { ApolloLink } from "@apollo/client";
import { print } from "@apollo/client/utilities";
import { Observable } from "rxjs";

const RETRY_SECONDS = [1, 2, 5];
const LONGEST_RETRY_SECONDS = 10;

/** Subscriptions over server-sent events, reconnecting for as long as anyone listens. */
export function subscriptionLink(url: string): ApolloLink {
  return new ApolloLink(
    ({ query, variables, operationName }) =>
      new Observable((observer) => {
        const subscribing = import("graphql-sse").then(({ createClient }) =>
          createClient({ url, retryAttempts: Infinity, retry: waitBeforeRetry }).subscribe(
            { query: print(query), variables, operationName },
            {
              next: (result) => observer.next(result as ApolloLink.Result),
              error: (error) => observer.error(error),
              complete: () => observer.complete(),
            },
          ),
        );
        subscribing.catch((error: unknown) => observer.error(error));
        return () => void subscribing.then((unsubscribe) => unsubscribe(), ignore);
      }),
  );
}

function waitBeforeRetry(retries: number): Promise<void> {
  const seconds = RETRY_SECONDS[retries] ?? LONGEST_RETRY_SECONDS;
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}

function ignore(): undefined {
  return undefined;
}
