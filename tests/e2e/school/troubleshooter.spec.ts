import { expect, PHONE, test, visit } from "#tests/support/browser.ts";

test("a method and a fault give one change, which leads to its variable", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, "/troubleshoot?method=moka&fault=constructor");
  await page.getByRole("link", { name: "AeroPress" }).click();
  await expect(page.getByRole("status")).toContainText("Now choose what bothers you");
  await page.getByRole("link", { name: /^Sour/ }).click();

  await expect(page).toHaveURL("/troubleshoot?method=aeropress&fault=sour");
  await expect(page.getByRole("heading", { name: "Use hotter water" })).toBeInViewport();
  await expect(page.getByRole("link", { name: "Brew again" })).toHaveAttribute(
    "href",
    "/brew/aeropress",
  );

  await page.getByRole("link", { name: "Learn more: Water temperature" }).click();
  await expect(page.getByText("Hotter water extracts faster")).toBeInViewport();
});

test("espresso alone is asked its time, which can change the remedy", async ({ page }) => {
  const question = page.getByRole("heading", { name: "How long did the shot take?" });
  const remedy = page.getByRole("status");
  await page.setViewportSize(PHONE);
  await visit(page, "/troubleshoot?method=espresso&pace=constructor");
  await page.getByRole("link", { name: /^Sour/ }).click();
  await expect(remedy).toContainText("Grind finer");
  await expect(question).toBeInViewport();

  await page.getByRole("link", { name: /^25–30/ }).click();
  await expect(page).toHaveURL("/troubleshoot?method=espresso&fault=sour&pace=on-time");
  await expect(page.getByRole("heading", { name: "Let the shot run longer" })).toBeInViewport();
  await expect(remedy).toContainText("The time is right");

  await page.getByRole("link", { name: /^Scorched/ }).click();
  await expect(page).toHaveURL("/troubleshoot?method=espresso&fault=scorched&pace=on-time");
  await expect(remedy).toContainText("Use cooler water");

  await page.getByRole("link", { name: "AeroPress" }).click();
  await expect(page).toHaveURL("/troubleshoot?method=aeropress&fault=scorched");
  await expect(question).toBeHidden();
});

test("the choices are plain links without JavaScript", async ({ newPage }) => {
  const page = await newPage({ javaScriptEnabled: false });
  await page.goto("/troubleshoot");
  await page.getByRole("link", { name: /^Bitter/ }).click();
  await page.getByRole("link", { name: "Espresso", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Grind coarser" })).toBeVisible();
  await page.getByRole("link", { name: /^Under 25/ }).click();
  await expect(page.getByRole("heading", { name: "Stop the shot sooner" })).toBeVisible();
});
