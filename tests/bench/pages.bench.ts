/** What a first visit to a guide costs: its script, and Lighthouse's verdict on a simulated phone. */
import { hydrated } from "#tests/support/browser.ts";
import { openSite } from "#tests/support/site.ts";
import { PAGES } from "#web/app/pages.ts";
import { launchBrowser } from "./support/browser.ts";
import { audit, DEBUGGING } from "./support/lighthouse.ts";
import { atMost } from "./support/measure.ts";

const GUIDES = PAGES.filter((page) => page.isGuide).map((page) => page.listed?.[0] ?? page.path);
const AUDITED = [
  "/",
  "/brewing",
  "/coffee-varietals/ja",
  "/learn/extraction",
  "/dictionary",
  "/brew/pour-over",
];
const TARGETS = { performance: 95, accessibility: 100, "best-practices": 100, seo: 100 };

export async function* run() {
  const site = await openSite();
  const browser = await launchBrowser(DEBUGGING);
  try {
    const strays = [];

    for (const path of GUIDES) {
      const { first, all, ...load } = await firstVisit(browser, site.url + path);
      const later = all > first ? `(${(all / 1000).toFixed(0)} KB once the app is needed)` : "";
      yield atMost(`Brotli script of ${path}`, first / 1000, 100, "KB", later);
      strays.push(...load.strays);
    }
    const work = "Scripts among them with a map engine or another language";
    yield atMost(work, strays.length, 0, "", strays.join(" "));

    for (const path of AUDITED) yield* audit(path, site.url + path, TARGETS);
  } finally {
    await browser.close();
    await site.close();
  }
}

/** The script that an English page fetches by itself, and all that it has once it is hydrated. */
async function firstVisit(browser, url) {
  const page = await browser.newPage({
    viewport: { width: 412, height: 823 },
    serviceWorkers: "block",
  });
  const scripts = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response));
  async function bytesSoFar() {
    await page.waitForTimeout(1500);
    const sizes = await Promise.all(scripts.map((script) => script.headerValue("content-length")));
    return sizes.reduce((sum, size) => sum + Number(size), 0);
  }

  await page.goto(url, { waitUntil: "networkidle" });
  const first = await bytesSoFar();
  await hydrated(page);
  const all = await bytesSoFar();

  const strays = [];
  for (const script of scripts) {
    // A run of kana or of French is prose; the names of languages and cities are shorter.
    if (/WebGL2RenderingContext|[ぁ-ん]{2}。|\bvous \w+ez\b|[一-龥]{6}，/.test(await script.text()))
      strays.push(script.url());
  }
  await page.close();
  return { first, all, strays };
}
