/** What ratings do to a large city's map, and what a crawler does to members. */
import { setTimeout as sleep } from "node:timers/promises";
import autocannon from "autocannon";
import { RateShopDocument } from "#tests/operations/cafes.generated.ts";
import { addressOf } from "#tests/support/client.ts";
import { withDiary } from "#tests/support/diary/diary.ts";
import { openSite } from "#tests/support/site.ts";
import { CityShopsDocument } from "#web/features/cafes/finder/city-shops.generated.ts";
import { CityOpeningsDocument } from "#web/features/cafes/hours/openings.generated.ts";
import { madeUpCity } from "#tests/support/cafes/made-up-city.ts";
import { atLeast, atMost, milliseconds, percentile } from "./support/measure.ts";

const SECONDS = 10;
const ROUNDS = 3;

export async function* run() {
  const site = await openSite();
  try {
    await site.importShops("paris", madeUpCity("paris", 10_000));
    await site.importShops("tokyo", madeUpCity("tokyo", 100, 10_000));
    const idsIn = async (city) =>
      (await site.sql("SELECT id FROM shops WHERE city_id = $1", [city])).map(({ id }) => id);
    const [paris, tokyo] = [await idsIn("paris"), await idsIn("tokyo")];
    const member = withDiary(await site.member());
    yield* mapVisits(site.url, member, { Paris: paris, Tokyo: tokyo });
    yield* crawling(site.url, member, paris);
  } finally {
    await site.close();
  }
}

/** Repeats the work, with a pause, for as long as the promise is pending. */
async function during(
  busy: Promise<unknown>,
  pause: number,
  work: (n: number) => Promise<unknown>,
) {
  let isDone = false;
  busy.then(() => (isDone = true));
  const times = [];
  while (!isDone) {
    times.push((await Promise.all([milliseconds(() => work(times.length)), sleep(pause)]))[0]);
  }
  return times;
}

async function load(url: string, requests: object[]) {
  const headers = { "accept-encoding": "br" };
  const result = await autocannon({ url, headers, requests, connections: 8, duration: SECONDS });
  if (result.non2xx + result.errors > 0) throw new Error("A request failed.");
  return result.requests.total / result.duration;
}

async function* mapVisits(url: string, member, idsByCity: Record<string, string[]>) {
  const visit = [
    "/map/paris",
    addressOf(CityShopsDocument, { cityId: "paris", locale: "EN" }),
    addressOf(CityOpeningsDocument, { cityId: "paris", at: "2026-06-10T09:00:00Z" }),
  ].map((path) => ({ path }));
  let rated = 0;

  async function rateOf(ids?: string[]) {
    const loading = load(url, visit);
    const rate = () =>
      member.run(RateShopDocument, {
        input: { shopId: ids[++rated % ids.length], stars: 1 + (rated % 5) },
      });
    if (ids) await during(loading, 333, rate);
    return (await loading) / visit.length;
  }

  await rateOf();
  const rates = { quiet: [], Paris: [], Tokyo: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of Object.keys(rates)) rates[name].push(await rateOf(idsByCity[name]));
  }
  const quiet = percentile(rates.quiet, 0.5);
  yield {
    work: "Visits to the map of Paris, with 10,000 shops, a second",
    figure: quiet.toFixed(0),
  };
  for (const city of Object.keys(idsByCity)) {
    yield atLeast(
      `  with three ratings a second in ${city}`,
      percentile(rates[city], 0.5) / quiet,
      0.7,
      "×",
    );
  }
}

async function* crawling(url: string, member, shopIds: string[]) {
  for (let n = 0; n < 20; n++) await member.entries.create({ title: `Cup ${n}` });
  async function meanWait(busy: Promise<unknown>) {
    const times = await during(busy, 20, () => member.titles());
    return times.reduce((sum, time) => sum + time) / times.length;
  }
  await meanWait(sleep(3000));
  const quiet = await meanWait(sleep(SECONDS * 1000));
  yield { work: "A member's mean wait for their diary", figure: `${quiet.toFixed(1)} ms` };

  const crawls = {
    "?utm_source=N": (n) => `/brewing?utm_source=${n}`,
    "every shop's page": (n) => `/shop/${shopIds[n % shopIds.length]}`,
    "a search for N": (n) => `/search?q=${n}`,
  };
  for (const [name, pathOf] of Object.entries(crawls)) {
    let count = 0;
    const loading = load(url, [
      { setupRequest: (request) => ({ ...request, path: pathOf(count++) }) },
    ]);
    const wait = await meanWait(loading);
    const note = `(${Math.round(await loading)} pages a second)`;
    yield atMost(`  with eight connections crawling ${name}`, wait / quiet, 3, "×", note);
  }
}
