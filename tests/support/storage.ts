import { randomUUID } from "node:crypto";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { deserialize, serialize } from "node:v8";
import pg from "pg";

/** Names a PostgreSQL server on which the API tests are a superuser. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

export function postgresUrl(database: string) {
  return Object.assign(new URL(POSTGRES_URL), { pathname: database }).href;
}

export function temporaryFolder() {
  return mkdtempSync(join(process.env.TEST_FOLDER ?? tmpdir(), "beanbelt-"));
}

/** An empty database of its own, with the settings that name it. See global-setup.ts. */
export async function createStorage({ embedded = !POSTGRES_URL } = {}) {
  const { TEST_DATA_TEMPLATE, TEST_DATABASE_TEMPLATE = "template1" } = process.env;
  const folder = temporaryFolder();
  const env: Record<string, string> = { DATA_DIR: join(folder, "data") };
  const name = `${TEST_DATABASE_TEMPLATE}_${randomUUID().slice(0, 8)}`;
  const sqlSocket = join(folder, "sql");

  if (!embedded) {
    await postgresSql(`CREATE DATABASE ${name} TEMPLATE ${TEST_DATABASE_TEMPLATE}`);
    env.DATABASE_URL = postgresUrl(name);
  } else if (TEST_DATA_TEMPLATE) {
    cpSync(TEST_DATA_TEMPLATE, env.DATA_DIR, { recursive: true });
  }

  return {
    env,
    /** For the test's own files. */
    folder,
    /** Where a server on the embedded database takes SQL. See preload/sql-socket.js. */
    sqlSocket,
    /** Runs one statement, and gives its rows. The embedded database needs its server running. */
    sql: (text: string, values: unknown[] = []) =>
      embedded ? embeddedSql(text, values, sqlSocket) : postgresSql(text, values, env.DATABASE_URL),
    async remove() {
      if (!embedded) await postgresSql(`DROP DATABASE ${name} WITH (FORCE)`);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export async function postgresSql(text: string, values: unknown[] = [], url = POSTGRES_URL) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

async function embeddedSql(text: string, values: unknown[], socket: string) {
  const { rows, error } = deserialize(
    await buffer(connect(socket).end(serialize({ text, values }))),
  );
  if (error) throw new Error(error);
  return rows;
}
