import { randomUUID } from "node:crypto";
import { type FileHandle, open, unlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Puts the chunks in a temporary file, which lasts until it is closed. The file loses its name
 * before anything is written, so not even a killed process leaves it behind.
 */
export async function spool(chunks: AsyncIterable<Uint8Array>): Promise<FileHandle> {
  const path = join(tmpdir(), `beanbelt-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  try {
    await unlink(path);
    await writeFile(file, chunks);
    return file;
  } catch (error) {
    await file.close();
    throw error;
  }
}
