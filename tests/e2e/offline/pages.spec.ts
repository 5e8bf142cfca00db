/** What the service worker keeps of the site, with no network and across a release. */
import type { Page } from "@playwright/test";
import { button, expect, hydrated, visit } from "#tests/support/browser.ts";
import { announceNetwork, test, untilKept } from "#tests/support/browser/offline.ts";

const heading = (page: Page) => page.getByRole("heading", { level: 1 });
const footerLink = (page: Page, href: string) => page.locator(`footer a[href="${href}"]`).first();

test("after one visit the app installs, and its guides open offline in that language", async ({
  page,
  line,
  site,
}) => {
  const worker = await fetch(`${site.url}/service-worker.js`);
  expect(worker.headers.get("cache-control")).toBe("public, no-cache");

  const kit = await (await page.request.get("/offline/ja.json")).json();
  const titles = new Map<string, string>();
  for (const path of kit.pages) {
    const html = await (await fetch(site.url + path)).text();
    titles.set(path, /<title>(.*?)<\/title>/.exec(html)[1].replaceAll("&amp;", "&"));
  }
  expect([...titles.keys()]).toEqual(
    expect.arrayContaining(["/origin/kenya/ja", "/flavor-wheel/ja", "/brew/siphon/ja"]),
  );

  await visit(page, "/about-us/ja");
  await untilKept(page);
  const chromium = await page.context().newCDPSession(page);
  const { installabilityErrors } = await chromium.send("Page.getInstallabilityErrors");
  // A test's browser is a private one, where nothing is installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { data } = await chromium.send("Page.getAppManifest");
  expect(JSON.parse(data)).toMatchObject({ id: "/", lang: "ja", start_url: "/ja" });
  expect(line.requests.join()).not.toMatch(/mapbox|maplibre|admin|graphiql|assets\/(en|fr|zh)-/);

  line.cut();
  for (const [path, expected] of titles) {
    await page.evaluate((to) => {
      history.pushState(null, "", to);
      dispatchEvent(new PopStateEvent("popstate"));
    }, path);
    await expect(page, path).toHaveTitle(expected);
  }

  const response = await visit(page, "/origin/kenya/ja");
  expect(response.headers()["content-security-policy"]).toContain("sha256-");
  await expect(heading(page)).toContainText("ケニア");
  const drawing = page.locator("img[src$='origins/kenya.svg']").first();
  await expect(drawing).not.toHaveJSProperty("naturalWidth", 0);

  // English was never read here.
  await visit(page, "/dictionary");
  await expect(page).toHaveURL("/dictionary/ja");
  await expect(page).toHaveTitle(titles.get("/dictionary/ja"));

  await page.getByRole("banner").getByText("日本語").first().click();
  await page.getByRole("link", { name: "Français" }).click();
  await page.getByRole("link", { name: "Continuer en 日本語" }).click();
  await expect(page).toHaveTitle(titles.get("/dictionary/ja"));

  await visit(page, "/brewing/ja");
  await page.evaluate(() => scrollTo(0, 900));
  line.fallSilent();
  await visit(page, "/flavor-wheel/ja");
  await expect(page).toHaveTitle(titles.get("/flavor-wheel/ja"));
  expect(await page.evaluate(() => scrollY)).toBe(0);

  line.cut();
  await footerLink(page, "/map/paris/ja").click();
  await expect(heading(page)).toHaveText("このページにはインターネット接続が必要です");
  await visit(page, "/map/tokyo/ja");
  await expect(heading(page)).toHaveText("このページにはインターネット接続が必要です");
  line.mend();
  await announceNetwork(page);
  await expect(heading(page)).toContainText("東京", { timeout: 60_000 });
});

test("a release replaces the cache, and a tab of the old one goes on working", async ({
  page,
  line,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/404.*assets/);
  const releases = (tab: Page) =>
    tab.evaluate(async () => (await caches.keys()).filter((name) => name.includes("release")));
  line.deploy("first");
  await visit(page, "/brew/french-press");
  await untilKept(page);
  await button(page, "Start the timer").click();
  await button(page, "Pause").click();
  const time = await page.getByRole("timer").textContent();
  await button(page, "Show the recipe").click();
  await page.evaluate(() => (document.body.dataset.sameDocument = "yes"));

  line.deploy("second");
  const fresh = await page.context().newPage();
  await visit(fresh, "/about-us");
  await untilKept(fresh, /second/);
  expect(await releases(fresh)).toHaveLength(2);

  await footerLink(page, "/privacy").click();
  await expect(heading(page)).toHaveText("Privacy");
  await expect(page.locator("body")).toHaveAttribute("data-same-document");

  // The map's page was never kept, so the tab moves on to the new release.
  await footerLink(page, "/map/tokyo").click();
  await expect(heading(page)).toHaveText("Coffee shops in Tokyo");
  await hydrated(page);
  await expect(page.locator("body")).not.toHaveAttribute("data-same-document");
  await expect.poll(() => releases(page)).toEqual([expect.stringContaining("second")]);

  line.cut();
  await visit(page, "/brew/french-press");
  await expect(page.locator("script[type=module]")).toHaveAttribute("src", /second/);
  await expect(page.getByRole("timer")).toHaveText(time);
});
