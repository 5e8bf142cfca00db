import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { type Entry, fromFdPromise, type ZipFile } from "yauzl";
import { IMPORT_LIMITS } from "#server/domain/diary/files.ts";
import { ImportError, tooManyRows } from "#server/modules/diary/transfer/import-error.ts";
import { messageOf } from "#server/platform/operator-error.ts";

/** A file whose size is known before it is read. Nothing of a zip is ever unpacked to disk. */
export interface Packed {
  readonly path: string;
  readonly size: number;
  readonly read: () => Promise<Buffer>;
}

/** What macOS and Windows add to a folder that they zip. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.[^/]*$|Thumbs\.db$|desktop\.ini$)|\/$/iu;
const MOST_FILES = 2 * IMPORT_LIMITS.rows;

/** The files can be read for as long as the caller keeps the descriptor open. */
export async function listZip(descriptor: number): Promise<Packed[]> {
  const zip = await fromFdPromise(descriptor, { autoClose: false }).catch(damaged);
  if (zip.entryCount > MOST_FILES) throw tooManyRows();

  const files: Packed[] = [];
  try {
    for await (const entry of zip.eachEntry()) {
      if (CLUTTER.test(entry.fileName)) continue;
      const read = (): Promise<Buffer> => unpack(zip, entry).catch(damaged);
      files.push({ path: entry.fileName, size: entry.uncompressedSize, read });
    }
  } catch (error) {
    damaged(error);
  }
  return files;
}

/** yauzl stops a file that outgrows its stated size, but leaves the checksum to us. */
async function unpack(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Error("it has a password");
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error(`${entry.fileName} is damaged`);
  return bytes;
}

function damaged(cause: unknown): never {
  throw new ImportError("DAMAGED_FILE", `The zip cannot be read: ${messageOf(cause)}`);
}
