import { expect, test, visit } from "#tests/support/browser.ts";

test("the three methods start open and fold independently", async ({ page }) => {
  await visit(page, "/brewing");
  const methods = ["Pour-over", "French press", "AeroPress"].map((name) =>
    page.getByRole("article", { name }),
  );
  // Five steps and three tips.
  for (const method of methods) await expect(method.getByRole("listitem")).toHaveCount(8);
  await expect(methods[0]).toContainText("1:15");

  await methods[1].getByRole("heading", { name: "Steps" }).click();
  await expect(methods[1].getByRole("listitem")).toHaveCount(3);
  await expect(methods[0].getByRole("listitem")).toHaveCount(8);

  await methods[1].getByRole("link", { name: "French press timer" }).click();
  await expect(page).toHaveURL("/brew/french-press");
});

test("one variable is open at a time, beginning with the one in the address", async ({ page }) => {
  await visit(page, "/brewing#water-quality");
  const water = page.getByText("150–200 ppm");
  const grind = page.getByText("Smaller particles expose");
  await expect(water).toBeInViewport();

  await page.getByRole("heading", { name: /^Grind size How/ }).click();
  await expect(grind).toBeVisible();
  await expect(water).toBeHidden();

  await page.emulateMedia({ media: "print" });
  await expect(water).toBeVisible();
});
