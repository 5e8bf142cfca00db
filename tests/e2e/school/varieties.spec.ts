import { expect, test, visit } from "#tests/support/browser.ts";

test("search and region narrow the six, and the reset clears both", async ({ page }) => {
  await visit(page, "/varieties");
  const names = page.getByRole("article").getByRole("heading");
  const regions = page.getByRole("group", { name: "Filter by region" }).getByRole("button");
  const search = page.getByRole("searchbox", { name: "Search by name or description" });
  const [all, ...others] = await regions.allTextContents();
  expect(all).toBe("All");
  expect(others).toEqual([...new Set(others)].sort());

  await regions.getByText("Brazil").click();
  await expect(names).toHaveText(["Arabica", "Robusta"]);
  await search.fill("CREMA");
  await expect(names).toHaveText(["Robusta"]);
  await expect(page.getByRole("main").getByRole("status")).toHaveText("1 coffee");

  await search.fill("jackfruit");
  await expect(page.getByText("No coffee varieties found matching the criteria.")).toBeVisible();
  await page.getByRole("button", { name: "Reset filters" }).click();
  await expect(names).toHaveCount(6);
  await expect(search).toHaveValue("");
  await expect(search).toBeFocused();
  await expect(regions.first()).toHaveAttribute("aria-pressed", "true");
});

test("a link to a coffee opens it, from the app and afresh", async ({ page }) => {
  await visit(page, "/");
  await page.getByRole("link", { name: "Kona" }).click();
  await expect(page.getByText("Coffee came to Kona in 1828")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Kona" })).toBeInViewport();
  await page.reload();
  await expect(page.getByText("Coffee came to Kona in 1828")).toBeVisible();
});

test("badges, “Learn more” and the belt need no JavaScript", async ({ newPage }) => {
  const page = await newPage({ javaScriptEnabled: false });
  await page.goto("/varieties");
  const arabica = page.getByRole("article", { name: "Arabica" });
  const badges = arabica.getByRole("list", { name: "Growing regions" }).getByRole("listitem");
  await expect(badges).toHaveText(["Ethiopia", "Colombia", "+3"]);
  await arabica.getByText("Learn more").click();
  await expect(arabica.getByText("Ethiopia, Colombia, Brazil, Guatemala, Indonesia")).toBeVisible();

  const belt = page.getByRole("figure");
  await expect(belt).toContainText("Tropic of Capricorn");
  await expect(belt.locator("use").first()).toBeVisible();
  await expect(belt.getByRole("link")).toHaveCount(7);
  await belt.getByRole("link", { name: "Costa Rica" }).click();
  await expect(page).toHaveURL("/origin/costa-rica");
});
