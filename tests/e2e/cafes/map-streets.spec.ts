/** Maps whose streets are slow to come, or do not come. */
import type { Page, Route } from "@playwright/test";
import { button, expect, signIn, STYLE_URL, test, visit } from "#tests/support/browser.ts";
import { expectWorkingMap, visitMap } from "#tests/support/browser/map.ts";

const TILES = "http://tiles.test/*/*/*.pbf";
const TILED = {
  version: 8,
  sources: { streets: { type: "vector", tiles: ["http://tiles.test/{z}/{x}/{y}.pbf"] } },
  layers: [{ id: "streets", type: "line", source: "streets", "source-layer": "streets" }],
};

const serveTile = (route: Route) => route.fulfill({ body: "" });
const refuse = (route: Route) => route.abort();
const mapThatIs = (page: Page, status: string) => page.locator(`[data-map=${status}]`);

test.beforeEach(async ({ context, allowConsoleErrors }) => {
  allowConsoleErrors(/tiles\.test/);
  await context.route(STYLE_URL, (route) => route.fulfill({ json: TILED }));
  await context.route(TILES, serveTile);
});

for (const [part, address] of [
  ["style", STYLE_URL],
  ["tiles", TILES],
]) {
  test(`with no ${part}, plain ground has the districts, a scale and the markers, until a retry succeeds`, async ({
    page,
  }) => {
    await page.route(address, refuse);
    await visit(page, "/map/paris");

    const map = mapThatIs(page, "plain");
    await expect(map.getByRole("note")).toContainText("simplified");
    await expect(map.getByText("Palais-Royal")).toBeVisible();
    await expect(map.getByText(/^\d+\s+k?m$/)).toBeVisible();

    await page.unroute(address);
    await expect(mapThatIs(page, "tiles")).toBeVisible();
    await expect(page.getByRole("note")).toHaveCount(0);
  });

  test(`the map works while it waits for its ${part}, and takes a late answer`, async ({
    page,
  }) => {
    let release;
    const isReleased = new Promise((resolve) => (release = resolve));
    await page.route(address, (route) => isReleased.then(() => route.fallback()));
    const styleRequests = [];
    page.on("request", (request) => request.url() === STYLE_URL && styleRequests.push(request));
    await visit(page, "/map/paris");

    await expectWorkingMap(page);
    await expect(mapThatIs(page, "plain").getByRole("note")).toContainText("simplified");
    release();
    await expect(mapThatIs(page, "tiles")).toBeVisible();
    expect(styleRequests).toHaveLength(1);
  });
}

test("the world's outline stands in for its tiles, and is not taken for them", async ({ page }) => {
  await page.route(TILES, refuse);
  await visit(page, "/");
  await page.getByText("Loading the map…").scrollIntoViewIfNeeded();
  await expect(mapThatIs(page, "plain").getByText("Natural Earth")).toBeVisible();
  await page.waitForRequest(STYLE_URL);
  await expect(mapThatIs(page, "plain")).toBeVisible();

  await page.unroute(TILES);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(mapThatIs(page, "tiles")).toBeVisible();
  await expect(page.locator("[data-map]").getByText("Natural Earth")).toBeHidden();
});

test("with no streets, the pin picker has the districts and says why", async ({ page, site }) => {
  await page.route(STYLE_URL, refuse);
  await signIn(page, site);
  await visitMap(page, "/map/paris");
  await button(page, "Add Coffee Shop").click();

  const dialog = page.getByRole("dialog");
  const map = dialog.locator("[data-map=plain]");
  await dialog.getByLabel("Longitude").scrollIntoViewIfNeeded();
  await expect(map.getByRole("note")).toContainText("simplified");
  await expect(map.getByText("Palais-Royal")).toBeVisible();
  await map.locator("canvas").click();
  await expect(dialog.getByLabel("Longitude")).toHaveValue(/^2\.\d{6}$/);
});
