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
  unknownColumns,
  unknownFormat,
  workbook,
} from "#server/modules/diary/transfer/import/import-error.ts";
import { binaryFormatOf, SIGNATURE_BYTES } from "#server/platform/tables/binary-format.ts";
import { tableOptions } from "#server/platform/tables/choices.ts";
import {
  decodeChunks,
  decodeFile,
  decodeText,
  SAMPLE_BYTES,
} from "#server/platform/tables/decode.ts";
import { TableError } from "#server/platform/tables/table-error.ts";
import {
  chooseSheet,
  isWorkbook,
  readWorkbook,
  workbookParts,
} from "#server/platform/tables/workbook.ts";
import {
  listZip,
  type Packed,
  unpackedSize,
  withoutClutter,
} from "#server/platform/formats/zip-reader.ts";
import { isBeanbelt, readBeanbelt } from "./beanbelt.ts";
import { isBeanconqueror, readBeanconqueror } from "./beanconqueror/export.ts";
import { readBeanconquerorWorkbook } from "./beanconqueror/workbook.ts";
import { surveyDiary } from "./json-diary.ts";
import type { Text } from "./json.ts";
import type { ReadDiary, ReadOptions } from "./read-options.ts";
import { sheetTable } from "./sheet/sheet-table.ts";
import { readSpreadsheet } from "./sheet/spreadsheet.ts";
import { guesser, isAboutBrewing } from "./sheet/vocabulary.ts";

/** A part of an .xlsb, OpenDocument or Numbers file. */
const OTHER_WORKBOOK = /^(xl\/workbook\.\w+|content\.xml|Index\/Document\.iwa)$/u;
const BEANCONQUEROR_FILE = "beanconqueror.json";
const BEANCONQUEROR_CHUNK = /^Beanconqueror_(Brews|Beans)_\d+\.json$/iu;

/** Our export says what it is at its very start. */
const OUR_HEADING = new RegExp(`"format"\\s*:\\s*"${FORMAT_NAME}"`, "u");
const CHUNK_BYTES = 65_536;

export interface DiaryFile extends ReadDiary {
  /** Takes a path that one of the entries names. */
  readonly photo: (path: string) => Promise<Buffer>;
}

/** The descriptor must stay open for as long as the diary is read. */
export function readDiaryFile(descriptor: number, options: ReadOptions): Promise<DiaryFile> {
  return open(descriptor, options).catch((error: unknown) => {
    throw refusalFor(error);
  });
}

async function open(descriptor: number, options: ReadOptions): Promise<DiaryFile> {
  const whole = { path: "", size: fstatSync(descriptor).size, read: () => chunksOf(descriptor) };
  const format = await binaryFormatOf(await startOf(whole, SIGNATURE_BYTES));
  if (format === "cfb") throw workbook();

  const packed = format === "zip" ? await listZip(descriptor) : [];
  const files = withoutClutter(packed);
  const main = format === "zip" && !isWorkbook(files) ? mainFileOf(files) : whole;
  const folder = main.path.slice(0, main.path.lastIndexOf("/") + 1);
  const beside = new Map(
    files
      .filter(({ path }) => path.startsWith(folder))
      .map((one) => [one.path.slice(folder.length), one]),
  );
  const diary = isWorkbook(files)
    ? await readDiaryWorkbook(whole, workbookParts(packed), options)
    : await readText(main, beside, options);
  return {
    ...diary,
    photo: (path) =>
      buffer(beside.get(path.slice(folder.length))?.read() ?? Readable.from([])).catch(
        (error: unknown) => {
          throw refusalFor(error);
        },
      ),
  };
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
  if (files.some(({ path }) => OTHER_WORKBOOK.test(path))) throw workbook();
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

async function readDiaryWorkbook(
  whole: Packed,
  parts: readonly Packed[],
  options: ReadOptions,
): Promise<ReadDiary> {
  checkSize("The workbook", Math.max(whole.size, unpackedSize(parts)), IMPORT_LIMITS.workbookBytes);
  const sheets = await readWorkbook(await buffer(whole.read()), parts);

  const isChosen = options.sheet !== undefined || options.columns !== undefined;
  const exported = isChosen ? undefined : await readBeanconquerorWorkbook(sheets, options);
  if (exported) return exported;

  const finding = tableOptions(options, guesser);
  const { name, text } = chooseSheet(sheets, { ...options, ...finding }, isAboutBrewing);
  const source = { sheet: name, sheets: sheets.map((sheet) => sheet.name) };
  try {
    return readSpreadsheet(sheetTable(text, finding), options, source);
  } catch (error) {
    // The person may have to choose another sheet.
    const refusal = refusalFor(error);
    throw refusal instanceof ImportError ? refusal.with({ ...source, columns: [] }) : refusal;
  }
}

async function readText(
  main: Packed,
  beside: ReadonlyMap<string, Packed>,
  options: ReadOptions,
): Promise<ReadDiary> {
  const chunks = [...beside]
    .filter(([path]) => BEANCONQUEROR_CHUNK.test(path))
    .map(([, chunk]) => chunk)
    .sort((a, b) => a.path.localeCompare(b.path, "en", { numeric: true }));
  const unpacked = unpackedSize([main, ...chunks]);
  checkSize("The diary’s text", unpacked, IMPORT_LIMITS.exportBytes);

  const { text: start, encoding } = await decodeFile(await startOf(main, SAMPLE_BYTES), options);
  if (!/^\s*(\{|\[\s*[[\]{"])/u.test(start)) {
    checkSize("The sheet", main.size, IMPORT_LIMITS.csvBytes);
    const { text } = await decodeText(await buffer(main.read()), encoding);
    return readSpreadsheet(sheetTable(text, tableOptions(options, guesser)), options, { encoding });
  }
  if (!OUR_HEADING.test(start)) checkSize("The diary’s text", unpacked, IMPORT_LIMITS.jsonBytes);

  const textOf =
    (file: Packed): Text =>
    () =>
      decodeChunks(file.read(), encoding);
  const json = await surveyDiary(textOf(main));
  const reading = { encoding, columns: [] };
  if (isBeanbelt(json)) return { ...readBeanbelt(json, (path) => beside.get(path)), reading };
  if (!isBeanconqueror(json)) throw unknownFormat();
  for (const chunk of chunks) {
    await json.extend(nameOf(chunk.path).includes("brews") ? "BREWS" : "BEANS", textOf(chunk));
  }
  return { ...(await readBeanconqueror(json, options)), reading };
}

function refusalFor(error: unknown): unknown {
  if (!(error instanceof TableError)) return error;
  const { code, message, row } = error;
  switch (code) {
    case "EMPTY":
    case "NO_ROWS":
      return new ImportError("EMPTY_FILE", message);
    case "BINARY":
      return unknownFormat();
    case "FILE_TOO_LARGE":
    case "UNKNOWN_ENCODING":
    case "UNKNOWN_CHOICE":
      return new ImportError(code, message);
    case "NO_HEADER":
      return unknownColumns();
    case "DAMAGED":
    case "BROKEN_QUOTES":
    case "CUT_SHORT":
      return new ImportError("DAMAGED_FILE", message, { row });
  }
}
