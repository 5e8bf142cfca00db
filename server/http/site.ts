import type { onRequestHookHandler } from "fastify";
import type { Application } from "#server/app/application.ts";
import type { Yoga } from "#server/app/api.ts";
import type { SendCached } from "./cache/answer-cache.ts";
import type { QueueRender } from "./render-queue.ts";

/** What the public routes share. */
export interface Site {
  readonly application: Application;
  readonly api: Yoga;
  readonly sendCached: SendCached;
  readonly queueRender: QueueRender;
  readonly limitRequests: onRequestHookHandler;
}
