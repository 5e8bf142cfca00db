/** Servers that a worker's test files use one after another. They end with the worker. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import type { Env } from "./beanbelt.ts";
import { openSite, type Site } from "./site.ts";

export const PHOTO_QUOTA_BYTES = 1024 * 1024;

/** No shops and no public address. Its zone is not UTC, so that relying on UTC fails a test. */
const BARE: Env = {
  TZ: "America/Los_Angeles",
  LOG_LEVEL: "debug",
  PHOTO_QUOTA_MB: String(PHOTO_QUOTA_BYTES / 1024 / 1024),
};

/** As an operator would publish it. */
export const PUBLISHED: Env = {
  PUBLIC_URL: "https://beanbelt.example",
  STARTER_CATALOGUE: "on",
  CONTACT_EMAIL: "hello@coffee.example",
  INSTAGRAM_URL: "https://instagram.example/coffee",
};

const opened = new Map<Env, { site: Site; rows: Record<string, string> }>();

/** This worker's server with these settings, holding only what it held when it first started. */
export async function sharedSite(settings = BARE) {
  if (opened.has(settings)) {
    await reset(opened.get(settings));
  } else {
    const site = await openSite(settings);
    Object.freeze(site.env);
    opened.set(settings, { site, rows: await rowsOf(site) });
  }
  return opened.get(settings).site;
}

/** Every table's rows as JSON, in a fixed order. */
export async function rowsOf(site: Site): Promise<Record<string, string>> {
  const tables = await site.sql(`SELECT tablename FROM pg_tables
    WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'`);
  const columns = tables.map(
    ({ tablename: name }) =>
      `(SELECT jsonb_agg(t ORDER BY to_jsonb(t)::text) FROM "${name}" t)::text AS "${name}"`,
  );
  return (await site.sql(`SELECT ${columns.join()}`))[0];
}

async function reset({ site, rows }) {
  await site.start();
  const refills = Object.entries(rows).map(
    ([table, json]) => `DELETE FROM "${table}"; INSERT INTO "${table}"
      SELECT * FROM jsonb_populate_recordset(NULL::"${table}", ${pg.escapeLiteral(json ?? "[]")});`,
  );
  // A replica runs no triggers and checks no foreign keys. The event is the one that a restore
  // sends to empty the server's caches.
  await site.sql(`DO $reset$ BEGIN
    SET LOCAL session_replication_role = replica;
    ${refills.join("\n")}
    PERFORM pg_notify('beanbelt', '["interrupted", null]');
  END $reset$`);
  for (const folder of ["files", "outbox"]) {
    rmSync(join(site.env.DATA_DIR, folder), { recursive: true, force: true, maxRetries: 5 });
  }
  site.clearLog();
}
