import type { Page } from "@playwright/test";
import { button, expect, PHONE, reload, test, visit } from "#tests/support/browser.ts";
import { doubleTap } from "#tests/support/browser/touch.ts";
import { visitMap } from "#tests/support/browser/map.ts";

const MORNING = Date.UTC(2030, 0, 1, 8);

test.use({ viewport: PHONE, hasTouch: true });

const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const setClock = (page: Page, seconds: number) => page.clock.setFixedTime(MORNING + seconds * 1000);

async function startBrew(page: Page, method: string) {
  await setClock(page, 0);
  await visit(page, `/brew/${method}`);
  await button(page, "Start the timer").click();
}

/** Counts the notes, vibrations and wake locks that the page asks of the device. */
async function watchDevice(page: Page) {
  await page.addInitScript(() => {
    const device = { notes: 0, vibrations: 0, locks: 0, releases: 0 };
    Object.assign(window, { device });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        Object.assign(window, { audio: this });
      }
    };
    OscillatorNode.prototype.start = () => void device.notes++;
    OscillatorNode.prototype.stop = () => undefined;
    navigator.vibrate = () => ++device.vibrations > 0;
    const request = async () => {
      device.locks++;
      const lock = {
        released: false,
        async release() {
          lock.released = true;
          device.releases++;
        },
      };
      Object.assign(window, { lock });
      return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  return () => page.evaluate("device");
}

/** Audio starts a moment after the tap, and a cue that comes sooner is silent. Needs `watchDevice`. */
const untilAudible = (page: Page) =>
  expect.poll(() => page.evaluate("window.audio?.state")).toBe("running");

test("coffee, water and cups follow whichever is typed, as it was typed", async ({ page }) => {
  await visit(page, "/brew");
  await page.getByRole("link", { name: "Pour-over", exact: true }).click();
  for (const text of ["18,5", "18.5", "１８．５"]) {
    await field(page, "Cups").fill("2");
    await expect(field(page, "Coffee")).toHaveValue("40");
    await field(page, "Coffee").fill(text);
    await expect(field(page, "Water")).toHaveValue("278");
    await expect(field(page, "Coffee")).toHaveValue(text);
  }
  await field(page, "Water").fill("450 g");
  await expect(field(page, "Cups")).toHaveValue("1.5");
  await expect(page.getByText("Up to 90 g")).toBeVisible();
});

test("a field says what is wrong, and the timer waits for it", async ({ page }) => {
  await visit(page, "/brew/pour-over");
  await field(page, "Coffee").fill("1e3");
  await expect(page.getByRole("alert")).toHaveText("This cannot be read as a number.");
  await field(page, "Coffee").fill("600");
  await expect(page.getByRole("alert")).toHaveText("Enter a value from 8 to 60.");
  await button(page, "Start the timer").click();
  await expect(field(page, "Coffee")).toBeFocused();
  await expect(page.getByRole("timer")).toBeHidden();
});

test("Fahrenheit is remembered", async ({ page }) => {
  await visit(page, "/brew/pour-over");
  await button(page, "°F").click();
  await reload(page);
  await expect(page.getByText("198–205°F")).toBeVisible();
});

test("the timer steps, pauses, skips, survives a reload and ends in the diary @journey", async ({
  page,
}) => {
  await startBrew(page, "pour-over");
  const timer = page.getByRole("timer");
  await expect(page.getByRole("status")).toContainText("BloomUp to 60 g");
  await expect(button(page, "Pause")).toBeFocused();

  await setClock(page, 45);
  await expect(page.getByRole("status")).toContainText("First pourUp to 180 g");
  await button(page, "Pause").click();
  await setClock(page, 345);
  await reload(page);
  await expect(timer).toHaveText("0:25");

  await button(page, "Resume").click();
  await button(page, "Skip").click();
  await expect(page.getByRole("status")).toContainText("Second pourUp to 300 g");
  await setClock(page, 900);
  await expect(page.getByRole("heading", { name: "Your coffee is ready" })).toBeFocused();
  await expect(page.getByRole("link", { name: "Log this brew" })).toHaveAttribute(
    "href",
    "/coffee-diary?new&method=pour-over&dose=20&water=300&celsius=94&grind=medium-fine&seconds=155&recipe=pour-over",
  );

  await page.getByRole("link", { name: "Tastes off?" }).click();
  await page.getByRole("link", { name: /^Sour/ }).click();
  await page.getByRole("link", { name: "Brew again" }).click();
  await button(page, "Start the timer").click();
  await expect(timer).toHaveText("0:40");
});

test("a cold brew lasts the night, a slip on Restart and a look at the recipe", async ({
  page,
}) => {
  await startBrew(page, "cold-brew");
  const timer = page.getByRole("timer");
  await setClock(page, 10 * 3600);
  await reload(page);
  await expect(timer).toHaveText("6:01:00");

  await button(page, "Restart").click();
  await expect(timer).toHaveText("1:00");
  await button(page, "Undo").click();
  await page.keyboard.press("Escape");
  await expect(button(page, "Open the timer")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(timer).toHaveText("6:01:00");

  await page.goBack();
  await button(page, "Start a new brew").click();
  await expect(page.getByRole("dialog")).toContainText("It has run for 10:00:00.");
  await button(page, "Cancel").click();

  await button(page, "Open the timer").click();
  await button(page, "Pause").click();
  await button(page, "Discard this brew").click();
  await expect(button(page, "Start the timer")).toBeFocused();
  await button(page, "Undo").click();
  await expect(timer).toHaveText("6:01:00");

  await page.goBack();
  await button(page, "Start a new brew").click();
  await button(page, "Replace it").click();
  await expect(timer).not.toHaveText("6:01:00");
  await expect(button(page, "Pause")).toBeVisible();
});

test("a bar that appears late leaves the focus with someone who has moved on", async ({ page }) => {
  const held = [];
  await page.route(/running-brews/, (route) => void held.push(route));
  await startBrew(page, "cold-brew");
  await button(page, "Show the recipe").click();
  await field(page, "Coffee").click();

  await Promise.all(held.map((route) => route.continue()));
  await expect(button(page, "Open the timer")).toBeVisible();
  await expect(field(page, "Coffee")).toBeFocused();
});

test("a double tap skips one step, and stays on the result", async ({ page }) => {
  await visit(page, "/brew/espresso");
  await button(page, "Start the timer").click();
  await button(page, "Pause").click();
  await doubleTap(button(page, "Skip"));
  await expect(page.getByText("Step 2 of 2")).toBeVisible();
  await button(page, "Pause").click();
  await doubleTap(button(page, "Finish"));
  await expect(page.getByRole("heading", { name: "Your coffee is ready" })).toBeVisible();
});

test("a brew goes on showing and sounding on other pages, below their footer", async ({ page }) => {
  const device = await watchDevice(page);
  await startBrew(page, "pour-over");
  await page.goBack();
  await page.locator("footer a[href='/privacy']").click();
  await expect(page).toHaveURL(/privacy$/);
  const bar = page.getByRole("region", { name: "Pour-over timer" });
  await expect(bar).toContainText("Bloom");
  await untilAudible(page);
  await setClock(page, 40);
  await expect(bar).toContainText("0:30Pour-overFirst pour");
  await expect.poll(device).toMatchObject({ notes: 2, locks: 1, releases: 0 });

  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const footer = await page.getByRole("contentinfo").boundingBox();
  expect(footer.y + footer.height).toBeLessThanOrEqual((await bar.boundingBox()).y + 1);

  await setClock(page, 180);
  await expect(bar).toContainText("Your coffee is ready");
  await button(bar, "Open the timer").click();
  await page.getByRole("link", { name: "Name the flavors" }).click();
  await expect(page).toHaveURL(/flavor-wheel$/);
  await expect(bar).toBeHidden();
});

test("it signals fresh steps only, can be muted, and keeps the screen on", async ({ page }) => {
  const device = await watchDevice(page);
  await startBrew(page, "pour-over");
  await untilAudible(page);
  await expect(page.getByText("Tap for sound")).toBeHidden();
  await expect.poll(device).toMatchObject({ locks: 1 });
  await setClock(page, 40);
  await expect(page.getByRole("dialog")).toHaveAttribute("data-cue", "step");
  await expect.poll(device).toEqual({ notes: 2, vibrations: 1, locks: 1, releases: 0 });

  // The screen is unlocked well into a later step.
  await setClock(page, 85);
  await page.evaluate("lock.release()");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByRole("timer")).toHaveText("0:15");
  await expect.poll(device).toEqual({ notes: 2, vibrations: 1, locks: 2, releases: 1 });

  // As in WebKit, which refuses a lock until there has been a tap.
  await page.evaluate("lock.release()");
  await button(page, "Mute").click();
  await setClock(page, 180);
  await expect.poll(device).toEqual({ notes: 2, vibrations: 2, locks: 3, releases: 3 });
});

test("corrupt and full storage do not stop a brew", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("beanbelt.brew.espresso", '{"version":1,');
    Storage.prototype.setItem = new Proxy(Storage.prototype.setItem, {
      apply(setItem, storage, args) {
        if (storage === localStorage) throw new DOMException("Full", "QuotaExceededError");
        return Reflect.apply(setItem, storage, args);
      },
    });
  });
  await startBrew(page, "espresso");
  await expect(page.getByRole("timer")).toHaveText("0:05");
});

test("the recipe reads without JavaScript, and an unknown method is a 404", async ({
  newPage,
  request,
}) => {
  const page = await newPage({ javaScriptEnabled: false });
  await page.goto("/brew/french-press");
  await expect(field(page, "Coffee")).toHaveValue("25");
  await expect(page.getByText("Up to 300 g")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Break and skim" })).toBeVisible();
  expect((await request.get("/brew/moka")).status()).toBe(404);
});

test("on a wide screen the map ends above the timer's bar", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await startBrew(page, "cold-brew");
  await visitMap(page, "/map/tokyo");
  const bar = await button(page, "Open the timer").boundingBox();
  const mapBottom = () =>
    page.locator("[data-map]").evaluate((map) => map.getBoundingClientRect().bottom);
  await expect.poll(mapBottom).toBeLessThan(bar.y);
});
