/**
 * The embedded database has no autovacuum and no checkpointer. Without this, dead rows and its log
 * would grow for ever, and it would sort a whole diary to find one page of it.
 */
import { z } from "zod";
import { freeBytes, LEAST_FREE_BYTES, MEBIBYTE } from "#server/platform/disk.ts";

/** While the disk has room, upkeep is due by how much has been logged since the last checkpoint. */
const DUE_AT_ONCE_BYTES = 16 * MEBIBYTE;
const DUE_SOON_BYTES = MEBIBYTE / 4;
const SOON_MILLISECONDS = 60_000;

const WRITTEN = `
  SELECT (pg_current_wal_insert_lsn() - redo_lsn)::float AS bytes,
    pg_snapshot_xmax(pg_current_snapshot())::text AS "nextTransaction"
  FROM pg_control_checkpoint()`;

/** The system's tables too, which restores and statistics fill with dead rows. */
const TABLES = `
  SELECT oid::regclass::text AS name, relpages AS "countedPages",
    (pg_relation_size(oid) / current_setting('block_size')::int)::int AS pages
  FROM pg_class WHERE relkind = 'r' AND pg_relation_size(oid) > 0`;

const written = z.tuple([z.object({ bytes: z.number(), nextTransaction: z.string() })]);
const tables = z.array(z.object({ name: z.string(), countedPages: z.number(), pages: z.number() }));

/** `run` takes a turn for each statement, so requests are answered in between. */
export function createUpkeep(
  path: string,
  reserveBytes: number,
  run: (sql: string) => Promise<unknown[]>,
): (signal: AbortSignal) => Promise<void> {
  let doneAt = performance.now();
  /** The first transaction whose dead rows the last upkeep may have missed. */
  let vacuumedUpTo: string | undefined;
  /** By table. VACUUM overwrites the count that the database keeps. */
  const pagesAnalyzed = new Map<string, number>();
  /** A write that finds no room stops the database, and with it the reads. */
  const canWrite = (): boolean => freeBytes(path) >= LEAST_FREE_BYTES;

  return async (signal) => {
    if (!canWrite()) return;
    const [{ bytes, nextTransaction }] = written.parse(await run(WRITTEN));
    const mayWait = performance.now() - doneAt < SOON_MILLISECONDS;
    // A full disk refuses the writes that would make it due later, so there any write counts.
    const isDue =
      freeBytes(path) < reserveBytes
        ? nextTransaction !== vacuumedUpTo
        : bytes >= (mayWait ? DUE_AT_ONCE_BYTES : DUE_SOON_BYTES);
    if (!isDue) return;

    for (const { name, countedPages, pages } of tables.parse(await run(TABLES))) {
      signal.throwIfAborted();
      if (!canWrite()) return;
      await run(`VACUUM ${name}`);
      const before = pagesAnalyzed.get(name) ?? countedPages;
      const hasGrown = pages > 1.2 * before + 10;
      if (hasGrown) await run(`ANALYZE ${name}`);
      pagesAnalyzed.set(name, hasGrown ? pages : Math.min(before, pages));
    }
    await run("CHECKPOINT");
    doneAt = performance.now();
    vacuumedUpTo = nextTransaction;
  };
}
