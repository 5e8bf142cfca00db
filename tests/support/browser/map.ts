import { expect, type Locator, type Page } from "@playwright/test";
import { visit } from "#tests/support/browser.ts";

/** Opens a city's map and waits until it has been drawn. */
export async function visitMap(page: Page, address: string) {
  await visit(page, address);
  await expect(page.locator("[data-map=tiles], [data-map=plain]")).toBeAttached();
}

export const card = (page: Page, name: string) => page.getByRole("article", { name, exact: true });

export const cardNames = (page: Page) =>
  page.getByRole("article").getByRole("heading", { level: 3 });

export const marker = (page: Page, name: string | RegExp) =>
  page.locator("[data-map]").getByRole("button", { name, exact: true });

export const popup = (page: Page) => page.locator("[data-map]").locator("[role=group]");

/** Checks the camera by where it puts a marker. The world is 512 pixels wide at zoom 0. */
export async function expectPlace(pin: Locator, point, camera) {
  const scale = (512 * 2 ** camera.zoom) / (2 * Math.PI);
  const radians = (degrees) => (degrees * Math.PI) / 180;
  const north = ({ latitude }) => Math.asinh(Math.tan(radians(latitude)));
  const offset = await pin.evaluate((element) => {
    const [marker, map] = [".maplibregl-marker", "[data-map]"].map((selector) => {
      const { x, y, width, height } = element.closest(selector).getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    return [marker.x - map.x, map.y - marker.y];
  });
  expect(offset).toEqual([
    expect.closeTo(scale * radians(point.longitude - camera.longitude), -1),
    expect.closeTo(scale * (north(point) - north(camera)), -1),
  ]);
}

const CLUSTER = /coffee shops, zoom in$/;

/** Zooms in on a cluster of Paris, then has the list show a café on the map. */
export async function expectWorkingMap(page: Page) {
  await expect(marker(page, CLUSTER).first()).toBeVisible();
  const before = await marker(page, CLUSTER).allTextContents();
  await marker(page, CLUSTER).first().dispatchEvent("click");
  await expect(marker(page, CLUSTER)).not.toHaveText(before);

  await page.getByRole("searchbox").fill("Verlet");
  await card(page, "Café Verlet").getByRole("button", { name: "Show on map" }).click();
  await expect(popup(page)).toContainText("256 rue Saint-Honoré");
  await expect(popup(page)).toBeInViewport({ ratio: 1 });
}
