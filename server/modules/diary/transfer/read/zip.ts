import { crc32 } from "node:zlib";
import { type Entry, fromFdPromise, type ZipFile } from "yauzl";
import { IMPORT_LIMITS } from "#server/domain/diary/files.ts";
import { ImportError, tooManyRows } from "#server/modules/diary/transfer/import/import-error.ts";
import { messageOf } from "#server/platform/operator-error.ts";

export interface FileFacts {
  readonly path: string;
  readonly size: number;
}

/** A file whose size is known before it is read. Nothing of a zip is ever unpacked to disk. */
export interface Packed extends FileFacts {
  /** From its start each time. */
  readonly read: () => AsyncIterable<Buffer>;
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
      const read = (): AsyncIterable<Buffer> => unpack(zip, entry);
      files.push({ path: entry.fileName, size: entry.uncompressedSize, read });
    }
  } catch (error) {
    damaged(error);
  }
  return files;
}

/** yauzl stops a file that outgrows its stated size, but leaves the checksum to us. */
async function* unpack(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  try {
    if (entry.isEncrypted()) throw new Error("it has a password");
    let checksum = 0;
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error(`${entry.fileName} is damaged`);
  } catch (error) {
    damaged(error);
  }
}

function damaged(cause: unknown): never {
  throw new ImportError("DAMAGED_FILE", `The zip cannot be read: ${messageOf(cause)}`);
}
