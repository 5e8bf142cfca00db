import { createYoga, maskError, type Plugin, type YogaServerInstance } from "graphql-yoga";
import { LRUCache } from "lru-cache";
import { GRAPHQL_PATH } from "#server/domain/site/public-api.ts";
import type { Services } from "./services.ts";
import { UNAVAILABLE } from "#server/platform/outage.ts";
import type { Platform } from "#server/platform/platform.ts";
import { compileQueries } from "#server/graphql/compiled-queries.ts";
import { type Context, createContext, type RequestScope } from "#server/graphql/context.ts";
import { limitCost } from "#server/graphql/cost.ts";
import { asRefusal } from "#server/graphql/errors.ts";
import {
  codeVariableErrors,
  limitOperationSize,
  refuseMalformedRequests,
} from "#server/graphql/refusals.ts";
import { schema } from "./schema.ts";
import { shareSubscriptions } from "#server/graphql/subscriptions.ts";

export type Yoga = YogaServerInstance<RequestScope, Context>;

/** An answer with errors may be another the next time, whatever else it was made from. */
const noteFailures: Plugin<Context, RequestScope> = {
  onExecutionResult({ result, context }) {
    if (result && "errors" in result) context.sources.kinds.add("failure");
  },
};

/** Yoga's own caches count operations, each of which may be as long as a whole request. */
function cacheByText<Value extends object>(): LRUCache<string, Value> {
  return new LRUCache({
    max: 500,
    maxSize: 256 * 1024,
    sizeCalculation: (_, text) => text.length + 1,
  });
}

export function createApi({ db, log }: Platform, services: Services): Yoga {
  function mask(error: unknown): Error {
    const refusal = asRefusal(error);
    if (refusal?.extensions.code === UNAVAILABLE.code) {
      log.warn({ err: error }, "a GraphQL operation met an outage");
    }
    if (refusal) return refusal;
    const masked = maskError(error, "Unexpected error.", false);
    if (masked !== error) log.error({ err: error }, "a GraphQL operation failed");
    return masked;
  }

  return createYoga<RequestScope, Context>({
    schema,
    graphqlEndpoint: GRAPHQL_PATH,
    context: (scope) => createContext(db, services, scope),
    // Yoga would echo each origin, which splits caches. See http/guards/open-origins.ts.
    cors: false,
    plugins: [
      refuseMalformedRequests,
      limitOperationSize,
      limitCost,
      compileQueries,
      codeVariableErrors,
      shareSubscriptions(mask),
      noteFailures,
    ],
    parserAndValidationCache: { documentCache: cacheByText(), errorCache: cacheByText() },
    multipart: false,
    graphiql: false,
    landingPage: false,
    logging: false,
    maskedErrors: { maskError: mask },
  });
}
