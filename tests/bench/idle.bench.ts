/** An idle server's resident size on the embedded database, with the starter catalogue. */
import { setTimeout as sleep } from "node:timers/promises";
import { CityShopsDocument, DiaryPageDocument } from "#tests/operations/bench.generated.ts";
import { CITY_IDS } from "#tests/support/cafes/cities.ts";
import { diarist } from "#tests/support/diary/diary.ts";
import { openSite, type Site } from "#tests/support/site.ts";
import { atMost, residentMegabytes } from "./support/measure.ts";

const LIMIT = 350;
const IDLE_SECONDS = 15;
const VISITS = 50;
const PAGES = ["/", "/ja", "/brewing", "/coffee-varietals/fr", "/learn/extraction", "/community"];

export async function* run() {
  const site = await openSite({ STARTER_CATALOGUE: "on" });
  try {
    yield atMost("After the very first start", await idleMegabytes(site), LIMIT, "MB");
    await site.restart();
    yield atMost("After a later start", await idleMegabytes(site), LIMIT, "MB");
    await use(site);
    yield { work: `After ${VISITS} visits`, figure: `${Math.round(await idleMegabytes(site))} MB` };
  } finally {
    await site.close();
  }
}

async function idleMegabytes(site: Site) {
  await read(site, "/");
  await sleep(IDLE_SECONDS * 1000);
  return residentMegabytes(site.pid());
}

/** A visit reads every page and a city's shops, writes a diary entry and reads the diary. */
async function use(site: Site) {
  const member = await diarist(site);
  for (let visit = 0; visit < VISITS; visit++) {
    for (const path of PAGES) await read(site, path);
    await member.run(CityShopsDocument, { cityId: CITY_IDS[visit % CITY_IDS.length] });
    await member.entries.create({ title: `Cup ${visit}` });
    await member.run(DiaryPageDocument);
  }
}

async function read(site: Site, path: string) {
  const response = await site.visitor().request(path);
  const text = await response.text();
  if (!response.ok) throw new Error(`${path}: ${text}`);
}
