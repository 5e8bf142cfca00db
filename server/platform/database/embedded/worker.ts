/** The embedded database's own thread. thread.ts starts it, and calls it one transaction at a time. */
import { parentPort, workerData } from "node:worker_threads";
import { messages, PGlite } from "@electric-sql/pglite";
import type { SqlQuery, SqlResultSet } from "@prisma/driver-adapter-utils";
import { createBirpc } from "birpc";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { freeBytes } from "#server/platform/disk.ts";
import { shrinkHeapWhenIdle } from "#server/platform/memory.ts";
import { messageOf } from "#server/platform/operator-error.ts";

/** Each call names the free space below which it may only read. */
export interface Statements {
  queryRaw: (reserveBytes: number, query: SqlQuery) => Promise<SqlResultSet>;
  executeRaw: (reserveBytes: number, query: SqlQuery) => Promise<number>;
  script: (reserveBytes: number, sql: string) => Promise<void>;
  query: (reserveBytes: number, sql: string, values?: string[]) => Promise<{ rows: unknown[] }>;
}

export interface WorkerCalls extends Statements {
  listen: (channel: string) => Promise<void>;
  close: () => Promise<void>;
}

export interface WorkerEvents {
  notified: (payload: string) => void;
}

const SETTINGS = [
  "timezone=UTC",
  // All of it is resident from the start, and the system caches the files anyway.
  "shared_buffers=16MB",
  // A checkpoint keeps spent log files for reuse, even on a full disk. This is the least: two.
  "min_wal_size=32MB",
  "max_wal_size=32MB",
  // ANALYZE reads 300 rows for each, and nothing else can run meanwhile.
  "default_statistics_target=20",
];

const path = workerData as string;
const pglite = await PGlite.create(path, {
  startParams: [...PGlite.defaultStartParams, ...SETTINGS.flatMap((setting) => ["-c", setting])],
});
const adapter = await new PrismaPGlite(pglite).connect();
let isReadOnly = false;
shrinkHeapWhenIdle();

/** The database itself then refuses writes, so no statement has to be told apart from a read. */
async function keepReserve(reserveBytes: number): Promise<void> {
  const isLow = freeBytes(path) < reserveBytes;
  if (pglite.isInTransaction()) {
    // A transaction that has failed refuses this too, and must still get its ROLLBACK.
    if (isLow) await pglite.exec("SET TRANSACTION READ ONLY").catch(() => undefined);
  } else if (isLow !== isReadOnly) {
    await pglite.exec(`SET default_transaction_read_only = ${isLow}`);
    isReadOnly = isLow;
  }
}

/** Of an error, only the message and the cause reach the other thread. */
async function run<Result>(reserveBytes: number, work: () => Promise<Result>): Promise<Result> {
  try {
    await keepReserve(reserveBytes);
    return await work();
  } catch (error) {
    if (error instanceof messages.DatabaseError) {
      const { code, severity, message } = error;
      error.cause = { kind: "postgres", code, severity, message };
    }
    if (error instanceof Error && error.name !== "RuntimeError") throw error;
    // WebAssembly has trapped, or PostgreSQL has exited.
    const message = messageOf(error);
    const cause = { kind: "postgres", code: "XX000", severity: "PANIC", message };
    // eslint-disable-next-line preserve-caught-error -- It may not be possible to clone.
    throw new Error(message, { cause });
  }
}

const server = createBirpc<WorkerEvents, WorkerCalls>(
  {
    queryRaw: (reserve, query) => run(reserve, () => adapter.queryRaw(query)),
    executeRaw: (reserve, query) => run(reserve, () => adapter.executeRaw(query)),
    script: (reserve, sql) => run(reserve, () => pglite.exec(sql)).then(() => undefined),
    query: (reserve, sql, values) => run(reserve, () => pglite.query(sql, values)),
    async listen(channel) {
      await pglite.listen(channel, (payload): void => void server.notified.asEvent(payload));
    },
    close: () => pglite.close(),
  },
  {
    post: (message) => parentPort?.postMessage(message),
    on: (receive) => parentPort?.on("message", receive),
  },
);
