import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { z } from "zod";
import type { Log } from "#server/platform/log.ts";
import { messageOf, OperatorError } from "#server/platform/operator-error.ts";
import { projectFile } from "#server/platform/project-files.ts";
import { sha256 } from "#server/platform/sha256.ts";
import type { Connection, SqlTransaction } from "./connection.ts";

export interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

/** Prisma's own table, so that `prisma migrate deploy` and we see the same history. */
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

/** The advisory lock that Prisma's migrations take. */
const LOCK = "SELECT pg_advisory_xact_lock(72707369)";

const history = z.array(z.object({ name: z.string(), checksum: z.string() }));

export function readMigrations(): Migration[] {
  return readdirSync(projectFile("prisma/migrations"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => {
      const file = projectFile("prisma/migrations", name, "migration.sql");
      const sql = readFileSync(file, "utf8").replaceAll("\r\n", "\n");
      return { name, sql, checksum: sha256(sql, "hex") };
    });
}

/** Applies what is pending, each migration in its own transaction. Safe in several processes. */
export async function migrate(connection: Connection, log: Log): Promise<void> {
  const migrations = readMigrations();
  for (const migration of migrations) {
    try {
      await connection.sqlTransaction(async (sql) => {
        await lockSchema(sql);
        if ((await appliedNames(sql, migrations)).has(migration.name)) return;
        await applyMigration(sql, migration);
        log.info({ migration: migration.name }, "database migrated");
      });
    } catch (cause) {
      throw new OperatorError(`Cannot migrate the database: ${messageOf(cause)}`, { cause });
    }
  }
}

/** Keeps every other process from changing the schema until the transaction ends. */
export async function lockSchema(sql: SqlTransaction): Promise<void> {
  await sql.script(`${LOCK}; ${CREATE_HISTORY}`);
}

async function appliedNames(sql: SqlTransaction, known: Migration[]): Promise<Set<string>> {
  const { rows } = await sql.query(
    `SELECT migration_name AS name, checksum FROM _prisma_migrations
     WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL`,
  );
  const applied = history.parse(rows);
  for (const { name, checksum } of applied) {
    const ours = known.find((migration) => migration.name === name);
    if (!ours) throw new Error(`a newer Beanbelt has applied ${name} to it. Upgrade this one.`);
    if (ours.checksum !== checksum) throw new Error(`${name} was edited after it was applied.`);
  }
  return new Set(applied.map(({ name }) => name));
}

export async function applyMigration(sql: SqlTransaction, migration: Migration): Promise<void> {
  await sql.script(migration.sql);
  await sql.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), migration.checksum, migration.name],
  );
}
