import { createHash } from "node:crypto";
import type { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { type Entry, openPromise, type ZipFile } from "yauzl";
import { requireFile } from "#server/platform/named-file.ts";
import { codeOf, messageOf, OperatorError } from "#server/platform/operator-error.ts";
import { headerSchema, type Manifest, MANIFEST_NAME, manifestSchema, VERSION } from "./manifest.ts";

export interface Backup {
  readonly manifest: Manifest;
  readonly open: (name: string) => Promise<Readable>;
  readonly close: () => void;
}

/** Opens a backup, having read all of it against its checksums. */
export async function openBackup(path: string): Promise<Backup> {
  let zip: ZipFile | undefined;
  try {
    requireFile(path);
    zip = await openPromise(path, { autoClose: false, lazyEntries: true });
    return await verify(zip);
  } catch (cause) {
    zip?.close();
    if (cause instanceof OperatorError) throw cause;
    const isSystemError = /^E[A-Z]+$/.test(String(codeOf(cause)));
    const reason = isSystemError
      ? messageOf(cause)
      : "it is cut short or damaged, or is not a Beanbelt backup.";
    throw new OperatorError(`Cannot restore ${path}: ${reason}`, { cause });
  }
}

async function verify(zip: ZipFile): Promise<Backup> {
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);

  function open(name: string): Promise<Readable> {
    const entry = entries.get(name);
    if (!entry) throw new Error(`${name} is missing.`);
    return zip.openReadStreamPromise(entry);
  }

  const written = await json(await open(MANIFEST_NAME));
  if (headerSchema.parse(written).version > VERSION) throw newerBackup();
  const manifest = manifestSchema.parse(written);

  for (const [name, checksum] of Object.entries(manifest.checksums)) {
    const hash = createHash("sha256");
    for await (const chunk of await open(name)) hash.update(chunk as Buffer);
    if (hash.digest("hex") !== checksum) throw new Error(`${name} does not match its checksum.`);
  }
  return { manifest, open, close: () => zip.close() };
}

export function newerBackup(): OperatorError {
  return new OperatorError("A newer Beanbelt wrote this backup. Upgrade this one first.");
}
