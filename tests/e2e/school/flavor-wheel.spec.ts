import { button, expect, PHONE, test, visit } from "#tests/support/browser.ts";

const detail = (page, name) => page.getByRole("region", { name, exact: true });

test("six categories sit 130 px from the center, within a phone's width", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, "/flavor-wheel");
  const names = ["Fruity", "Sweet", "Floral", "Spice", "Nutty", "Earthy"];
  const boxes = await Promise.all(names.map((name) => button(page, name).boundingBox()));
  const mean = (axis) => boxes.reduce((sum, box) => sum + box[axis], 0) / boxes.length;
  for (const { x, y, width } of boxes) {
    expect(Math.hypot(x - mean("x"), y - mean("y"))).toBeCloseTo(130, 0);
    expect(x).toBeGreaterThan(0);
    expect(x + width).toBeLessThan(PHONE.width);
  }
});

test("a flavor is selected, deselected, and cleared by a new category", async ({ page }) => {
  await visit(page, "/flavor-wheel");
  await button(page, "Floral").click();
  await expect(page).toHaveURL("/flavor-wheel?category=floral");
  await expect(page.getByRole("heading", { level: 4 })).toHaveCount(2);

  await button(page, "Jasmine").click();
  await expect(page).toHaveURL("/flavor-wheel?flavor=jasmine");
  await expect(button(page, "Jasmine")).toHaveAttribute("aria-pressed", "true");
  for (const name of ["Ethiopia", "Geisha", "Yirgacheffe"]) {
    await expect(detail(page, "Jasmine").getByRole("link", { name })).toBeVisible();
  }

  await button(page, "Jasmine").click();
  await expect(detail(page, "Jasmine")).toBeHidden();
  await expect(button(page, "Floral")).toHaveAttribute("aria-pressed", "true");

  await button(page, "Jasmine").click();
  await button(page, "Nutty").click();
  await expect(page).toHaveURL("/flavor-wheel?category=nutty");
  await expect(detail(page, "Jasmine")).toBeHidden();
});

test("the outer ring selects a flavor", async ({ page }) => {
  await visit(page, "/flavor-wheel");
  await page.locator("svg").getByText("Cedar").click();
  await expect(detail(page, "Cedar")).toBeInViewport();
});

test("a link shows its flavor, and one that no coffee has offers its neighbors", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await visit(page, "/flavor-wheel?flavor=rose");
  await expect(detail(page, "Rose")).toBeInViewport();
  await expect(detail(page, "Rose")).toContainText("None of the coffees in our guides");
  await detail(page, "Rose").getByRole("link", { name: "Jasmine" }).click();
  await expect(detail(page, "Jasmine")).toBeInViewport();
});

test("the wheel works without JavaScript, and prints every flavor", async ({ newPage, site }) => {
  const page = await newPage({ javaScriptEnabled: false });
  await page.goto(`${site.url}/flavor-wheel/fr?category=nonsense`);
  await button(page, "Fruité").click();
  await button(page, "Cassis").click();
  await expect(detail(page, "Cassis").getByRole("link", { name: "Kenya" })).toBeVisible();

  const sage = page.locator("details").getByText("Sauge", { exact: true });
  await expect(sage).toBeHidden();
  await page.emulateMedia({ media: "print" });
  expect(await sage.evaluate((link) => link.checkVisibility())).toBe(true);
});
