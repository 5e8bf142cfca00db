import { button, expect, STYLE_URL, test, visit } from "#tests/support/browser.ts";
import { card, marker, popup, visitMap } from "#tests/support/map.ts";
import { openSite } from "#tests/support/site.ts";

const CLUSTER = /coffee shops, zoom in$/;

async function expectWorkingMap(page) {
  await expect(marker(page, CLUSTER).first()).toBeVisible();
  const before = await marker(page, CLUSTER).allTextContents();
  await marker(page, CLUSTER).first().dispatchEvent("click");
  await expect(marker(page, CLUSTER)).not.toHaveText(before);

  await page.getByRole("searchbox").fill("Verlet");
  await card(page, "Café Verlet").getByRole("button", { name: "Show on map" }).click();
  await expect(popup(page)).toContainText("256 rue Saint-Honoré");
  await expect(popup(page)).toBeInViewport({ ratio: 1 });
}

test("without a token, MapLibre draws the map and a note says why, once", async ({ page }) => {
  await visitMap(page, "/map/paris");
  await expect(page.locator("[data-map=tiles] canvas.maplibregl-canvas")).toHaveAccessibleName(
    "Map of Paris",
  );
  await expect(page.getByRole("note")).toContainText("MAPBOX_TOKEN");
  await page.getByRole("note").getByRole("button").click();
  await expectWorkingMap(page);

  await visitMap(page, "/map/paris");
  await expect(page.getByRole("note")).toHaveCount(0);
});

test("with a token, mapbox-gl draws it", async ({ page }) => {
  const token = `pk.${btoa('{"u":"test","a":"test"}')}.test`;
  const site = await openSite({ STARTER_CATALOGUE: "on", MAPBOX_TOKEN: token, MAP_STYLE_URL: "" });
  try {
    await page.route(/mapbox\.com/, (route) => route.fulfill({ json: {} }));
    await page.route(/mapbox\.com\/styles\/v1\/mapbox\/streets-v12/, (route) =>
      route.fulfill({ json: { version: 8, sources: {}, layers: [] } }),
    );
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));

    await visitMap(page, `${site.url}/map/paris`);
    await expect(page.locator("[data-map=tiles] canvas.mapboxgl-canvas")).toBeVisible();
    await expect(page.getByRole("note")).toHaveCount(0);
    await expectWorkingMap(page);
    await expect(page.getByRole("img", { name: "Map marker" })).toHaveCount(0);
    expect(requests.filter((url) => url.includes("maplibre"))).toEqual([]);
  } finally {
    await page.close();
    await site.close();
  }
});

const TILED = {
  version: 8,
  sources: { streets: { type: "raster", tiles: ["http://tiles.test/{z}/{x}/{y}.png"] } },
  layers: [{ id: "streets", type: "raster", source: "streets" }],
};

for (const [lacking, answer] of [
  ["style", (route) => route.abort()],
  ["tiles", (route) => route.fulfill({ json: TILED })],
]) {
  test(`with no ${lacking}, plain ground has the districts, a scale and the markers`, async ({
    page,
    allowConsoleErrors,
  }) => {
    allowConsoleErrors(/tiles\.test/);
    await page.route("http://tiles.test/**", (route) => route.abort());
    await page.route(STYLE_URL, answer);
    const warnings = [];
    page.on("console", (message) => warnings.push(message.text()));
    await visit(page, "/map/paris");

    const map = page.locator("[data-map=plain]");
    await expect(map.getByRole("note")).toContainText("simplified");
    await expect.poll(() => warnings.join()).toContain("The map could not load something.");
    await expect(map.getByText("Palais-Royal")).toBeVisible();
    await expect(map.getByText(/^\d+\s+k?m$/)).toBeVisible();
    await expectWorkingMap(page);
  });
}

test("without WebGL there is the list alone, with a note", async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await visit(page, "/map/paris");
  await expect(page.getByText("This browser cannot draw the map")).toBeVisible();
  await page.getByRole("searchbox").fill("Verlet");
  await expect(card(page, "Café Verlet")).toBeVisible();
  await expect(page.getByRole("button", { name: "Show on map" })).toHaveCount(0);
});

test("the camera stays when the language or the results change", async ({ page }) => {
  await visitMap(page, "/map/paris?q=verlet");
  await expect(marker(page, "Café Verlet")).toBeVisible();
  await button(page, "Zoom in").click();
  await expect(page.getByRole("button", { name: "Search this area" })).toBeVisible();
  const canvas = await page.locator("canvas").elementHandle();
  const offset = () =>
    marker(page, "Café Verlet")
      .locator("..")
      .evaluate((pin) => pin.style.transform);
  const before = await offset();

  await page.getByRole("searchbox").fill("verlet honore");
  await expect(page).toHaveURL(/honore/);
  await page.locator("summary", { hasText: "Language:" }).click();
  await page.getByRole("link", { name: "Français" }).click();
  await expect(page.getByRole("heading", { name: "1 café trouvé" })).toBeVisible();

  expect(await canvas.evaluate((element) => element.isConnected)).toBe(true);
  expect(await offset()).toBe(before);
});
