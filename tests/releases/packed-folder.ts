/** A folder as an uncompressed zip inside Brotli, which finds what its many files have in common. */
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { ZipFile } from "yazl";
import { unzipped } from "#tests/support/diary/files.ts";

export async function pack(folder: string) {
  const zip = new ZipFile();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    const path = join(folder, name);
    if (statSync(path).isDirectory()) zip.addEmptyDirectory(name);
    else zip.addBuffer(readFileSync(path), name, { compress: false });
  }
  zip.end();
  const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
  return brotliCompressSync(await buffer(zip.outputStream), { params });
}

export async function unpack(packed: Buffer, folder: string) {
  for (const [name, bytes] of Object.entries(await unzipped(brotliDecompressSync(packed)))) {
    const path = join(folder, name);
    const isFolder = name.endsWith("/");
    mkdirSync(isFolder ? path : dirname(path), { recursive: true });
    if (!isFolder) writeFileSync(path, bytes);
  }
}
