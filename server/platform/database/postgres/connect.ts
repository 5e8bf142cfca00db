import { Socket } from "node:net";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Config } from "#server/platform/config.ts";
import { type Connection, createDb } from "#server/platform/database/connection.ts";
import { createTurns, takingTurns } from "#server/platform/database/turns.ts";
import type { Log } from "#server/platform/log.ts";
import { messageOf, OperatorError } from "#server/platform/operator-error.ts";
import { listenForever } from "./listener.ts";

/** Longer than any statement takes, even one that waits its turn behind an import. */
const LONGEST_SILENCE_MILLISECONDS = 60_000;

const CONNECTIONS = 10;
const CONNECTIONS_EACH = 4;

/** Prisma's adapter writes and reads instants without their offset. */
const IN_UTC = "SET TIME ZONE 'UTC'";

export async function connectPostgres(url: string, config: Config, log: Log): Promise<Connection> {
  const settings: pg.ClientConfig = {
    connectionString: url,
    connectionTimeoutMillis: 5000,
    keepAlive: true,
    // The system would wait two hours before asking whether a quiet server is still there.
    keepAliveInitialDelayMillis: 10_000,
  };
  const pool = new pg.Pool({
    ...settings,
    max: CONNECTIONS,
    stream: impatientSocket,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool waits for it.
    onConnect: (client) => client.query(IN_UTC),
  });
  pool.on("error", (err) => log.warn({ err }, "an idle database connection broke"));
  await pool.query("SELECT 1").catch(async (cause: unknown) => {
    await pool.end();
    unreachable("DATABASE_URL")(cause);
  });

  // The pool has its own queue for the whole, which gives up sooner on a server that is down.
  const turns = createTurns({ total: Infinity, each: CONNECTIONS_EACH });
  const db = createDb(takingTurns(new PrismaPg(pool), turns), log);
  const listeners: (() => Promise<void>)[] = [];

  return {
    db,
    async sqlTransaction(work) {
      // Not from the pool, since a migration or a restore may take as long as it needs.
      const client = new pg.Client(settings);
      client.on("error", (err) => log.debug({ err }, "a transaction's connection broke"));
      await client.connect();
      try {
        await client.query(`BEGIN; ${IN_UTC}`);
        await work({
          script: (sql) => client.query(sql),
          query: (sql, values) => client.query(sql, values),
        });
        await client.query("COMMIT");
      } finally {
        // Closing the connection rolls back whatever was not committed.
        await client.end();
      }
    },
    async listen(channel, listener) {
      const direct = { ...settings, connectionString: config.databaseListenUrl ?? url };
      const { caughtUp, stop } = await listenForever(direct, channel, listener, log).catch(
        unreachable(config.databaseListenUrl ? "DATABASE_LISTEN_URL" : "DATABASE_URL"),
      );
      listeners.push(stop);
      return { caughtUp };
    },
    async close() {
      await Promise.all(listeners.map((stop) => stop()));
      await db.$disconnect();
      await pool.end();
    },
  };
}

function unreachable(setting: string): (cause: unknown) => never {
  return (cause) => {
    throw new OperatorError(`Cannot reach the database at ${setting}: ${messageOf(cause)}`, {
      cause,
    });
  };
}

/**
 * Hangs up on a server that has gone silent, so that requests fail and the pool fills with new
 * connections. The driver's own timeout would leave the connection in the pool, mid-transaction.
 */
function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(LONGEST_SILENCE_MILLISECONDS, () => socket.destroy());
}
