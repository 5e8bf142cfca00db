/** 200 made-up cities with 500,000 shops, on PostgreSQL: searching them, memory, starting, and the map. */
import { setTimeout as sleep } from "node:timers/promises";
import {
  CityStatusesDocument,
  NearestAnywhereDocument,
  SearchInCityDocument,
} from "#tests/operations/bench.generated.ts";
import { PingDocument } from "#tests/operations/common.generated.ts";
import { addressOf } from "#tests/support/client.ts";
import { madeUpCity, WORDS } from "#tests/support/cafes/made-up-city.ts";
import { openSite } from "#tests/support/site.ts";
import { CityShopsDocument } from "#web/features/cafes/finder/city-shops.generated.ts";
import { launchBrowser } from "./support/browser.ts";
import {
  atLeast,
  atMost,
  milliseconds,
  p95,
  percentile,
  residentMegabytes,
  timesEmpty,
} from "./support/measure.ts";

/** Two cities are imported, and the rest are copies of them, moved onto a grid. */
const LARGE = { id: "paris", shops: 10_000, copies: 9 };
const USUAL = { id: "london", shops: 2163, copies: 185 };
const STARTS = 7;
const RUNS = 400;

export async function* run() {
  const [site, small] = [await openSite(), await openSite({ STARTER_CATALOGUE: "on" })];
  try {
    const cities = await fill(site);
    const [{ count }] = await site.sql("SELECT count(*)::int FROM shops");
    yield atLeast("Cities", (await site.sql("SELECT FROM cities")).length, 200);
    yield atLeast("Shops, in thousands", count / 1000, 500);

    const times = [[], []];
    for (let round = 0; round < STARTS; round++) {
      for (const [index, one] of [site, small].entries()) {
        await one.stop();
        times[index].push(
          await milliseconds(() => one.start().then(() => fetch(`${one.url}/about-us`))),
        );
        await one.stop();
      }
    }
    const [many, six] = times.map((all) => percentile(all, 0.5));
    yield atMost(
      "From start to the first page, against six cities",
      many / six,
      1.05,
      "×",
      `(${many.toFixed(0)} ms, ${six.toFixed(0)} ms)`,
    );

    await site.start();
    // The start's own chores.
    await sleep(5000);
    yield* searches(site.visitor(), cities);
    yield* memory(site, cities);
    yield* firstCafes(site.url);
  } finally {
    await Promise.all([site.close(), small.close()]);
  }
}

/** Gives the cities that have shops. */
async function fill(site) {
  let first = 0;
  for (const { id, shops, copies } of [LARGE, USUAL]) {
    await site.importShops(id, madeUpCity(id, shops));
    const moved = (...columns) =>
      columns
        .map((name) => `'${name}', t.${name} + ${/west|east|long/.test(name) ? "dx" : "dy"}`)
        .join();
    const copy = (table, where, changes) => `
      INSERT INTO ${table} SELECT copy.* FROM grid, ${table} AS t, jsonb_populate_record(t, jsonb_build_object(${changes})) AS copy
      WHERE t.${where} = '${id}' ORDER BY n;`;
    const point = moved("longitude", "latitude");
    await site.sql(`DO $$ BEGIN
      SET LOCAL session_replication_role = replica;
      CREATE TEMP TABLE grid AS
        SELECT n, 1.5 * (n % 20 + 1) + 3 AS dx, -1.5 * (n / 20) AS dy FROM generate_series(${first}, ${first + copies - 1}) AS n;
      ${copy("cities", "id", `'id', 'city-' || n, 'name', jsonb_build_object('en', 'City ' || n), 'position', 7 + n, ${point}, ${moved("west", "south", "east", "north")}`)}
      ${copy("shops", "city_id", `'id', t.id || n, 'city_id', 'city-' || n, ${point}`)}
      ${copy("shop_index", "city_id", `'shop_id', t.shop_id || n, 'city_id', 'city-' || n, ${point}`)}
    END $$`);
    first += copies;
  }
  await site.sql("VACUUM ANALYZE");
  return site.sql(`SELECT id, longitude, latitude, (SELECT count(*)::int FROM shops WHERE city_id = cities.id) AS shops
    FROM cities WHERE id IN (SELECT city_id FROM shops) ORDER BY position`);
}

/** By POST, which is never cached, and each time in another city. */
async function* searches(client, cities) {
  const near = ({ longitude, latitude }, n) => ({
    longitude: longitude + (n % 40) / 1000,
    latitude,
  });
  const kinds = {
    "Search by words": ({ id }, n) =>
      client.run(SearchInCityDocument, {
        cityId: id,
        filter: { search: `${WORDS[n % 9]} rue ${1 + (n % 4)}` },
      }),
    "Nearest in a city": (city, n) =>
      client.run(SearchInCityDocument, { cityId: city.id, near: near(city, n) }),
    "Nearest in any city": (city, n) =>
      client.run(NearestAnywhereDocument, { near: near(city, n) }),
    "Recommended, with Wi-Fi": (city, n) =>
      client.run(SearchInCityDocument, {
        cityId: city.id,
        near: near(city, n),
        orderBy: "RECOMMENDED",
        filter: { features: ["WIFI"] },
      }),
  };
  const empty = await p95(RUNS, () => client.run(PingDocument));
  const groups = {
    "all cities": cities,
    "the largest": cities.filter(({ shops }) => shops === LARGE.shops),
  };
  for (const [kind, search] of Object.entries(kinds)) {
    for (const [group, among] of Object.entries(groups)) {
      const time = await p95(RUNS, async (n) => {
        const { nodes } = await search(among[n % among.length], n);
        if (nodes.length < 20) throw new Error(`${kind} found ${nodes.length} shops.`);
      });
      yield atMost(
        `${kind}, over ${group}, 95th percentile`,
        time,
        50,
        "ms",
        timesEmpty(time, empty),
      );
    }
  }
}

async function* memory(site, cities) {
  let most = 0;
  for (const { id, shops } of cities) {
    const client = site.visitor();
    await (await client.request(`/map/${id}`)).text();
    await client.run(CityStatusesDocument, { cityId: id });
    const { data } = await (
      await client.request(addressOf(CityShopsDocument, { cityId: id, locale: "EN" }))
    ).json();
    if (data.allShops.length !== shops)
      throw new Error(`${id} gave ${data.allShops.length} shops.`);
    most = Math.max(most, await residentMegabytes(site.pid()));
  }
  yield atMost(
    "Most memory while every city's page, hours and whole list are read",
    most,
    400,
    "MB",
  );
}

/** On a 1.6 Mbit/s line, as Lighthouse's slow phone has. */
async function* firstCafes(url) {
  const browser = await launchBrowser();
  try {
    for (const [what, path] of [
      ["a city", "/map/city-0"],
      ["a link to a search", "/map/city-1?q=moka"],
    ]) {
      const page = await browser.newPage({
        viewport: { width: 1280, height: 800 },
        serviceWorkers: "block",
      });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Network.emulateNetworkConditions", {
        offline: false,
        latency: 150,
        downloadThroughput: 200_000,
        uploadThroughput: 90_000,
      });
      const start = performance.now();
      const since = () => (performance.now() - start) / 1000;
      const whole = page
        .waitForResponse(/CityShops/, { timeout: 60_000 })
        .then((response) => response.finished())
        .then(since);
      await page.goto(url + path, { waitUntil: "commit" });
      await page.getByRole("article").first().waitFor();
      const [first, loaded] = [since(), await whole];
      yield atMost(
        `First cafés of ${what}, against the whole list`,
        first / loaded,
        1,
        "×",
        `(${first.toFixed(1)} s, ${loaded.toFixed(1)} s)`,
      );
      await page.close();
    }
  } finally {
    await browser.close();
  }
}
