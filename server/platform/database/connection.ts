import type { SqlDriverAdapterFactory } from "@prisma/driver-adapter-utils";
import type { Log } from "#server/platform/log.ts";
import { Prisma, PrismaClient } from "./generated/client/client.ts";

export type Db = PrismaClient;

/**
 * Inside a transaction, use only this client: the embedded database has a single connection, so a
 * query on the root client would wait for the transaction that waits for it.
 */
export type Tx = Prisma.TransactionClient;

/** Plain SQL in one transaction, for work on the tables themselves: migrations and backups. */
export interface SqlTransaction {
  /** Runs any number of statements. */
  script: (sql: string) => Promise<unknown>;
  query: (sql: string, values?: string[]) => Promise<{ rows: unknown[] }>;
}

export interface ChannelListener {
  onMessage: (payload: string) => void;
  onReconnected: () => void;
}

export interface Listening {
  /** Resolves once the listener has been told of all that was committed before the call. */
  readonly caughtUp: () => Promise<void>;
}

/** What the embedded database and a PostgreSQL server both give us. */
export interface Connection {
  readonly db: Db;
  readonly sqlTransaction: (work: (sql: SqlTransaction) => Promise<void>) => Promise<void>;
  readonly listen: (channel: string, listener: ChannelListener) => Promise<Listening>;
  /** Does what a PostgreSQL server does for itself, if any of it is due. */
  readonly upkeep?: (signal: AbortSignal) => Promise<void>;
  readonly close: () => Promise<void>;
}

/** A write may have to wait for a city's import, which holds its lock for seconds. */
const TRANSACTION_OPTIONS = { maxWait: 30_000, timeout: 30_000 };

/** At the level `debug` each statement is logged, without its values. */
export function createDb(adapter: SqlDriverAdapterFactory, log: Log): Db {
  const options = { adapter, transactionOptions: TRANSACTION_OPTIONS };
  if (!log.isLevelEnabled("debug")) return new PrismaClient(options);

  const db = new PrismaClient({ ...options, log: [{ emit: "event", level: "query" }] });
  db.$on("query", ({ query, duration }) => log.debug({ sql: query, duration }, "statement"));
  return db;
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === "P2002";
}

/** Whether a row that had to be there has been deleted. */
export function isRowGone(error: unknown, model: Prisma.ModelName): boolean {
  if (!(error instanceof Prisma.PrismaClientKnownRequestError)) return false;
  return error.code === "P2025" && error.meta?.modelName === model;
}
