import type { FastifyInstance } from "fastify";
import { hasToken } from "./bearer.ts";

const READABLE = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers":
    "content-disposition, etag, location, retry-after, www-authenticate",
};
const OPEN_TO_ALL = { ...READABLE, "cross-origin-resource-policy": "cross-origin" };
const PREFLIGHT = {
  ...READABLE,
  // The wildcard stands for every header but this one.
  "access-control-allow-headers": "authorization, *",
  "access-control-max-age": "86400",
};

/** Lets any page read this scope's one route. Its cookies still do not count: see callers.ts. */
export function openToAllOrigins(scope: FastifyInstance, path: string): void {
  scope.addHook("onRequest", (_, reply, next) => {
    reply.headers(OPEN_TO_ALL);
    next();
  });
  answerPreflights(scope, path);
}

/** Lets any page read what this scope's private routes answer to an access token, and no more. */
export function openToTokens(scope: FastifyInstance, paths: readonly string[]): void {
  scope.addHook("onRequest", (request, reply, next) => {
    if (hasToken(request)) reply.headers(READABLE);
    next();
  });
  for (const path of paths) answerPreflights(scope, path);
}

function answerPreflights(scope: FastifyInstance, path: string): void {
  scope.options(path, (_, reply) => reply.status(204).headers(PREFLIGHT).send());
}
