/** The main flows with no pointer, and with no `focus()` to stand in for the Tab key. */
import type { Locator, Page } from "@playwright/test";
import { button, expect, field, PHONE, signIn, test, visit } from "#tests/support/browser.ts";
import { visitMap } from "#tests/support/browser/map.ts";

const MOST_STOPS = 50;

/** Tabs on to a control, which must then show its ring. */
async function tabTo(target: Locator, key = "Tab") {
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await target.page().keyboard.press(key);
  }
  await expect(target).toBeFocused();
  await expect(target).toHaveCSS("outline-style", "solid");
}

async function choose(target: Locator, key = "Enter") {
  await tabTo(target);
  await target.page().keyboard.press(key);
}

async function signUp(page: Page, email: string) {
  await expect(field(page, "Email")).toBeFocused();
  await choose(button(page, "Sign up"));
  await expect(page.getByRole("dialog").getByRole("textbox").first()).toBeFocused();
  for (const text of ["Test Member", email, "keys all the way"]) {
    await page.keyboard.insertText(text);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.insertText("keys all the way");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("the menus lead to the wheel, a quiz and another language", async ({ page }) => {
  const header = page.getByRole("banner");
  await visit(page, "/flavor-wheel");
  await choose(button(page, "Fruity"));
  await choose(button(page, "Blueberry"));
  await expect(page.getByRole("heading", { name: "Blueberry" })).toBeVisible();

  await visit(page, "/about-us");
  await choose(header.locator("summary", { hasText: "Explore" }));
  await choose(header.getByRole("link", { name: "Knowledge quiz" }));
  await expect(page.getByRole("main")).toBeFocused();
  await choose(page.getByRole("radio").first(), "ArrowDown");
  await choose(button(page, "Submit answer"));
  await choose(button(page, "Next question"));
  await expect(page.getByRole("heading", { name: /^Gram for gram/ })).toBeFocused();

  await choose(header.locator("summary", { hasText: "English" }));
  await choose(header.getByRole("link", { name: "Français" }));
  await expect(page).toHaveURL("/quiz/fr");
  await expect(header.locator("summary", { hasText: "Langue" })).toBeFocused();
});

test("a brew is timed, and logged by a new member", async ({ page }) => {
  await visit(page, "/brew/pour-over");
  await choose(button(page, "Start the timer"));
  await tabTo(button(page, "Skip"));
  for (let step = 1; step <= 4; step++) await page.keyboard.press("Enter");
  await choose(page.getByRole("link", { name: "Log this brew" }));
  await choose(button(page, "Login / Sign Up"));
  await signUp(page, "keyboard-brewer@example.com");

  await expect(field(page, "Title")).toBeFocused();
  await choose(button(page, "4 stars out of 5"));
  await choose(button(page, "Add to diary"));
  await expect(button(page, "Add an entry")).toBeFocused();
  await choose(button(page, "Pour-over"));
  await choose(button(page, "Delete"));
  await choose(button(page, "Delete for good"));
  await expect(button(page, "Add your first entry")).toBeVisible();
  await expect(button(page, "Add an entry")).toBeFocused();
});

test("a café is found, and gets a comment from a new member", async ({ page }) => {
  await visitMap(page, "/map/london");
  await tabTo(page.getByRole("searchbox"));
  await page.keyboard.insertText("monmouth borough");
  await expect(page.getByRole("article")).toHaveCount(1);
  await choose(button(page, "Show details"));
  await choose(button(page, "Save"));
  await signUp(page, "keyboard-traveller@example.com");
  await expect(button(page, "Saved")).toBeFocused();

  await tabTo(field(page, "Your comment"), "Shift+Tab");
  await page.keyboard.insertText("Typed, not clicked");
  await page.keyboard.press("Enter");
  await choose(field(page, "More actions"));
  await choose(button(page, "Delete"));
  await choose(button(page, "Cancel"));
  await expect(field(page, "More actions")).toBeFocused();
});

test("a member passes over a city's list to suggest a café", async ({ page, site }) => {
  await page.setViewportSize(PHONE);
  await signIn(page, site);
  await visitMap(page, "/map/london");
  const skip = page.getByRole("link", { name: "Skip the list" });
  await tabTo(skip);
  const isUncovered = (link) => {
    const { x, y, width, height } = link.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === link;
  };
  await expect.poll(() => skip.evaluate(isUncovered)).toBe(true);
  await page.keyboard.press("Enter");
  await choose(button(page, "Add Coffee Shop"));
  await expect(field(page, "Shop name")).toBeVisible();
});
