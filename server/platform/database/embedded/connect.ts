import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "#server/platform/config.ts";
import {
  type ChannelListener,
  type Connection,
  createDb,
} from "#server/platform/database/connection.ts";
import type { DataDirectory } from "#server/platform/database/data-directory.ts";
import { createTurns, takingTurns } from "#server/platform/database/turns.ts";
import { freeBytes, LEAST_FREE_BYTES, MEBIBYTE } from "#server/platform/disk.ts";
import type { Log } from "#server/platform/log.ts";
import { optimizeOnlyHotWebAssembly } from "#server/platform/memory.ts";
import { messageOf, OperatorError } from "#server/platform/operator-error.ts";
import { DiskFull } from "#server/platform/outage.ts";
import { withSubprocess } from "#server/platform/work/subprocess.ts";
import { adapterFor } from "./adapter.ts";
import type { InitdbCalls } from "./initdb.ts";
import { startThread, type Thread } from "./thread.ts";
import { createUpkeep } from "./upkeep.ts";

const NEW_DATABASE_BYTES = 48 * MEBIBYTE;

export async function connectEmbedded(
  directory: DataDirectory,
  { diskReserveBytes }: Config,
  log: Log,
): Promise<Connection> {
  const path = join(directory.path, "database");
  const turns = createTurns({ total: 1, each: 1 });
  const listeners = new Map<string, ChannelListener>();
  optimizeOnlyHotWebAssembly();
  let thread = await open(path);
  let isClosed = false;

  /** Call it within a turn. A thread that has failed is replaced, and recovers from its log. */
  async function running(): Promise<Thread> {
    if (isClosed || !thread.hasEnded()) return thread;
    if (freeBytes(path) < LEAST_FREE_BYTES) throw new DiskFull(path);
    thread = await startThread(path);
    for (const [channel, listener] of listeners) {
      await thread.listen(channel, listener);
      listener.onReconnected();
    }
    log.info("the embedded database is back");
    return thread;
  }

  const inTurn = <Result>(work: (thread: Thread) => Promise<Result>): Promise<Result> =>
    turns.run(async () => work(await running()));
  const db = createDb(takingTurns(adapterFor(running, diskReserveBytes), turns), log);

  return {
    db,
    // The operator's work may use the reserve.
    sqlTransaction: (work) =>
      inTurn(async ({ script, query }) => {
        await script(LEAST_FREE_BYTES, "BEGIN");
        try {
          await work({
            script: (sql) => script(LEAST_FREE_BYTES, sql),
            query: (sql, values) => query(LEAST_FREE_BYTES, sql, values),
          });
        } catch (error) {
          if (!thread.hasEnded()) await script(LEAST_FREE_BYTES, "ROLLBACK");
          throw error;
        }
        await script(LEAST_FREE_BYTES, "COMMIT");
      }),
    async listen(channel, listener) {
      listeners.set(channel, listener);
      await inTurn(({ listen }) => listen(channel, listener));
      // Every write is this process's own.
      return { caughtUp: () => Promise.resolve() };
    },
    upkeep: createUpkeep(path, diskReserveBytes, async (sql) => {
      return (await inTurn(({ query }) => query(LEAST_FREE_BYTES, sql))).rows;
    }),
    async close() {
      await db.$disconnect();
      isClosed = true;
      await turns.run(thread.close);
      directory.release();
    },
  };
}

async function open(path: string): Promise<Thread> {
  const [free, needed] = [
    freeBytes(path),
    LEAST_FREE_BYTES + (existsSync(path) ? 0 : NEW_DATABASE_BYTES),
  ];
  try {
    if (free < needed) {
      throw new Error(
        `its disk is full. It has ${Math.floor(free / MEBIBYTE)} MB free, and needs ${needed / MEBIBYTE} MB to start.`,
      );
    }
    if (!existsSync(path)) await create(path);
    return await startThread(path);
  } catch (cause) {
    throw new OperatorError(`Cannot open the database in ${path}: ${messageOf(cause)}`, { cause });
  }
}

function create(path: string): Promise<void> {
  return withSubprocess("database-initdb", { events: {} }, (initdb: InitdbCalls) =>
    initdb.create(path),
  );
}
