import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { fromBufferPromise } from "yauzl";
import { ZipFile } from "yazl";
import { readDiaryFile } from "#server/modules/diary/transfer/read/diary-file.ts";
import { spool } from "#server/platform/spool.ts";
import type { Client } from "#tests/support/client.ts";

type Content = string | Uint8Array | object;

function bytesOf(content: Content) {
  const isRaw = typeof content === "string" || content instanceof Uint8Array;
  return Buffer.from(isRaw ? content : JSON.stringify(content));
}

export function zipOf(files: Record<string, Content>, options = {}) {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) {
    zip.addBuffer(bytesOf(content), path, options);
  }
  zip.end();
  return buffer(zip.outputStream);
}

export async function unzipped(bytes: Buffer) {
  const zip = await fromBufferPromise(bytes);
  const files: Record<string, Buffer> = {};
  for await (const entry of zip.eachEntry()) {
    files[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  }
  return files;
}

/** All the records of a file, as an import reads them. */
export async function readWhole(content: Content, options) {
  const file = await spool(Readable.from([bytesOf(content)]));
  try {
    const diary = await readDiaryFile(file.fd, options);
    const gear = await Readable.from(diary.gear?.() ?? []).toArray();
    const bags = await Readable.from(diary.bags()).toArray();
    const read = await Readable.from(diary.entries()).toArray();
    const [entries, skipped] = [read.filter((one) => one.draft), read.filter((one) => !one.draft)];
    const { format, reading, memory } = diary;
    return { format, reading, memory, gear, bags, entries, skipped };
  } finally {
    await file.close();
  }
}

export async function exportOf(client: Client) {
  return Buffer.from(await (await client.request("/api/diary/export")).arrayBuffer());
}

export async function importInto(client: Client, content: Content, search = "", headers = {}) {
  const body = new FormData();
  body.set("file", new Blob([bytesOf(content)]), "upload");
  const response = await client.request(`/api/diary/import${search}`, {
    method: "POST",
    body,
    headers,
  });
  const importId = response.headers.get("location")?.split("/").at(-1);
  return { status: response.status, importId, ...(await response.json()) };
}

/** A Beanconqueror record. */
export function record(uuid: string, fields = {}, seconds = 1_767_340_800) {
  return { config: { uuid, unix_timestamp: seconds }, ...fields };
}

/** Beanconqueror's files, which hold 500 brews each. */
export function beanconquerorFiles(brews: object[], rest = {}) {
  const files: Record<string, object> = {
    "Beanconqueror.json": { ...rest, BREWS: brews.slice(0, 500) },
  };
  for (let chunk = 1; chunk * 500 < brews.length; chunk++) {
    files[`Beanconqueror_Brews_${chunk}.json`] = brews.slice(chunk * 500, (chunk + 1) * 500);
  }
  return files;
}

/** A sheet of so many different brews. */
export function madeUpSheet(count: number, notes = (n: number) => `Cup ${n}`) {
  const rows = Array.from({ length: count }, (_, n) => {
    const time = new Date(Date.UTC(2010, 0) + n * 3_600_000).toISOString().slice(0, 16);
    return `${time},Lot ${n % 400},Roaster ${n % 20},V60,${14 + (n % 6)},${1 + (n % 5)},${notes(n)}\n`;
  });
  return `Date,Coffee,Roaster,Method,Dose,Rating,Notes\n${rows.join("")}`;
}
