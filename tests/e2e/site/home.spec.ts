import type { Page } from "@playwright/test";
import { ORIGINS } from "#server/content/origins/facts.ts";
import { expect, PHONE, test, visit } from "#tests/support/browser.ts";
import { tap } from "#tests/support/browser/touch.ts";
import { expectPlace } from "#tests/support/browser/map.ts";

const COUNTRIES = [
  "Ethiopia",
  "Colombia",
  "Brazil",
  "Kenya",
  "Guatemala",
  "Costa Rica",
  "Indonesia",
];

const originsSection = (page: Page) => page.locator("section", { hasText: "Seven origins" });
const marker = (page: Page, name: string) => page.locator("[data-map]").getByRole("link", { name });
const card = (page: Page, name: string) => page.getByRole("article", { name });

async function openMap(page: Page) {
  await visit(page, "/");
  await originsSection(page).evaluate((section) => section.scrollIntoView({ block: "center" }));
  await expect(marker(page, "Kenya")).toBeVisible();
}

test("every section leads on, with or without JavaScript", async ({ newPage }) => {
  const page = await newPage({ javaScriptEnabled: false, reducedMotion: "no-preference" });
  await page.goto("/");
  const links = {
    "Explore the coffees": "/varieties",
    "Learn to brew": "/brewing",
    "Take the free course": "/learn/your-kit",
    "Find my coffee": "/lifestyle-quiz",
    "Costa Rica": "/origin/costa-rica",
    "Meet the six coffees": "/varieties",
    "Read the brewing guides": "/brewing",
    "Open the flavor wheel": "/flavor-wheel",
    "Take the quiz": "/quiz",
    Kona: "/varieties#kona",
    "Start a guided brew": "/brew",
    Melbourne: "/map/melbourne",
  };
  for (const [name, path] of Object.entries(links)) {
    await expect(page.getByRole("main").getByRole("link", { name })).toHaveAttribute("href", path);
  }
  await expect(page.locator("[data-reveal=waiting]")).toHaveCount(0);
  await expect(page.getByText("Loading the map…")).toBeHidden();
});

test("a section below the fold is revealed once, and always prints", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await visit(page, "/");
  const cities = page.locator("section > div", { hasText: "Find a café, at home or away" });
  await expect(cities).toHaveCSS("opacity", "0");
  await expect(page.locator("section > div", { hasText: "Lifestyle quiz" })).toHaveCSS(
    "opacity",
    "1",
  );

  await page.emulateMedia({ media: "print" });
  await expect(cities).toHaveCSS("opacity", "1");
  await page.emulateMedia({ media: "screen" });

  const show = (share) =>
    cities.evaluate(async (element, share) => {
      const { top, height } = element.closest("[data-reveal]").getBoundingClientRect();
      scrollBy({ top: top - innerHeight + height * share, behavior: "instant" });
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }, share);
  await show(0.08);
  // Its opacity would not tell, since the animation also starts from 0.
  await expect(page.locator("[data-reveal=waiting]").filter({ has: cities })).toBeAttached();
  await show(0.12);
  await expect(cities).toHaveCSS("opacity", "1");
  await page.getByRole("heading", { level: 1 }).scrollIntoViewIfNeeded();
  await expect(cities).not.toBeInViewport();
  await expect(cities).toHaveCSS("opacity", "1");
});

test("the map shows the world from 0°, 0° at zoom 1.5", async ({ page }) => {
  await openMap(page);
  await expect(page.locator("[data-map]")).toHaveCSS("height", "500px");
  await expect(page.locator("[data-map] a[href^='/origin/']")).toHaveCount(7);
  await expectPlace(marker(page, "Kenya"), ORIGINS.kenya.coordinates, {
    longitude: 0,
    latitude: 0,
    zoom: 1.5,
  });
});

test("hovering a marker shows its popup and card, and a click opens the origin @journey", async ({
  page,
}) => {
  await openMap(page);
  await marker(page, "Colombia").hover();
  await expect(page.getByRole("tooltip")).toHaveText("ColombiaCastillo, Caturra…");
  await expect(card(page, "Colombia")).toContainText("Huila, Antioquia and Nariño");

  await page.mouse.move(0, 0);
  await expect(page.getByRole("tooltip")).toBeHidden();
  await expect(card(page, "Colombia")).toBeHidden();

  await marker(page, "Colombia").click();
  await expect(page).toHaveURL("/origin/colombia");
});

test("the markers work by keyboard", async ({ page }) => {
  await openMap(page);
  await marker(page, "Ethiopia").focus();
  await page.keyboard.press("Tab");
  await expect(card(page, "Colombia")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(card(page, "Colombia")).toBeHidden();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("tooltip")).toContainText("Brazil");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/origin/brazil");
});

test("on a phone, a first tap on any of the seven shows a card with a link", async ({
  newPage,
}) => {
  const page = await newPage({ viewport: PHONE, hasTouch: true, isMobile: true });
  await openMap(page);
  for (const country of COUNTRIES) {
    await tap(marker(page, country));
    await expect(card(page, country)).toBeVisible();
  }
  await tap(card(page, "Indonesia").getByRole("link", { name: "Explore this origin" }));
  await expect(page).toHaveURL("/origin/indonesia");
});

test("without WebGL, the list stands in for the map", async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await visit(page, "/");
  await originsSection(page).scrollIntoViewIfNeeded();
  await expect(page.getByText("This browser cannot draw the map")).toBeVisible();
  await expect(originsSection(page).getByRole("link")).toHaveText(COUNTRIES);
});

test("a featured coffee whose image fails shows the fallback", async ({
  page,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/kona\.svg/);
  await page.route("**/varieties/kona.svg", (route) => route.abort());
  await visit(page, "/");
  const image = page.getByRole("img", { name: "Coffee trees on a volcanic slope" });
  await image.scrollIntoViewIfNeeded();
  await expect(image).toHaveAttribute("src", "/coffee-beans.svg");
});
