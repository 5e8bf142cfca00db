/** What one member's heavy work does to another, on a server with a heap of 512 MB. */
import { setTimeout as sleep } from "node:timers/promises";
import { IMPORT_LIMITS } from "#server/domain/diary/files.ts";
import { DeleteAccountDocument } from "#tests/operations/accounts.generated.ts";
import { exportOf, importInto, madeUpSheet, record, zipOf } from "#tests/support/diary/files.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";
import { openSite } from "#tests/support/site.ts";
import { workbookOf } from "#tests/support/diary/workbook.ts";
import { atMost, milliseconds } from "./support/measure.ts";

const { rows: ROWS, csvBytes, jsonBytes } = IMPORT_LIMITS;

export async function* run() {
  const site = await openSite({ NODE_OPTIONS: "--max-old-space-size=512" });
  const join = async () => withDiary(await site.member());
  try {
    const [heavy, other] = [await join(), await join()];
    const waitsDuring = await watching(other);

    const sheet = madeUpSheet(ROWS);
    const preview = await waitsDuring(() => added(heavy, sheet, ROWS, "?preview"));
    yield* findings("A preview of 100,000 rows", preview);
    const workbook = await workbookOf({
      Log: sheet.split("\n").map((line) => line.split(",")),
    });
    const unpacking = await waitsDuring(() => added(heavy, workbook, ROWS, "?preview"));
    yield* findings("A preview of the same as a workbook", unpacking);
    yield* findings("The import of those rows", await waitsDuring(() => added(heavy, sheet, ROWS)));

    for (const [name, make] of Object.entries(LARGEST_FILES)) {
      const file = await make();
      yield* findings(name, await waitsDuring(() => added(heavy, file, ROWS)));
    }
    const [copier, zip] = [await join(), await exportOf(heavy)];
    const copy = await waitsDuring(() => added(copier, zip, 3 * ROWS));
    yield* findings("The export of all 300,000, into another account", copy);

    yield await photoQueue(heavy, other);

    const leaving = () =>
      copier.run(DeleteAccountDocument, { input: { password: copier.password } });
    yield* findings("Deleting that account", await waitsDuring(leaving));

    yield await stopping(site, await join(), sheet);
  } finally {
    await site.close();
  }
}

const filler = (n: number, length: number) => `珈${n} `.padEnd(length, "a long finish ");

/** Each as large as the limits allow, with a character that doubles a text's size in memory. */
const LARGEST_FILES = {
  "32 MB of CSV in 50 columns"() {
    const extra = Array.from({ length: 47 }, (_, n) => `Extra ${n}`);
    const rows = Array.from({ length: ROWS }, (_, n) => {
      const start = `2020-01-02,Lot ${n},珈,${extra.map((_, at) => 10_000 + ((n + at) % 89_999))}`;
      return `${start.padEnd(Math.floor(csvBytes / ROWS) - 4, "0")}\n`;
    });
    return `Date,Coffee,Notes,${extra}\n${rows.join("")}`;
  },
  "128 MB of Beanconqueror's JSON, zipped"() {
    const length = Math.floor(jsonBytes / ROWS) - 80;
    const BREWS = Array.from({ length: ROWS }, (_, n) =>
      record(`b${n}`, { note: filler(n, length) }),
    );
    return zipOf({ "Beanconqueror.json": { BREWS } });
  },
};

async function added(member, file, count: number, search = "") {
  const { added, message } = await importInto(member, file, search);
  if (added !== count) throw new Error(message ?? `${added} of ${count} entries were added.`);
}

/** Gives a function that times a piece of work, and the longest that each request took meanwhile. */
async function watching(member) {
  const requests = {
    guide: async () => (await member.request("/brewing")).text(),
    read: () => member.titles(),
    async write() {
      const { id } = await member.entries.create({ title: "Cup" });
      if (!id) throw new Error("An entry was refused.");
    },
  };
  for (const request of Object.values(requests)) await request();

  return async (work: () => Promise<unknown>) => {
    const longest = { guide: 0, read: 0, write: 0 };
    let isDone = false;
    const working = milliseconds(work).finally(() => (isDone = true));
    const watchers = Object.entries(requests).map(async ([name, request]) => {
      // This process is busy with the upload at first.
      await sleep(300);
      while (!isDone) {
        longest[name] = Math.max(longest[name], await milliseconds(request));
        await sleep(50);
      }
    });
    const [total] = await Promise.all([working, ...watchers]);
    return { total, ...longest };
  };
}

function* findings(work: string, { total, guide, read, write }) {
  yield { work, figure: `${(total / 1000).toFixed(1)} s` };
  yield atMost("  the longest wait for a guide", guide, 100, "ms");
  yield atMost("  for another member's read or write", Math.max(read, write), 1000, "ms");
}

async function photoQueue(heavy, other) {
  const large = await picture(8000, 6000).png().toBuffer();
  const small = await picture().jpeg().toBuffer();
  async function upload(member, bytes: Buffer) {
    const { status, message } = await member.upload(bytes);
    if (status !== 201) throw new Error(message);
  }
  await upload(other, small);
  const one = await milliseconds(() => upload(heavy, large));

  const uploads = Array.from({ length: 18 }, () => upload(heavy, large));
  await Promise.race(uploads);
  const wait = await milliseconds(() => upload(other, small));
  await Promise.all(uploads);
  const note = `(${Math.round(wait)} ms)`;
  return atMost(
    "A photo's wait behind 18 large ones, against one of those",
    wait / one,
    2,
    "×",
    note,
  );
}

async function stopping(site, member, sheet: string) {
  await importInto(member, sheet, "?background");
  await sleep(1000);
  const time = await milliseconds(async () => {
    if ((await site.stop()) !== 0) throw new Error("The server did not stop cleanly.");
  });
  return atMost("Stopping during an import", time / 1000, 15, "s");
}
