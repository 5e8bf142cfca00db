import iconv from "iconv-lite";
import { type BinaryFormat, binaryFormatOf } from "./binary-format.ts";
import { type FileOptions, memoriesOf } from "./choices.ts";
import { TableError } from "./table-error.ts";

export interface DecodedText {
  readonly text: string;
  readonly encoding: string;
}

/** The detector's names and ours. Each further candidate makes it misread more small files. */
const DETECTED_ENCODINGS = new Map([
  ["ascii", "UTF-8"],
  ["utf-8", "UTF-8"],
  ["utf-8-sig", "UTF-8"],
  ["utf-16", "UTF-16"],
  ["utf-16-le", "UTF-16LE"],
  ["utf-16-be", "UTF-16BE"],
  ["utf-32", "UTF-32"],
  ["utf-32-le", "UTF-32LE"],
  ["utf-32-be", "UTF-32BE"],
  ["cp1252", "Windows-1252"],
  ["cp932", "Shift_JIS"],
  ["big5hkscs", "Big5"],
]);

/** Detection blocks the thread for up to 0.1 s a megabyte. */
export const SAMPLE_BYTES = 2_000_000;

const HEADER_BYTES = 65_536;

const BINARY_ADVICE: Record<BinaryFormat, string> = {
  zip: "a zip archive, or a workbook that is not .xlsx. Unzip it, or save it as .xlsx or CSV",
  cfb: "an old Excel workbook (.xls), or one with a password. Save it as .xlsx or CSV",
  pdf: "a PDF document. Export the data as CSV",
  gz: "compressed with gzip. Unpack it first",
};

/** A file's text, in the encoding that a person named, or else in the one that is detected. */
export async function decodeText(bytes: Uint8Array, namedEncoding?: string): Promise<DecodedText> {
  const format = await binaryFormatOf(bytes);
  if (format) throw new TableError("BINARY", `The file is ${BINARY_ADVICE[format]}.`);

  const encoding = namedEncoding ?? (await detectEncoding(bytes));
  if (encoding === undefined) {
    throw new TableError("BINARY", "The file holds binary data, not text.");
  }
  if (!iconv.encodingExists(encoding)) {
    throw new TableError(
      "UNKNOWN_ENCODING",
      "No encoding has that name. Name one such as UTF-8, UTF-16, Windows-1252, Shift_JIS or Big5.",
    );
  }
  const text = iconv.decode(bytes, encoding);
  if (text.trim() === "") throw new TableError("EMPTY", "The file is empty.");
  return { text, encoding };
}

/** As `decodeText`, but a file that is not Unicode may be one whose encoding was named last time. */
export async function decodeFile(bytes: Buffer, options: FileOptions): Promise<DecodedText> {
  const decoded = await decodeText(bytes, options.encoding);
  if (options.encoding !== undefined || decoded.encoding.startsWith("UTF")) return decoded;
  const memory = memoriesOf(options).find(({ headers, choices: { encoding } }) => {
    const start = encoding && iconv.decode(bytes.subarray(0, HEADER_BYTES), encoding);
    return start && headers.every((header) => start.includes(header));
  });
  return memory ? decodeText(bytes, memory.choices.encoding) : decoded;
}

/** For a file too large to hold, in the encoding that `decodeText` found in its start. */
export async function* decodeChunks(
  chunks: AsyncIterable<Buffer>,
  encoding: string,
): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  for await (const chunk of chunks) yield decoder.write(chunk);
  yield decoder.end() ?? "";
}

async function detectEncoding(bytes: Uint8Array): Promise<string | undefined> {
  // Imported on demand, because its models are large.
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: DETECTED_ENCODINGS.keys(),
    noMatchEncoding: "utf-8",
    compatNames: false,
    maxBytes: SAMPLE_BYTES,
  });
  return encoding === null ? undefined : DETECTED_ENCODINGS.get(encoding);
}
