/** A diary of 20,000 made-up brews: importing it, reading it and exporting it. */
import { randomBytes } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import sharp from "sharp";
import {
  BestRecipesDocument,
  ChartsAndAdviceDocument,
  EntryCardsDocument,
} from "#tests/operations/bench.generated.ts";
import { PingDocument } from "#tests/operations/common.generated.ts";
import { EntryTitlesDocument } from "#tests/operations/diary.generated.ts";
import { diarist } from "#tests/support/diary/diary.ts";
import { beanconquerorFiles, importInto, record, zipOf } from "#tests/support/diary/files.ts";
import { openSite } from "#tests/support/site.ts";
import { atMost, milliseconds, p95, residentMegabytes, timesEmpty } from "./support/measure.ts";

const ENTRIES = 20_000;
const BEANS = 400;
const PHOTOS = 200;
const MEGABYTE = 1024 * 1024;
const TYPES = ["V60", "AEROPRESS", "FRENCH_PRESS", "PORTAFILTER", "SIPHON"];
const FLAVORS = ["Lemon", "Rose", "Cedar", "Blueberry", "Jasmine", "Almond", "Honey"];
const SEARCHES = {
  "one word": ["lemon", "ethiopia", "手沖", "sweeter", "absent"],
  "five words that every entry has": ["sweeter cooled longer finish before"],
};

function madeUpBrews(from, to) {
  const brew = (n) => ({
    bean: `bean${Math.floor(n / 50) % BEANS}`,
    method_of_preparation: TYPES[n % 5],
    grind_weight: 14 + (n % 6),
    brew_quantity: 220 + (n % 80),
    brew_temperature: 88 + (n % 9),
    brew_time: 120 + (n % 120),
    rating: 1 + (n % 4) + (n % 2),
    note: `Cup ${n}: sweeter as it cooled, with a longer finish than the day before.`,
    cupped_flavor: { custom_flavors: [FLAVORS[n % 7], FLAVORS[n % 3]] },
  });
  const brews = Array.from({ length: to - from }, (_, index) => from + index).map((n) =>
    record(`brew${n}`, brew(n), Date.UTC(2016, 0) / 1000 + n * 4 * 3600),
  );
  return zipOf(
    beanconquerorFiles(brews, {
      PREPARATION: TYPES.map((type) => record(type, { name: type, type })),
      BEANS: Array.from({ length: BEANS }, (_, n) => record(`bean${n}`, { name: `Lot ${n}` })),
    }),
  );
}

async function timeImport(member, zip, count) {
  return milliseconds(async () => {
    const { added, message } = await importInto(member, zip);
    if (added !== count) throw new Error(message ?? `${added} of ${count} brews were added.`);
  });
}

export async function* run() {
  const site = await openSite();
  try {
    const member = await diarist(site, "Asia/Tokyo");
    const first = await timeImport(member, await madeUpBrews(0, 2000), 2000);
    yield atMost("Importing 2,000 brews", first / 1000, 10, "s");
    const rest = await timeImport(member, await madeUpBrews(2000, ENTRIES), ENTRIES - 2000);
    yield { work: "Importing 18,000 more", figure: `${(rest / 1000).toFixed(1)} s` };
    yield* reads(member);
    await addPhotos(member);
    yield* exporting(site, member);
  } finally {
    await site.close();
  }
}

async function* reads(member) {
  const cursors = [null];
  while (cursors.length < ENTRIES / 100) {
    const viewer = await member.run(EntryTitlesDocument, { first: 100, after: cursors.at(-1) });
    cursors.push(viewer.diaryEntries.pageInfo.endCursor);
  }

  const empty = await p95(200, () => member.run(PingDocument));
  const page = await p95(cursors.length, async (n) => {
    const { nodes } = (await member.run(EntryCardsDocument, { after: cursors[n] })).diaryEntries;
    if (nodes.length !== 20) throw new Error(`A page held ${nodes.length} entries.`);
  });
  yield atMost("Any page of the list, 95th percentile", page, 30, "ms", timesEmpty(page, empty));
  for (const [kind, searches] of Object.entries(SEARCHES)) {
    const time = await p95(20, (n) => member.titles({ search: searches[n % searches.length] }));
    yield {
      work: `Searching for ${kind}, 95th percentile`,
      figure: `${Math.round(time)} ms ${timesEmpty(time, empty)}`,
    };
  }
  const insights = await p95(40, () => member.run(ChartsAndAdviceDocument));
  yield atMost(
    "Charts and advice, 95th percentile",
    insights,
    200,
    "ms",
    timesEmpty(insights, empty),
  );
  const best = await p95(40, () => member.run(BestRecipesDocument));
  yield {
    work: "The best recipes, which follow them, 95th percentile",
    figure: `${Math.round(best)} ms ${timesEmpty(best, empty)}`,
  };
}

/** Noise, which makes a megabyte of JPEG from a small picture. */
async function addPhotos(member) {
  const raw = { width: 1400, height: 1050, channels: 3 } as const;
  const noise = await sharp(randomBytes(raw.width * raw.height * 3), { raw })
    .jpeg()
    .toBuffer();
  const entries = Array.from({ length: PHOTOS }, (_, n) => ({
    id: `photo${n}`,
    title: "Cup",
    brewedAt: "2026-01-02T08:00:00Z",
    photos: ["noise.jpg"],
  }));
  const diary = { format: "beanbelt-diary", version: 1, entries };
  await timeImport(member, await zipOf({ "diary.json": diary, "noise.jpg": noise }), PHOTOS);
}

async function* exporting(site, member) {
  // The imports have left the process with room to spare, which would hide any growth.
  await site.restart();
  await member.run(ChartsAndAdviceDocument);

  const before = await residentMegabytes(site.pid());
  const samples = [];
  let [received, sampled] = [0, 0];
  for await (const chunk of (await member.request("/api/diary/export")).body) {
    received += chunk.length;
    if (received - sampled < (received < 5 * MEGABYTE ? 0.25 : 5) * MEGABYTE) continue;
    // A slow reader, for whom the server has to wait.
    await setTimeout(100);
    samples.push({ received, megabytes: await residentMegabytes(site.pid()) });
    sampled = received;
  }
  const size = Math.round(received / MEGABYTE);
  const peak = Math.max(...samples.map(({ megabytes }) => megabytes));
  yield {
    work: `Peak memory gained while exporting ${size} MB`,
    figure: `${Math.round(peak - before)} MB`,
  };
  // An export that kept what it sends would gain half its size here.
  const late = samples
    .filter((sample) => sample.received > received / 2)
    .map(({ megabytes }) => megabytes);
  yield atMost("Memory gained over its second half", Math.max(...late) - late[0], 20, "MB");
}
