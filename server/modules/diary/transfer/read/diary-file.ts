/** Tells the formats apart by their content, and reads whichever it finds. */
import type { FileHandle } from "node:fs/promises";
import { posix } from "node:path";
import { IMPORT_LIMITS } from "#server/domain/diary/files.ts";
import { JSON_FILE } from "#server/modules/diary/transfer/format.ts";
import {
  checkSize,
  ImportError,
  unknownFormat,
  workbook,
} from "#server/modules/diary/transfer/import-error.ts";
import { binaryFormatOf, SIGNATURE_BYTES } from "#server/platform/tables/binary-format.ts";
import { decodeText } from "#server/platform/tables/decode.ts";
import { TableError } from "#server/platform/tables/table-error.ts";
import { isBeanbelt, readBeanbelt } from "./beanbelt.ts";
import { isBeanconqueror, readBeanconqueror } from "./beanconqueror.ts";
import type { IncomingDiary } from "./incoming.ts";
import { jsonParser, objectOf } from "./json.ts";
import { type ReadOptions, readSpreadsheet, unknownColumns } from "./spreadsheet.ts";
import { listZip, type Packed } from "./zip.ts";

const WORKBOOK_PART = /^(xl\/workbook\.\w+|content\.xml|Index\/Document\.iwa)$/u;
const BEANCONQUEROR_FILE = "beanconqueror.json";
const BEANCONQUEROR_CHUNK = /^Beanconqueror_(Brews|Beans)_\d+\.json$/iu;

/** The file must stay open for as long as the diary's photos may be read. */
export async function readDiaryFile(
  file: FileHandle,
  options: ReadOptions,
): Promise<IncomingDiary> {
  const { size } = await file.stat();
  const start = async (length: number): Promise<Buffer> =>
    (await file.read(Buffer.alloc(length), 0, length, 0)).buffer;
  const format = await binaryFormatOf(await start(SIGNATURE_BYTES));
  if (format === "cfb") throw workbook();

  try {
    if (format !== "zip") {
      return await readText({ path: "", size, read: () => start(size) }, new Map(), options);
    }
    const files = await listZip(file.fd);
    const main = mainFileOf(files);
    const folder = main.path.slice(0, main.path.lastIndexOf("/") + 1);
    const beside = files
      .filter(({ path }) => path.startsWith(folder))
      .map((one) => [one.path.slice(folder.length), one] as const);
    return await readText(main, new Map(beside), options);
  } catch (error) {
    throw error instanceof TableError ? refusalFor(error) : error;
  }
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
  checkSize("The diary’s text", unpacked, IMPORT_LIMITS.jsonBytes);

  const { text } = await decodeText(await main.read(), options.encoding);
  if (!/^\s*(\{|\[\s*[[\]{"])/u.test(text)) {
    checkSize("The sheet", main.size, IMPORT_LIMITS.csvBytes);
    return readSpreadsheet(text, options);
  }

  const parse = jsonParser();
  const json = objectOf(parse(text));
  if (isBeanbelt(json)) return readBeanbelt(json, (path) => beside.get(path));
  if (!isBeanconqueror(json)) throw unknownFormat();

  const brews: unknown[] = [];
  const beans: unknown[] = [];
  for (const chunk of chunks) {
    const records = parse((await decodeText(await chunk.read(), options.encoding)).text);
    if (!Array.isArray(records)) throw new ImportError("DAMAGED_FILE", `${chunk.path} is no list.`);
    (nameOf(chunk.path).includes("brews") ? brews : beans).push(records);
  }
  return readBeanconqueror(json, { brews: brews.flat(), beans: beans.flat() }, options);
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
