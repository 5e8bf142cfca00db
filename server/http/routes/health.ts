import type { FastifyInstance } from "fastify";
import { NOT_STORED } from "#server/http/cache-control.ts";
import { isDiskFull } from "#server/platform/outage.ts";
import type { Platform } from "#server/platform/platform.ts";

/** A server is healthy when it can both read and write. */
export function addHealthRoute(http: FastifyInstance, { db, isDiskLow, log }: Platform): void {
  async function health(): Promise<string> {
    if (isDiskLow()) return "disk full";
    try {
      const [session] = await db.$queryRaw<{ isReadOnly: boolean }[]>`
        SELECT current_setting('transaction_read_only')::boolean AS "isReadOnly"`;
      return session?.isReadOnly ? "database read-only" : "ok";
    } catch (err) {
      log.error({ err }, "the database does not answer");
      return isDiskFull(err) ? "disk full" : "database unreachable";
    }
  }

  http.get("/healthz", async (_, reply) => {
    const status = await health();
    return reply
      .status(status === "ok" ? 200 : 503)
      .headers(NOT_STORED)
      .send({ status });
  });
}
