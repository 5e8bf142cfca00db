import { expect, test, visit } from "#tests/support/browser.ts";

test("a link to a varietal shows its card", async ({ page }) => {
  await visit(page, "/origin/kenya");
  await page.getByRole("link", { name: "SL28" }).click();
  const card = page.getByRole("article", { name: "SL28" });
  await expect(card.getByRole("heading")).toBeInViewport();
  await expect(card.getByRole("term")).toContainText([
    "Flavor profile",
    "Flavor notes",
    "Recommended brewing",
    "Best for",
    "Fun fact",
  ]);
  await expect(card.getByRole("link", { name: "Cold brew" })).toHaveAttribute(
    "href",
    "/brew/cold-brew",
  );
});

test("the table compares the four in stars", async ({ page }) => {
  await visit(page, "/coffee-varietals");
  await expect(page.getByRole("columnheader")).toHaveText([
    "Varietal",
    "Acidity",
    "Body",
    "Sweetness",
    "Complexity",
  ]);
  const ratings = {
    Bourbon: [3, 4, 5, 3],
    Typica: [4, 3, 3, 4],
    SL28: [5, 4, 3, 5],
    Geisha: [5, 2, 4, 5],
  };
  for (const [varietal, stars] of Object.entries(ratings)) {
    const name = [varietal, ...stars.map((count) => `${count} stars out of 5`)].join(" ");
    await expect(page.getByRole("row", { name })).toBeVisible();
  }
  await expect(page.getByRole("link", { name: "Take the quiz" })).toHaveAttribute("href", "/quiz");
});
