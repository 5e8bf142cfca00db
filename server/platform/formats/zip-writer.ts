import { PassThrough, Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { ZipFile } from "yazl";

export interface ArchiveFile {
  readonly path: string;
  /** Text is compressed. Bytes, which are photos, are stored as they are. */
  readonly content: string | AsyncIterable<string> | Buffer;
}

/**
 * A zip that asks for each file only when the one before it has been read, so memory stays steady.
 * Destroying the stream stops the work, and a failure destroys the stream.
 */
export function zipStream(files: AsyncIterable<ArchiveFile>): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const closed = new AbortController();
  const { signal } = closed;
  const fail = (error: Error): void => void output.destroy(error);
  output.once("close", () => closed.abort());
  zip.on("error", fail);

  async function pack(): Promise<void> {
    for await (const { path, content } of files) {
      signal.throwIfAborted();
      const isBytes = Buffer.isBuffer(content);
      // Bytes go through a stream too, since yazl would hold on to a buffer until the zip's end.
      const source = isBytes
        ? new PassThrough({ signal }).end(content)
        : Readable.from(content, { objectMode: false, signal });
      zip.addReadStream(source, path, { compress: !isBytes });
      await finished(source);
    }
    zip.end();
  }

  pack().catch(fail);
  return output;
}
