import { crc32 } from "node:zlib";
import { type Entry, fromBufferPromise, fromFdPromise, type ZipFile } from "yauzl";
import { messageOf } from "#server/platform/operator-error.ts";
import { TableError } from "#server/platform/tables/table-error.ts";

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
const MOST_FILES = 200_000;

/** Takes bytes, or a descriptor that stays open for as long as the files are read. */
export async function listZip(source: Buffer | number): Promise<Packed[]> {
  const opening =
    typeof source === "number"
      ? fromFdPromise(source, { autoClose: false })
      : fromBufferPromise(source);
  const zip = await opening.catch(damaged);
  if (zip.entryCount > MOST_FILES) {
    throw new TableError("FILE_TOO_LARGE", `The zip holds more than ${MOST_FILES} files.`);
  }

  const files: Packed[] = [];
  try {
    for await (const entry of zip.eachEntry()) {
      const read = (): AsyncIterable<Buffer> => unpack(zip, entry);
      files.push({ path: entry.fileName, size: entry.uncompressedSize, read });
    }
  } catch (error) {
    damaged(error);
  }
  return files;
}

/** As the zip states it. */
export function unpackedSize(files: readonly FileFacts[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}

export function withoutClutter(files: readonly Packed[]): Packed[] {
  return files.filter(({ path }) => !CLUTTER.test(path));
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
  throw new TableError("DAMAGED", `The zip or .xlsx file cannot be read: ${messageOf(cause)}`);
}
