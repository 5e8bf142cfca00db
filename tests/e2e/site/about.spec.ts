import { expect, test, visit } from "#tests/support/browser.ts";

test("the about page tells its story and leads into the loop", async ({ page }) => {
  await visit(page, "/about-us");
  const main = page.getByRole("main");
  await expect(main.getByRole("heading", { level: 2 })).toHaveText([
    "Why Beanbelt exists",
    "One loop, from page to cup",
    "Four languages, one table",
    "Our mission",
    "What we believe",
    "Questions and answers",
    "Begin with your next cup",
  ]);
  await expect(main.getByRole("link", { name: "Record" })).toHaveAttribute("href", "/coffee-diary");
  await expect(main.getByRole("link", { name: "Choose a brewing method" })).toHaveAttribute(
    "href",
    "/brewing",
  );
});
