import { fileTypeFromBuffer } from "file-type";

/** `cfb` is the container of old Office files, such as .xls workbooks. */
const BINARY_FORMATS = ["zip", "cfb", "pdf", "gz"] as const;
export type BinaryFormat = (typeof BINARY_FORMATS)[number];

/** How much of a file `binaryFormatOf` reads. Given more, the library would tell .xlsx from zip. */
export const SIGNATURE_BYTES = 8;

/** The format of a file that is often sent in place of text. Anything zipped is `zip`. */
export async function binaryFormatOf(bytes: Uint8Array): Promise<BinaryFormat | undefined> {
  const type = await fileTypeFromBuffer(bytes.subarray(0, SIGNATURE_BYTES));
  return BINARY_FORMATS.find((format) => format === type?.ext);
}
