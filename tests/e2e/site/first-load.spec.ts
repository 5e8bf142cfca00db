/** A guide before its app has started, and what starts it. */
import type { Page } from "@playwright/test";
import { button, expect, PHONE, signIn, test, untilQuiet } from "#tests/support/browser.ts";
import { tap } from "#tests/support/browser/touch.ts";

const APP = /\/assets\/app-/;
const LESSON = "/learn/extraction";

test.use({ viewport: PHONE, hasTouch: true });

const started = (page: Page) => page.locator("html[data-hydrated]");
const term = (page: Page) => page.getByRole("link", { name: "bloom", exact: true }).first();

async function open(page: Page, address: string) {
  await page.goto(address);
  await untilQuiet(page);
}

test("a first visitor reads guides and follows their links with one script @journey", async ({
  page,
}) => {
  const scripts = new Set();
  page.on("request", (request) => request.url().endsWith(".js") && scripts.add(request.url()));
  await open(page, "/");
  await open(page, "/coffee-varietals");
  await tap(page.getByRole("main").locator("a[href^='/origin/']").first());
  await expect(page).toHaveURL(/origin/);
  await untilQuiet(page);
  expect([...scripts]).toHaveLength(1);
});

test("a lesson's diagram starts the app before it is reached", async ({ page }) => {
  await open(page, LESSON);
  await expect(started(page)).toHaveCount(0);

  const choice = button(page, "AeroPress").first();
  await choice.evaluate((element) => {
    scrollBy({ top: element.getBoundingClientRect().top - innerHeight * 1.2, behavior: "instant" });
  });
  const place = await page.evaluate(() => scrollY);
  await expect(started(page)).toBeAttached();
  await expect(choice).not.toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(place);
});

test("a mouse starts the app by moving on a term, not by resting where one scrolls", async ({
  page,
}) => {
  await open(page, "/brewing");
  const { x, y } = await term(page).boundingBox();
  await page.mouse.move(x + 5, 605);
  await page.evaluate((top) => scrollBy({ top, behavior: "instant" }), y - 600);
  await expect(term(page).and(page.locator(":hover"))).toBeAttached();
  await untilQuiet(page);
  await expect(started(page)).toHaveCount(0);

  await page.mouse.move(x + 6, 605);
  await expect(started(page)).toBeAttached();
});

test("a tap before the app has come is answered once it has", async ({ page }) => {
  const held = new Promise((resolve) => page.route(APP, resolve));
  await open(page, "/brewing");
  await tap(term(page));
  await expect(term(page)).toHaveCSS("opacity", "0.5");

  await (await held).continue();
  await expect(page.getByRole("dialog")).toContainText("Bloom");
  await expect(page).toHaveURL("/brewing");
  await expect(term(page)).toHaveCSS("opacity", "1");
});

test("if the app cannot be fetched, a link is followed and a button loads the page again", async ({
  page,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/assets\/app-/);
  await page.route(APP, (route) => route.abort());
  await open(page, "/brewing");
  await tap(term(page));
  await expect(page).toHaveURL("/dictionary#bloom");

  await open(page, "/brew/pour-over");
  await page.unroute(APP);
  await tap(button(page, "Start the timer"));
  await expect(started(page)).toBeAttached();
});

test("a member is known although their browser has lost its storage", async ({ page, site }) => {
  await signIn(page, site);
  await page.goto("/about-us");
  await expect(page.getByRole("link", { name: "Notifications" })).toBeVisible();
});

test("a brew shows on a guide, whether it began before the page or in another tab", async ({
  page,
}) => {
  await open(page, "/about-us");
  const timer = await page.context().newPage();
  await timer.goto("/brew/pour-over");
  await tap(button(timer, "Start the timer"));
  await expect(page.getByRole("button", { name: /Open the timer/ })).toBeVisible();

  await page.goto("/privacy");
  await expect(page.getByRole("button", { name: /Open the timer/ })).toBeVisible();
});

test("hydrating a guide adds no rule to those in its HTML", async ({ page }) => {
  await page.goto("/coffee-varietals#main");
  await expect(started(page)).toBeAttached();
  await expect(page.locator("style[data-emotion=css]")).toHaveCount(0);
});
