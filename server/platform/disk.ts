import { existsSync, statfsSync } from "node:fs";
import { dirname } from "node:path";

export const MEBIBYTE = 1024 * 1024;

/** The embedded database cannot work with less: it may need two new log files of 16 MB. */
export const LEAST_FREE_BYTES = 40 * MEBIBYTE;

/** On the disk that holds the path, or will once it is made. */
export function freeBytes(path: string): number {
  if (!existsSync(path)) return freeBytes(dirname(path));
  const { bavail, bsize } = statfsSync(path);
  return bavail * bsize;
}
