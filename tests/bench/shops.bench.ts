/** A city of 10,000 made-up shops: importing it, searching it, and its map in a browser. */
import { FiftyShopsDocument } from "#tests/operations/bench.generated.ts";
import { PingDocument } from "#tests/operations/common.generated.ts";
import { openSite } from "#tests/support/site.ts";
import { launchBrowser } from "./support/browser.ts";
import { madeUpCity, WORDS } from "#tests/support/cafes/made-up-city.ts";
import { atLeast, atMost, milliseconds, p95, percentile, timesEmpty } from "./support/measure.ts";

const SHOPS = 10_000;

export async function* run() {
  const site = await openSite();
  try {
    const importOf = (city, count) => {
      const content = JSON.stringify(madeUpCity(city, count));
      return milliseconds(async () => {
        const args = ["shops", "import", site.writeFile(content), "--city", city, "--json"];
        const { added } = JSON.parse((await site.command(args)).stdout);
        if (added !== count) throw new Error(`${added} of ${count} shops were added.`);
      });
    };
    const usual = await importOf("paris", SHOPS);
    yield atMost("Importing 10,000 shops", usual / 1000, 20, "s");
    yield* searches(site.visitor());
    yield* mapPage(site.url);
    const tenfold = await importOf("london", SHOPS * 10);
    yield atMost("Importing 100,000, against 10,000", tenfold / usual, 12, "×");
  } finally {
    await site.close();
  }
}

async function* searches(client) {
  const kinds = {
    "Search by words": (n) => ({ filter: { search: `${WORDS[n % 9]} rue ${1 + (n % 8)}` } }),
    "Open at a time, with Wi-Fi": (n) => ({
      filter: { features: ["WIFI"], openAt: new Date(Date.UTC(2026, 5, 10, 9, n)) },
    }),
    "Nearest first": (n) => ({ near: { longitude: 2.3 + n / 2000, latitude: 48.86 } }),
  };
  const empty = await p95(200, () => client.run(PingDocument));
  for (const [kind, variablesFor] of Object.entries(kinds)) {
    const time = await p95(200, async (n) => {
      const shops = await client.run(FiftyShopsDocument, variablesFor(n));
      if (shops.nodes.length !== 50) throw new Error(`${kind} found ${shops.totalCount} shops.`);
    });
    yield atMost(`${kind}, 95th percentile`, time, 50, "ms", timesEmpty(time, empty));
  }
}

async function* mapPage(url) {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      reducedMotion: "reduce",
    });
    const pins = page.locator("[data-map] .maplibregl-marker button");
    const load = await milliseconds(async () => {
      await page.goto(`${url}/map/paris?area=2,48.7,2.7,49`);
      await pins.first().waitFor();
    });
    yield { work: "The map page, until its markers show", figure: `${(load / 1000).toFixed(1)} s` };

    await page.waitForTimeout(1000);
    const shown = (await pins.allTextContents()).reduce(
      (sum, count) => sum + Number(count || 1),
      0,
    );
    yield atLeast("Shops that the markers and clusters stand for", shown, SHOPS);

    const frames = await page.getByRole("list", { name: "Coffee shops" }).evaluate(async (list) => {
      const times = [];
      for (let frame = 0; frame < 240; frame++) {
        list.parentElement.scrollTop += 40;
        times.push(await new Promise(requestAnimationFrame));
      }
      return times.slice(1).map((time, index) => time - times[index]);
    });
    yield atMost(
      "A frame while the list scrolls, 95th percentile",
      percentile(frames, 0.95),
      34,
      "ms",
    );
  } finally {
    await browser.close();
  }
}
