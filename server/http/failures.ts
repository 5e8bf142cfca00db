import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { describeOutage, isOutage, UNAVAILABLE } from "#server/platform/outage.ts";
import { NOT_STORED } from "./cache-control.ts";

interface Failure {
  readonly code: string;
  readonly message: string;
  readonly retryAfterSeconds?: number;
}

/** Answers for a route that threw. A refusal is explained; a bug's message stays in the log. */
export function answerFailure(
  error: FastifyError,
  _: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  const status = error.statusCode ?? 500;
  if (status >= 500) return sendFailure(reply, reportServerFailure(reply, error));
  return sendFailure(reply.status(status), { code: "BAD_REQUEST", message: error.message });
}

/** In GraphQL's shape, since the API's clients are the only ones that read it. */
export function sendFailure(
  reply: FastifyReply,
  { message, ...extensions }: Failure,
): FastifyReply {
  return reply.headers(NOT_STORED).send({ errors: [{ message, extensions }] });
}

/** Logs an outage or a bug, sets the reply's status, and gives all that the caller may know of it. */
export function reportServerFailure(reply: FastifyReply, err: unknown): Failure {
  const path = reply.request.routeOptions.url;
  if (isOutage(err)) {
    reply.log.warn({ err, path }, "a request met an outage");
    const { code, status, headers } = UNAVAILABLE;
    reply.status(status).headers(headers);
    return { code, ...describeOutage(err) };
  }
  reply.log.error({ err, path }, "a request failed");
  reply.status(500);
  return { code: "INTERNAL_SERVER_ERROR", message: "Unexpected error." };
}
