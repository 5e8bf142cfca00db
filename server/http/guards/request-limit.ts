import type { FastifyReply, onRequestHookHandler } from "fastify";
import { sendFailure } from "#server/http/failures.ts";
import type { Platform } from "#server/platform/platform.ts";
import { networkOf } from "#server/platform/rate-limits/network.ts";
import { createRequestCounter } from "#server/platform/rate-limits/request-counter.ts";

/** A hook for the API's routes, which share one allowance for each network. */
export function createRequestLimit(platform: Platform): onRequestHookHandler {
  const { rateLimits, apiRequestsPerMinute } = platform.config;
  if (!rateLimits) return (_, __, next) => next();

  const count = createRequestCounter(platform);
  const reason = `A network may make ${apiRequestsPerMinute} requests a minute.`;
  return (request, reply, next) => {
    const { requests, secondsLeft } = count(networkOf(request.ip));
    if (requests > apiRequestsPerMinute) void refuseTooMany(reply, reason, secondsLeft);
    else next();
  };
}

export function refuseTooMany(
  reply: FastifyReply,
  reason: string,
  retryAfterSeconds: number,
): FastifyReply {
  const message = `${reason} Try again in ${retryAfterSeconds} seconds.`;
  reply.status(429).header("retry-after", retryAfterSeconds);
  return sendFailure(reply, { message, code: "RATE_LIMITED", retryAfterSeconds });
}
