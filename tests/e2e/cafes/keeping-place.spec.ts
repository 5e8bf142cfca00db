import type { Page } from "@playwright/test";
import { CITIES } from "#tests/support/cafes/cities.ts";
import { button, expect, field, signIn, test, toast, visit } from "#tests/support/browser.ts";
import { logIn, titles } from "#tests/support/browser/diary-page.ts";
import { withDiary } from "#tests/support/diary/diary.ts";
import { cardNames } from "#tests/support/browser/map.ts";

const scrollOf = (page: Page) => page.evaluate(() => Math.round(scrollY));

test("Back and a café's own link find the map's filters and Near me as they were", async ({
  page,
}) => {
  await page.context().grantPermissions(["geolocation"]);
  await page.context().setGeolocation(CITIES.tokyo.coordinates);
  await visit(page, "/map/tokyo");
  await page.getByRole("searchbox").fill("starbucks");
  await button(page, "Near me").click();
  await expect(page).toHaveURL(/sort=distance/);
  await expect(page.getByRole("article").first()).toContainText(/^Starbucks.*\d k?m/);
  const nearest = await cardNames(page).first().textContent();

  for (const comeBack of [
    () => page.goBack(),
    () =>
      page
        .getByRole("main")
        .getByRole("link", { name: /in Tokyo$/ })
        .click(),
  ]) {
    await cardNames(page).first().getByRole("link").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(nearest);
    await comeBack();
    await expect(page.getByRole("searchbox")).toHaveValue("starbucks");
    await expect(button(page, "Near me")).toHaveAttribute("aria-pressed", "true");
    await expect(cardNames(page).first()).toHaveText(nearest);
  }
});

test("a rating leaves its card where it is", async ({ page, site }) => {
  await signIn(page, site);
  await visit(page, "/map/hong-kong?sort=rating&q=pacific");
  const first = page.getByRole("article").first();
  const name = await cardNames(page).first().textContent();
  await button(first, "Show details").click();
  await button(first, "1 star out of 5").click();
  await expect(first).toContainText("1.0(1 rating)");
  await expect(cardNames(page).first()).toHaveText(name);
  await button(first, "Remove the rating").click();
  await expect(first).not.toContainText("1.0(1 rating)");
});

test("signing in leads back to the page, with its filter and its scroll position", async ({
  page,
  site,
}) => {
  const member = await site.member();
  await visit(page, "/varieties");
  await button(page, "Ethiopia").click();
  await page.evaluate(() => scrollTo(0, 500));
  // A click would first scroll the sticky header into view.
  await page
    .getByRole("banner")
    .getByRole("link", { name: "Login / Sign Up" })
    .dispatchEvent("click");
  await logIn(page, member);
  await expect(button(page, "Ethiopia")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => scrollOf(page)).toBe(500);
});

test("switching language stays where the reader is, not at an old anchor", async ({ page }) => {
  await visit(page, "/brewing#french-press");
  await expect.poll(() => scrollOf(page)).toBeGreaterThan(500);
  await page.evaluate(() => scrollTo(0, 0));
  await page.getByRole("banner").getByText("English").first().click();
  await page.getByRole("link", { name: "Français" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page).toHaveURL(/\/brewing\/fr#french-press$/);
  expect(await scrollOf(page)).toBe(0);
});

test("editing an old entry returns to it", async ({ page, site }) => {
  const member = withDiary(await signIn(page, site));
  for (let n = 1; n <= 30; n++) await member.entries.create({ title: `Cup ${n}` });
  await visit(page, "/coffee-diary");
  await button(page, "Show more").click();
  await button(page, "Cup 2").click();
  await button(page, "Edit").click();
  await field(page, "Title").fill("Cup two");
  await button(page, "Save").click();
  await expect(toast(page)).toContainText("Coffee entry updated");
  await expect(button(page, "Cup two")).toBeFocused();
  await expect(button(page, "Cup two")).toBeInViewport();
  await expect(titles(page)).toHaveCount(30);
});
