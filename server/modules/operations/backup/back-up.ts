import { createHash } from "node:crypto";
import { createReadStream, createWriteStream, statSync } from "node:fs";
import { mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { photoKeys } from "#server/modules/photos/keys.ts";
import { listTables, readRows } from "#server/platform/database/dump.ts";
import { readMigrations } from "#server/platform/database/migrations.ts";
import { linesOf } from "#server/platform/formats/lines.ts";
import type { Platform } from "#server/platform/platform.ts";
import { sha256 } from "#server/platform/sha256.ts";
import { type ArchiveFile, zipStream } from "#server/platform/formats/zip-writer.ts";
import {
  type BackupSummary,
  FILES_FOLDER,
  FORMAT,
  INCOMPLETE_SUFFIX,
  type Manifest,
  MANIFEST_NAME,
  summaryOf,
  tableEntry,
  VERSION,
} from "./manifest.ts";

const PHOTOS = "photos";
const photoRow = z.object({
  id: z.string(),
  user_id: z.string().nullable(),
  entry_id: z.string().nullable(),
  bag_id: z.string().nullable(),
  shop_id: z.string().nullable(),
});

export interface BackupOutcome extends BackupSummary {
  /** Photos that the database lists and the file store lacks. */
  readonly lostPhotos: number;
  /** Where the photos were looked for. */
  readonly place: string;
}

/** What is learned while the entries are written. */
interface Findings {
  readonly manifest: Manifest;
  readonly photoRows: string[];
  lostPhotos: number;
}

/**
 * The tables are copied from one snapshot into a scratch folder, which frees the database quickly.
 * The zip is made there too and moved into place, so the path never holds half of one.
 */
export async function backUp(platform: Platform, path: string): Promise<BackupOutcome> {
  if (isFolder(path)) throw new Error("it is a folder. Name the file to write.");
  if (!isFolder(dirname(path))) throw new Error(`there is no folder at ${dirname(path)}.`);
  const scratch = await mkdtemp(`${path}.partial-`);
  const rowsIn = (table: string): AsyncIterable<string> =>
    linesOf(createReadStream(join(scratch, table)));
  const manifest: Manifest = {
    format: FORMAT,
    version: VERSION,
    createdAt: new Date().toISOString(),
    migrations: readMigrations().map(({ name, checksum }) => ({ name, checksum })),
    rows: {},
    checksums: {},
  };
  const findings: Findings = { manifest, photoRows: [], lostPhotos: 0 };

  async function* entries(tables: readonly string[]): AsyncGenerator<ArchiveFile> {
    yield* photoFiles(platform, rowsIn(PHOTOS), findings);
    for (const table of tables) {
      const rows = table === PHOTOS ? findings.photoRows : rowsIn(table);
      yield { path: tableEntry(table), content: recorded(table, rows, manifest) };
    }
    yield { path: MANIFEST_NAME, content: JSON.stringify(manifest, null, 2) };
  }

  try {
    const tables = await snapshot(platform, scratch);
    const draft = join(scratch, "backup.zip");
    await pipeline(
      zipStream(entries(tables)),
      createWriteStream(draft, { mode: 0o600, flush: true }),
    );
    // A backup that lacks photos gets another name, so that it cannot replace a complete one.
    await rename(draft, findings.lostPhotos > 0 ? path + INCOMPLETE_SUFFIX : path);
    return { ...summaryOf(manifest), lostPhotos: findings.lostPhotos, place: platform.files.place };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

async function snapshot({ sqlTransaction }: Platform, folder: string): Promise<string[]> {
  let tables: string[] = [];
  await sqlTransaction(async (sql) => {
    await sql.script("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
    tables = await listTables(sql, readMigrations());
    for (const table of tables) {
      const file = join(folder, table);
      await writeFile(file, "");
      for await (const batch of readRows(sql, table))
        await writeFile(file, `${batch.join("\n")}\n`, { flag: "a" });
    }
  });
  return tables;
}

/** Also notes the photo rows to keep: a photo that was deleted since the snapshot leaves with its row. */
async function* photoFiles(
  { db, files }: Platform,
  snapshotRows: AsyncIterable<string>,
  findings: Findings,
): AsyncGenerator<ArchiveFile> {
  for await (const row of snapshotRows) {
    const { id, user_id: owner, ...holders } = photoRow.parse(JSON.parse(row));
    if (owner === null) continue; // Already deleted, and waiting for the sweep.

    const found = await Promise.all(
      photoKeys(id).map(async (key) => ({
        path: FILES_FOLDER + key,
        content: await files.get(key),
      })),
    );
    if (found.some(({ content }) => content === null)) {
      // An upload that is under way, or that died with its process.
      if (Object.values(holders).every((holder) => holder === null)) continue;
      if ((await db.photo.count({ where: { id, userId: owner } })) === 0) continue;
      findings.lostPhotos += 1;
    }
    findings.photoRows.push(row);
    for (const { path, content } of found) {
      if (content === null) continue;
      findings.manifest.checksums[path] = sha256(content, "hex");
      yield { path, content };
    }
  }
}

/** A table's lines, counted and hashed into the manifest as they pass. */
async function* recorded(
  table: string,
  rows: AsyncIterable<string> | Iterable<string>,
  manifest: Manifest,
): AsyncGenerator<string> {
  const hash = createHash("sha256");
  let count = 0;
  for await (const row of rows) {
    count += 1;
    hash.update(`${row}\n`);
    yield `${row}\n`;
  }
  manifest.rows[table] = count;
  manifest.checksums[tableEntry(table)] = hash.digest("hex");
}
