import type { onRequestHookHandler } from "fastify";
import type { Yoga } from "#server/graphql/yoga.ts";
import type { Application } from "#server/modules/application.ts";
import type { SendCached } from "./cache/answer-cache.ts";

/** What the public routes share. */
export interface Site {
  readonly application: Application;
  readonly api: Yoga;
  readonly sendCached: SendCached;
  readonly limitRequests: onRequestHookHandler;
}
