import { expect, test, toast, visit } from "#tests/support/browser.ts";

const terms = (page) => page.getByRole("tabpanel").locator("summary:visible");
const term = (page, name) => terms(page).getByText(name, { exact: true });

test("the search reads terms, definitions and aliases", async ({ page }) => {
  await visit(page, "/dictionary");
  await expect(terms(page)).toHaveCount(70);
  for (const [query, name] of [
    ["TERROIR", /^Terroir/],
    ["swallow", /^Aftertaste/],
    ["mouthfeel", /^Body/],
  ]) {
    await page.getByRole("searchbox").fill(query);
    await expect(terms(page)).toHaveText([name]);
  }
});

test("the search ignores kana type", async ({ page }) => {
  await visit(page, "/dictionary/ja");
  await page.getByRole("searchbox").fill("てろわーる");
  await expect(terms(page)).toHaveText([/^テロワール/]);
});

test("tabs filter by click and by arrow key, and the empty state resets", async ({ page }) => {
  await visit(page, "/dictionary");
  await expect(page.getByRole("tab")).toHaveCount(10);
  await page.getByRole("tab", { name: "Processing" }).click();
  await expect(terms(page)).toHaveCount(10);
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("tab", { name: "Roasting", selected: true })).toBeFocused();
  await expect(terms(page)).toHaveCount(6);

  await page.getByRole("searchbox").fill("crema");
  await expect(page.getByText("No terms found for your search.")).toBeVisible();
  await page.getByRole("button", { name: "Reset the search" }).click();
  await expect(terms(page)).toHaveCount(70);
  await expect(page.getByRole("searchbox")).toHaveValue("");
});

test("entries open one by one, and stay open through a filter", async ({ page }) => {
  await visit(page, "/dictionary");
  await term(page, "Acidity").click();
  await term(page, "Body").click();
  await page.getByRole("tab", { name: "Espresso" }).click();
  await page.getByRole("tab", { name: "All" }).click();
  await expect(page.locator("#acidity")).toBeVisible();
  await term(page, "Acidity").click();
  await expect(page.locator("#acidity")).toBeHidden();
  await expect(page.locator("#body")).toBeVisible();
});

test("a term's link opens it, even past a filter, and can be copied", async ({ page, site }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "/dictionary#aftertaste");
  await expect(page.locator("#aftertaste")).toBeInViewport();
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(toast(page)).toContainText("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${site.url}/dictionary#aftertaste`,
  );

  await page.getByRole("tab", { name: "Taste", exact: true }).click();
  await page.getByRole("link", { name: "extraction" }).click();
  await page.getByRole("link", { name: "Read more in the dictionary" }).click();
  await expect(page.locator("#extraction")).toBeInViewport();
});

test("terms and resources are there without JavaScript", async ({ newPage, site }) => {
  const page = await newPage({ javaScriptEnabled: false });
  await page.goto(`${site.url}/dictionary#crema`);
  await expect(page.locator("#crema")).toBeInViewport();
  for (const name of ["Books", "Courses", "Community"]) {
    await expect(page.getByRole("list", { name }).getByRole("listitem")).toHaveCount(3);
  }
});
