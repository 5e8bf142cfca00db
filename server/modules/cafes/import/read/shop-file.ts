import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { LARGEST_FILE_MB } from "#server/domain/cafes/import.ts";
import { requireFile } from "#server/platform/named-file.ts";
import { messageOf, OperatorError } from "#server/platform/operator-error.ts";
import { binaryFormatOf } from "#server/platform/tables/binary-format.ts";
import { tableOptions } from "#server/platform/tables/choices.ts";
import { decodeFile } from "#server/platform/tables/decode.ts";
import { listSome, quote } from "#server/platform/tables/quoting.ts";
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
import type { Dataset } from "./datasets/dataset.ts";
import { jsonDataset, parseJson } from "./datasets/json-dataset.ts";
import { type ListReading, readDataset, type ReadOptions } from "./reading.ts";
import { ShopFileError } from "./shop-file-error.ts";
import { tableDataset } from "./datasets/table-dataset.ts";
import { guesser } from "./vocabulary.ts";

/** Comments and the opening of a Markdown fence, which come along when JSON is pasted. */
const PREAMBLE = /^(?:(?:\/\/|#|```).*[\r\n]\s*){1,50}/u;

/** The cafés that a file holds for one city. Its content tells its format; its name does not. */
export async function readShopFile(path: string, options: ReadOptions): Promise<ListReading> {
  return readShopBytes(await readBytes(path), options);
}

export async function readShopBytes(bytes: Buffer, options: ReadOptions): Promise<ListReading> {
  const files = (await binaryFormatOf(bytes)) === "zip" ? await listZip(bytes) : [];
  if (isWorkbook(files)) return readShopWorkbook(bytes, withinLimit(workbookParts(files)), options);

  // A KMZ is a zip that holds a KML.
  const [kml] = withinLimit(withoutClutter(files).filter(({ path }) => /\.kml$/iu.test(path)));
  const { text, encoding } = await decodeFile(kml ? await buffer(kml.read()) : bytes, options);
  const reading = readDataset(
    { ...(await datasetOf(text, options)), source: { encoding } },
    options,
  );
  if (!/^utf/iu.test(encoding)) reading.notes.unshift(`The file was read as ${encoding}.`);
  if (text.includes("\ufffd")) {
    reading.notes.push("Some characters in the file are damaged, and show as “\ufffd”.");
  }
  return reading;
}

function withinLimit(parts: Packed[]): Packed[] {
  if (unpackedSize(parts) <= LARGEST_FILE_MB * 1_000_000) return parts;
  const message = `Unpacked, the file is larger than ${LARGEST_FILE_MB} MB. Export only the city’s cafés, or split it.`;
  throw new ShopFileError("FILE_TOO_LARGE", message);
}

async function readShopWorkbook(
  bytes: Buffer,
  parts: readonly Packed[],
  options: ReadOptions,
): Promise<ListReading> {
  const sheets = await readWorkbook(bytes, parts);
  const finding = tableOptions(options, guesser);
  const { name, text } = chooseSheet(sheets, { ...options, ...finding });
  const source = { sheet: name, sheets: sheets.map((sheet) => sheet.name) };
  try {
    const reading = readDataset({ ...tableDataset(text, finding), source }, options);
    const others = source.sheets.filter((other) => other !== name).map(quote);
    if (others.length > 0) {
      reading.notes.unshift(`The sheet ${quote(name)} was read, and not ${listSome(others)}.`);
    }
    return reading;
  } catch (error) {
    // The person may have to choose another sheet.
    const failure =
      error instanceof TableError
        ? new ShopFileError(error.code, error.message, undefined, error.row)
        : error;
    throw failure instanceof ShopFileError ? failure.with({ ...source, columns: [] }) : failure;
  }
}

async function readBytes(path: string): Promise<Buffer> {
  try {
    if (requireFile(path).size > LARGEST_FILE_MB * 1_000_000) {
      throw new OperatorError(
        `The file is larger than ${LARGEST_FILE_MB} MB. Export only the city’s cafés, or split it.`,
      );
    }
    return await readFile(path);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`${path} cannot be read (${messageOf(error)}).`);
  }
}

async function datasetOf(text: string, options: ReadOptions): Promise<Dataset> {
  const opening = text
    .trimStart()
    .replace(PREAMBLE, "")
    .replace(/\n```\s*$/u, "");
  if (opening.startsWith("<"))
    return (await import("./datasets/xml-dataset.ts")).xmlDataset(opening);
  // A table's title may open with a bracket too: "[Draft] Cafés".
  if (/^(?:\{|\[\s*(?:[[\]{"]|null|$))/u.test(opening)) return jsonDataset(parseJson(opening));
  return tableDataset(text, tableOptions(options, guesser));
}
