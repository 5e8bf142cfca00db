import type { Page } from "@playwright/test";
import { CITIES } from "#tests/support/cafes/cities.ts";
import { projectFile } from "#server/platform/project-files.ts";
import { button, expect, STYLE_URL, test, visit } from "#tests/support/browser.ts";
import { card, expectWorkingMap, marker, visitMap } from "#tests/support/browser/map.ts";
import { openSite, type Site } from "#tests/support/site.ts";

/** Gives a test a server with these settings. */
const testWith = (settings: object) =>
  test.extend<{ ownSite: Site }>({
    async ownSite({ page }, use) {
      const site = await openSite({ STARTER_CATALOGUE: "on", MAP_STYLE_URL: "", ...settings });
      await use(site);
      await page.close();
      await site.close();
    },
  });

testWith({})(
  "without a token, MapLibre draws the map and a note says why, once",
  async ({ page, ownSite }) => {
    await page.route(/openfreemap\.org/, (route) =>
      route.fulfill({ json: { version: 8, sources: {}, layers: [] } }),
    );
    await visitMap(page, `${ownSite.url}/map/paris`);
    await expect(page.locator("[data-map=tiles] canvas.maplibregl-canvas")).toHaveAccessibleName(
      "Map of Paris",
    );
    await expect(page.getByRole("note")).toContainText("MAPBOX_TOKEN");
    await page.getByRole("note").getByRole("button").click();
    await expectWorkingMap(page);

    await visitMap(page, `${ownSite.url}/map/paris`);
    await expect(page.getByRole("note")).toHaveCount(0);
  },
);

const TOKEN = `pk.${Buffer.from('{"u":"test","a":"test"}').toString("base64url")}.test`;

testWith({ MAPBOX_TOKEN: TOKEN })(
  "with a token, mapbox-gl draws it, retries it and labels it",
  async ({ page, ownSite, allowConsoleErrors }) => {
    allowConsoleErrors(/streets-v12/);
    const style = `https://api.mapbox.com/styles/v1/mapbox/streets-v12?access_token=${TOKEN}`;
    await page.route(/mapbox\.com/, (route) => route.fulfill({ json: {} }));
    await page.route(style, (route) => route.fulfill({ status: 503 }));
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const hasWritten = watchLetters(page);

    await visitMap(page, `${ownSite.url}/map/paris`);
    await expect(page.getByRole("note")).toContainText("simplified");
    const names = { name: "Paris", "name_zh-Hant": "Ж" };
    // Mapbox's own styles ask for a globe.
    const json = {
      ...(await styleWithLabel(page, names, "https://api.mapbox.com")),
      projection: { name: "globe" },
      fog: {},
    };
    await page.route(style, (route) => route.fulfill({ json }));
    await expect(page.locator("[data-map=tiles] canvas.mapboxgl-canvas")).toBeVisible();
    await expect(page.getByRole("note")).toHaveCount(0);

    await switchLanguage(page, "繁體中文");
    await expect.poll(() => hasWritten("Ж")).toBe(true);
    await switchLanguage(page, "English");

    await expectWorkingMap(page);
    await expect(page.getByRole("img", { name: "Map marker" })).toHaveCount(0);
    expect(requests.filter((url) => url.includes("maplibre"))).toEqual([]);
  },
);

test("the labels follow the language, on the same map", async ({ page }) => {
  const names = { name: "Paris", "name:ja": "Ω", "name:zh": "ẞ", "name:zh-Hant": "Ж" };
  const json = await styleWithLabel(page, names, "http://tiles.test");
  await page.route(STYLE_URL, (route) => route.fulfill({ json }), { times: 1 });
  const hasWritten = watchLetters(page);

  await visitMap(page, "/map/paris/ja");
  await expect.poll(() => hasWritten("Ω")).toBe(true);
  await switchLanguage(page, "繁體中文");
  await expect.poll(() => hasWritten("Ж")).toBe(true);
  expect(hasWritten("ẞ")).toBe(false);
  // The operator has chosen a style, so the note about a token is left out.
  await expect(page.getByRole("note")).toHaveCount(0);
});

/** A style with one place, in the middle of Paris. Its font and its icons are served too. */
async function styleWithLabel(page: Page, properties: object, origin: string) {
  await page.route(`${origin}/fonts/**`, (route) => route.fulfill({ body: "" }));
  await page.route(`${origin}/icons.json*`, (route) => route.fulfill({ json: {} }));
  await page.route(`${origin}/icons.png*`, (route) =>
    route.fulfill({ path: projectFile("web/public/icons/192.png") }),
  );
  const { longitude, latitude } = CITIES.paris.coordinates;
  const geometry = { type: "Point", coordinates: [longitude, latitude] };
  return {
    version: 8,
    glyphs: `${origin}/fonts/{fontstack}/{range}.pbf`,
    sprite: `${origin}/icons`,
    sources: { places: { type: "geojson", data: { type: "Feature", geometry, properties } } },
    layers: [
      { id: "places", type: "symbol", source: "places", layout: { "text-field": "{name}" } },
    ],
  };
}

/** The engines fetch a font in blocks of 256 characters, which tells what they are writing. */
function watchLetters(page: Page) {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  return (letter: string) => urls.join().includes(`/${letter.codePointAt(0) & ~255}-`);
}

async function switchLanguage(page: Page, name: string) {
  await page.getByRole("banner").locator("details:has(a[hreflang]) > summary").click();
  await page.getByRole("link", { name }).click();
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
  await switchLanguage(page, "Français");
  await expect(page.getByRole("heading", { name: "1 café trouvé" })).toBeVisible();

  expect(await canvas.evaluate((element) => element.isConnected)).toBe(true);
  expect(await offset()).toBe(before);
});
