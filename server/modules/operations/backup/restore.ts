import { buffer } from "node:stream/consumers";
import { noteRestore } from "#server/modules/cafes/changes/revisions.ts";
import { dropNotificationMail } from "#server/modules/community/notifications/mailing.ts";
import { endDiaryCursors } from "#server/modules/diary/changes/service.ts";
import { photoKeys } from "#server/modules/photos/keys.ts";
import type { Db, SqlTransaction } from "#server/platform/database/connection.ts";
import { dropEverything, listTables, loadTables } from "#server/platform/database/dump.ts";
import {
  applyMigration,
  lockSchema,
  type Migration,
  readMigrations,
} from "#server/platform/database/migrations.ts";
import { linesOf } from "#server/platform/formats/lines.ts";
import { messageOf, OperatorError } from "#server/platform/operator-error.ts";
import type { Platform } from "#server/platform/platform.ts";
import { type Backup, newerBackup, openBackup } from "./archive-reader.ts";
import { type CredentialCounts, endCredentials, watchCredentials } from "./credentials.ts";
import { type BackupSummary, fileKeysOf, FILES_FOLDER, summaryOf, tableEntry } from "./manifest.ts";

const FILES_AT_ONCE = 8;

/** Rows that a site has before anyone has used it, by table. */
const PRISTINE: Readonly<Record<string, string>> = {
  catalogue_files: "true",
  cities: "position <= 6 AND revision = 1",
  rate_limits: "true",
  shop_changes: "true",
  shop_index: "true",
  shop_links: "true",
  shop_revisions: "true",
  shops: "source = 'STARTER' AND NOT verified",
};

/** An issue that was being sent at the time of the backup has gone out since, and must not go again. */
const STOP_NEWSLETTERS = `
  UPDATE newsletter_issues SET queued_through = NULL;
  DELETE FROM queued_mails WHERE batch_id IS NOT NULL`;

export interface RestoreOptions {
  /** Replaces the data that the site has. */
  readonly force: boolean;
  /** Ends every session, access token and mailed link. */
  readonly signOut: boolean;
}

export interface RestoreOutcome extends BackupSummary {
  /** What works after the restore, and did not before it. */
  readonly revived?: CredentialCounts;
}

/** Replaces the whole database in one transaction, so a failure at any point leaves it as it was. */
export async function restore(
  platform: Platform,
  path: string,
  { force, signOut }: RestoreOptions,
): Promise<RestoreOutcome> {
  const { db, events, files, sqlTransaction } = platform;
  const migrations = readMigrations();
  const backup = await openBackup(path);
  try {
    const isKnown = backup.manifest.migrations.every(
      ({ checksum }, i) => migrations[i]?.checksum === checksum,
    );
    if (!isKnown) throw newerBackup();
    if (!force) await sqlTransaction((sql) => refuseIfUsed(sql, migrations));

    let revived: CredentialCounts | undefined;
    const former = await listedFiles(db);
    const restored = fileKeysOf(backup.manifest);
    try {
      // Files first: a key always names the same bytes, so an extra file does no harm meanwhile.
      await forEachFile(restored, async (key) =>
        files.put(key, await buffer(await backup.open(FILES_FOLDER + key))),
      );
      await sqlTransaction(async (sql) => {
        await lockSchema(sql);
        if (!force) await refuseIfUsed(sql, migrations);
        const countRevived = await watchCredentials(sql);
        await rebuild(sql, backup, migrations);
        await noteRestore(sql);
        await endDiaryCursors(sql);
        await dropNotificationMail(sql);
        if (signOut) await endCredentials(sql);
        revived = await countRevived();
        if (force) await sql.script(STOP_NEWSLETTERS);
      });
      await events.interrupt(db);
    } finally {
      await removeUnwanted(platform, [...former, ...restored]);
    }
    return { ...summaryOf(backup.manifest), revived };
  } finally {
    backup.close();
  }
}

/** Removes files that the database does not list, whether or not the restore succeeded. */
async function removeUnwanted({ db, files, log }: Platform, keys: string[]): Promise<void> {
  try {
    const wanted = await listedFiles(db);
    await forEachFile(
      keys.filter((key) => !wanted.has(key)),
      files.remove,
    );
  } catch (error) {
    log.warn({ reason: messageOf(error) }, "files that no photo needs may be left in the store");
  }
}

/** Several at a time, since a distant store takes longer to answer than to receive a photo. */
async function forEachFile(keys: string[], work: (key: string) => Promise<void>): Promise<void> {
  for (let start = 0; start < keys.length; start += FILES_AT_ONCE) {
    const batch = keys.slice(start, start + FILES_AT_ONCE).map(work);
    // Every write must have ended before the clean-up after a failure begins.
    await Promise.allSettled(batch);
    await Promise.all(batch);
  }
}

async function listedFiles(db: Db): Promise<Set<string>> {
  const photos = await db.photo.findMany({ select: { id: true } });
  return new Set(photos.flatMap(({ id }) => photoKeys(id)));
}

async function refuseIfUsed(sql: SqlTransaction, migrations: readonly Migration[]): Promise<void> {
  for (const table of await listTables(sql, migrations)) {
    const { rows } = await sql.query(
      `SELECT 1 FROM "${table}" WHERE NOT (${PRISTINE[table] ?? "false"}) LIMIT 1`,
    );
    if (rows.length > 0) {
      throw new OperatorError(
        `This site already has data (in ${table}). Add --force to replace all of it.`,
      );
    }
  }
}

/** Builds the schema that the backup had, loads it, and migrates it on to ours. */
async function rebuild(
  sql: SqlTransaction,
  backup: Backup,
  migrations: readonly Migration[],
): Promise<void> {
  const known = backup.manifest.migrations.length;
  await dropEverything(sql, migrations);
  for (const migration of migrations.slice(0, known)) await applyMigration(sql, migration);

  const tables = await listTables(sql, migrations);
  const setTriggers = (state: "DISABLE" | "ENABLE"): Promise<unknown> =>
    sql.script(tables.map((table) => `ALTER TABLE "${table}" ${state} TRIGGER USER`).join(";"));

  // The backup already holds what migrations have seeded, and what triggers would write.
  await sql.script(`TRUNCATE ${tables.map((table) => `"${table}"`).join()}`);
  await setTriggers("DISABLE");
  await loadTables(sql, tables, async function* (table) {
    yield* linesOf(await backup.open(tableEntry(table)));
  });
  await setTriggers("ENABLE");
  // These migrations share a transaction, and none could alter a table whose triggers are pending.
  await sql.script("SET CONSTRAINTS ALL IMMEDIATE");
  for (const migration of migrations.slice(known)) await applyMigration(sql, migration);
}
