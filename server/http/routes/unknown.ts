import type { FastifyInstance } from "fastify";
import { NOT_STORED } from "#server/http/cache-control.ts";

/** Programs ask for these, and cannot read the page that any other unknown path gets. */
export function addUnknownRoutes(http: FastifyInstance): void {
  for (const path of ["/api/*", "/data/*"]) {
    http.get(path, (_, reply) =>
      reply
        .status(404)
        .headers(NOT_STORED)
        .send({ code: "NOT_FOUND", message: "There is no such route." }),
    );
  }
}
