import { chromium, expect as baseExpect, type Page } from "@playwright/test";
import { button, field, visit } from "#tests/support/browser.ts";
import type { Api } from "./api.ts";
import { ENTRY_FIELDS, FULL_ENTRY, photo } from "./diary.ts";

const expect = baseExpect.configure({ timeout: 60_000 });

const WAITING_TITLE = "山の上で";
const DRAFT = { title: "寫到一半", notes: "Brouillon d’essai ☕" };

/** Leaves unfinished work in a browser. Gives its storage, and what the release makes of that. */
export async function fillBrowser(url: string, member: Api) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  try {
    const context = await browser.newContext({
      baseURL: url,
      locale: "en-US",
      reducedMotion: "reduce",
      serviceWorkers: "block",
    });
    const [name, value] = member.cookie().split("=");
    await context.addCookies([{ name, value, url }]);
    const page = await context.newPage();

    await answerQuizzes(page);
    await startTimer(page);
    await writeDiary(page);
    const { origins } = await context.storageState({ indexedDB: true });
    const sessionStorage = await page.evaluate(() => ({ ...window.sessionStorage }));

    await context.setOffline(false);
    await expect(waiting(page)).toHaveCount(0);
    const delivered = await member.exchange(`{ viewer {
      diaryEntries(filter: { search: "${WAITING_TITLE}" }) {
        nodes { ${ENTRY_FIELDS} photos { width height } } } } }`);

    const at = Date.now() + 3_600_000;
    await page.clock.setFixedTime(at);
    await visit(page, "/brew/cold-brew");
    const timer = { at, face: await page.getByRole("timer").textContent() };

    const { localStorage, indexedDB } = origins[0];
    return { localStorage, indexedDB, sessionStorage, draft: DRAFT, delivered, timer };
  } finally {
    await browser.close();
  }
}

const waiting = (page: Page) => page.getByRole("listitem").filter({ hasText: "Waiting for a" });

async function unfoldAll(page: Page) {
  await field(page, "Title").waitFor();
  const folded = page.getByRole("form").locator("details:not([open]) > summary");
  while ((await folded.count()) > 0) await folded.first().click();
}

async function answerQuizzes(page: Page) {
  await visit(page, "/quiz");
  await page.getByRole("radio", { name: "Brazil" }).check();
  await button(page, "Submit answer").click();
  await button(page, "Next question").click();
  await page.getByRole("radio", { name: "Robusta" }).check();

  await visit(page, "/lifestyle-quiz");
  await page.getByRole("radio", { name: "With a run" }).check();
  await button(page, "Next").click();
}

async function startTimer(page: Page) {
  await visit(page, "/brew/pour-over");
  await button(page, "°F").click();
  await visit(page, "/brew/cold-brew");
  await button(page, "Start the timer").click();
  await page.getByRole("button", { name: /^Skip/ }).click();
  await button(page, "Mute").click();
}

/** An edit of the entry that has every field, an entry that waits with a photo, and a new draft. */
async function writeDiary(page: Page) {
  await visit(page, "/coffee-diary");
  await button(page, FULL_ENTRY).click();
  await button(page, "Edit").click();
  await field(page, "Location").fill("Cuisine d’essai");

  const recipe = "method=espresso&dose=18.5&water=60&yield=37&celsius=93&grind=fine&seconds=28";
  await visit(page, `/coffee-diary?new&${recipe}`);
  await unfoldAll(page);
  for (const [label, text] of Object.entries({
    Title: WAITING_TITLE,
    Notes: "沒有網路。\nSecond line",
    "Coffee type": "ケニア",
    "Method in your own words": "Test lever",
    Location: "Refuge fictif",
    "Grinder setting": "1.5",
  })) {
    await field(page, label).fill(text);
  }
  for (const name of ["3 stars out of 5", "Bitter", "Lemon"]) await button(page, name).click();
  // Its event stream keeps a member's page from ever being idle.
  await page.waitForTimeout(3000);
  await page.context().setOffline(true);
  const file = { name: "写真.jpg", mimeType: "image/jpeg", buffer: await photo("peru", 70) };
  await page.locator("input[type=file][multiple]").setInputFiles(file);
  await expect(page.getByRole("alert")).toContainText("It will go along");
  await button(page, "Add to diary").click();
  await expect(waiting(page)).toContainText("with its photos");

  await button(page, "Add an entry").click();
  await unfoldAll(page);
  await field(page, "Title").fill(DRAFT.title);
  await field(page, "Notes").fill(DRAFT.notes);
}
