import { readFile, stat } from "node:fs/promises";
import { LARGEST_FILE_MB } from "#server/domain/cafes/import.ts";
import type { Reading } from "#server/modules/cafes/import/listing.ts";
import { codeOf, messageOf, OperatorError } from "#server/platform/operator-error.ts";
import { decodeText } from "#server/platform/tables/decode.ts";
import type { Dataset } from "./datasets/dataset.ts";
import { jsonDataset, parseJson } from "./datasets/json-dataset.ts";
import { readDataset, type ReadOptions } from "./reading.ts";
import { ShopFileError } from "./shop-file-error.ts";
import { tableDataset } from "./datasets/table-dataset.ts";

interface FileOptions extends ReadOptions {
  /** Detected, unless it is named here. */
  readonly encoding?: string | undefined;
}

/** Comments and the opening of a Markdown fence, which come along when JSON is pasted. */
const PREAMBLE = /^(?:(?:\/\/|#|```).*[\r\n]\s*){1,50}/u;

/** The cafés that a file holds for one city. Its content tells its format; its name does not. */
export async function readShopFile(path: string, options: FileOptions): Promise<Reading> {
  return readShopBytes(await readBytes(path), options);
}

export async function readShopBytes(bytes: Buffer, options: FileOptions): Promise<Reading> {
  const { text, encoding } = await decodeText(bytes, options.encoding);
  const reading = readDataset(datasetOf(text, options), options);
  if (!/^utf/iu.test(encoding)) reading.notes.unshift(`The file was read as ${encoding}.`);
  if (text.includes("\ufffd")) {
    reading.notes.push("Some characters in the file are damaged, and show as “\ufffd”.");
  }
  return reading;
}

async function readBytes(path: string): Promise<Buffer> {
  try {
    const file = await stat(path);
    if (!file.isFile()) throw new OperatorError(`${path} is not a file.`);
    if (file.size > LARGEST_FILE_MB * 1_000_000) {
      throw new OperatorError(
        `The file is larger than ${LARGEST_FILE_MB} MB. Export only the city’s cafés, or split it.`,
      );
    }
    return await readFile(path);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    if (codeOf(error) === "ENOENT") throw new OperatorError(`There is no file at ${path}.`);
    throw new OperatorError(`${path} cannot be read (${messageOf(error)}).`);
  }
}

function datasetOf(text: string, { columns }: ReadOptions): Dataset {
  const opening = text
    .trimStart()
    .replace(PREAMBLE, "")
    .replace(/\n```\s*$/u, "");
  if (opening.startsWith("<")) {
    throw new ShopFileError(
      "MARKUP",
      "The file is HTML or XML. Give GeoJSON, Overpass JSON, JSON or CSV.",
    );
  }
  // A table's title may open with a bracket too: "[Draft] Cafés".
  if (/^(?:\{|\[\s*(?:[[\]{"]|null|$))/u.test(opening)) return jsonDataset(parseJson(opening));
  return tableDataset(text, Object.values(columns ?? {}));
}
