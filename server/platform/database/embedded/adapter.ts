/**
 * Prisma's way to the database's thread. Transactions are plain statements, since PGlite's own
 * adapter would report a failed commit as a success.
 */
import type { SqlDriverAdapterFactory, Transaction } from "@prisma/driver-adapter-utils";
import type { Thread } from "./thread.ts";

const INFO = { provider: "postgres", adapterName: "embedded" } as const;

export function adapterFor(
  running: () => Promise<Thread>,
  reserveBytes: number,
): SqlDriverAdapterFactory {
  async function startTransaction(isolationLevel = "READ COMMITTED"): Promise<Transaction> {
    // It stays with this thread, so that no part of it can run in the one that replaces it.
    const thread = await running();
    await thread.script(reserveBytes, `BEGIN ISOLATION LEVEL ${isolationLevel}`);
    return {
      ...INFO,
      options: { usePhantomQuery: true },
      queryRaw: (query) => thread.queryRaw(reserveBytes, query),
      executeRaw: (query) => thread.executeRaw(reserveBytes, query),
      commit: () => thread.script(reserveBytes, "COMMIT"),
      async rollback() {
        if (!thread.hasEnded()) await thread.script(reserveBytes, "ROLLBACK");
      },
    };
  }

  return {
    ...INFO,
    connect: () =>
      Promise.resolve({
        ...INFO,
        queryRaw: async (query) => (await running()).queryRaw(reserveBytes, query),
        executeRaw: async (query) => (await running()).executeRaw(reserveBytes, query),
        executeScript: async (sql) => (await running()).script(reserveBytes, sql),
        startTransaction,
        getConnectionInfo: () => ({ supportsRelationJoins: true }),
        dispose: () => Promise.resolve(),
      }),
  };
}
