import { z } from "zod";

export const FORMAT = "beanbelt-backup";
export const VERSION = 1;
export const INCOMPLETE_SUFFIX = ".incomplete";
export const MANIFEST_NAME = "manifest.json";

export const tableEntry = (table: string): string => `tables/${table}.ndjson`;
export const FILES_FOLDER = "files/";

export const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int() });

export const manifestSchema = headerSchema.extend({
  createdAt: z.iso.datetime(),
  /** The schema that the rows fit. A restore builds it, loads them, then migrates on. */
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
  rows: z.record(z.string(), z.int()),
  /** The SHA-256 of every other entry in the zip. */
  checksums: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof manifestSchema>;

export interface BackupSummary {
  readonly createdAt: string;
  readonly rows: number;
  readonly files: number;
}

export function fileKeysOf({ checksums }: Manifest): string[] {
  return Object.keys(checksums)
    .filter((name) => name.startsWith(FILES_FOLDER))
    .map((name) => name.slice(FILES_FOLDER.length));
}

export function summaryOf(manifest: Manifest): BackupSummary {
  const rows = Object.values(manifest.rows).reduce((sum, count) => sum + count, 0);
  return { createdAt: manifest.createdAt, rows, files: fileKeysOf(manifest).length };
}
