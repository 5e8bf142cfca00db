/** Tells the formats apart by their content, and reads whichever it finds. */
import { fstatSync, read } from "node:fs";
import { posix } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { IMPORT_LIMITS } from "#server/domain/diary/files.ts";
import { FORMAT_NAME, JSON_FILE } from "#server/modules/diary/transfer/format.ts";
import {
  checkSize,
  ImportError,
  unknownFormat,
  workbook,
} from "#server/modules/diary/transfer/import/import-error.ts";
import { binaryFormatOf, SIGNATURE_BYTES } from "#server/platform/tables/binary-format.ts";
import { decodeChunks, decodeText, SAMPLE_BYTES } from "#server/platform/tables/decode.ts";
import { TableError } from "#server/platform/tables/table-error.ts";
import { isBeanbelt, readBeanbelt } from "./beanbelt.ts";
import { isBeanconqueror, readBeanconqueror } from "./beanconqueror.ts";
import type { IncomingDiary } from "./incoming.ts";
import { surveyDiary } from "./json-diary.ts";
import type { Text } from "./json.ts";
import { type ReadOptions, readSpreadsheet, unknownColumns } from "./spreadsheet.ts";
import { listZip, type Packed } from "./zip.ts";

const WORKBOOK_PART = /^(xl\/workbook\.\w+|content\.xml|Index\/Document\.iwa)$/u;
const BEANCONQUEROR_FILE = "beanconqueror.json";
const BEANCONQUEROR_CHUNK = /^Beanconqueror_(Brews|Beans)_\d+\.json$/iu;

/** Our export says what it is at its very start. */
const OUR_HEADING = new RegExp(`"format"\\s*:\\s*"${FORMAT_NAME}"`, "u");
const CHUNK_BYTES = 65_536;

export interface DiaryFile extends IncomingDiary {
  /** Takes a path that one of the entries names. */
  readonly photo: (path: string) => Promise<Buffer>;
}

/** The descriptor must stay open for as long as the diary is read. */
export async function readDiaryFile(descriptor: number, options: ReadOptions): Promise<DiaryFile> {
  const whole = { path: "", size: fstatSync(descriptor).size, read: () => chunksOf(descriptor) };
  const format = await binaryFormatOf(await startOf(whole, SIGNATURE_BYTES));
  if (format === "cfb") throw workbook();

  const files = format === "zip" ? await listZip(descriptor) : [];
  const main = format === "zip" ? mainFileOf(files) : whole;
  const folder = main.path.slice(0, main.path.lastIndexOf("/") + 1);
  const beside = new Map(
    files
      .filter(({ path }) => path.startsWith(folder))
      .map((one) => [one.path.slice(folder.length), one]),
  );
  try {
    return {
      ...(await readText(main, beside, options)),
      photo: (path) => buffer(beside.get(path.slice(folder.length))?.read() ?? Readable.from([])),
    };
  } catch (error) {
    throw error instanceof TableError ? refusalFor(error) : error;
  }
}

/** Not a stream, which would close the descriptor when it is left before its end. */
async function* chunksOf(descriptor: number): AsyncGenerator<Buffer> {
  for (let position = 0; ;) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const { bytesRead } = await promisify(read)(descriptor, chunk, 0, CHUNK_BYTES, position);
    if (bytesRead === 0) return;
    position += bytesRead;
    yield chunk.subarray(0, bytesRead);
  }
}

/** More than so many bytes, or the whole of a shorter file. */
async function startOf(file: Packed, bytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file.read()) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > bytes) break;
  }
  return Buffer.concat(chunks);
}

/** The one with a known name that is nearest the top, or else the only one that could be a diary. */
function mainFileOf(files: readonly Packed[]): Packed {
  if (files.some(({ path }) => WORKBOOK_PART.test(path))) throw workbook();
  const [named] = files
    .filter(({ path }) => [JSON_FILE, BEANCONQUEROR_FILE].includes(nameOf(path)))
    .sort((a, b) => a.path.split("/").length - b.path.split("/").length);
  const sole = (pattern: RegExp): Packed | undefined => {
    const found = files.filter(({ path }) => pattern.test(path));
    return found.length === 1 ? found[0] : undefined;
  };
  const main = named ?? sole(/\.json$/iu) ?? sole(/\.(csv|tsv)$/iu);
  if (!main) throw unknownFormat();
  return main;
}

function nameOf(path: string): string {
  return posix.basename(path).toLowerCase();
}

async function readText(
  main: Packed,
  beside: ReadonlyMap<string, Packed>,
  options: ReadOptions,
): Promise<IncomingDiary> {
  const chunks = [...beside]
    .filter(([path]) => BEANCONQUEROR_CHUNK.test(path))
    .map(([, chunk]) => chunk)
    .sort((a, b) => a.path.localeCompare(b.path, "en", { numeric: true }));
  const unpacked = chunks.reduce((sum, { size }) => sum + size, main.size);
  checkSize("The diary’s text", unpacked, IMPORT_LIMITS.exportBytes);

  const { text: start, encoding } = await decodeText(
    await startOf(main, SAMPLE_BYTES),
    options.encoding,
  );
  if (!/^\s*(\{|\[\s*[[\]{"])/u.test(start)) {
    checkSize("The sheet", main.size, IMPORT_LIMITS.csvBytes);
    return readSpreadsheet((await decodeText(await buffer(main.read()), encoding)).text, options);
  }
  if (!OUR_HEADING.test(start)) checkSize("The diary’s text", unpacked, IMPORT_LIMITS.jsonBytes);

  const textOf =
    (file: Packed): Text =>
    () =>
      decodeChunks(file.read(), encoding);
  const json = await surveyDiary(textOf(main));
  if (isBeanbelt(json)) return readBeanbelt(json, (path) => beside.get(path));
  if (!isBeanconqueror(json)) throw unknownFormat();
  for (const chunk of chunks) {
    await json.extend(nameOf(chunk.path).includes("brews") ? "BREWS" : "BEANS", textOf(chunk));
  }
  return readBeanconqueror(json, options);
}

function refusalFor({ code, message, row }: TableError): ImportError {
  switch (code) {
    case "EMPTY":
    case "NO_ROWS":
      return new ImportError("EMPTY_FILE", message);
    case "BINARY":
      return unknownFormat();
    case "UNKNOWN_ENCODING":
      return new ImportError(code, message);
    case "NO_HEADER":
      return unknownColumns();
    case "BROKEN_QUOTES":
    case "CUT_SHORT":
      return new ImportError("DAMAGED_FILE", message, { row });
  }
}
