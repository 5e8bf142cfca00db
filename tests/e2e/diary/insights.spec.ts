import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import { button, expect, field, signIn, test, visit } from "#tests/support/browser.ts";
import { titles, unfold } from "#tests/support/browser/diary-page.ts";
import { withDiary } from "#tests/support/diary/diary.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a bag runs down with its cups, and the insights learn from them", async ({
  newPage,
  site,
}) => {
  const page = await newPage({ timezoneId: "Pacific/Honolulu", reducedMotion: "reduce" });
  const member = withDiary(await signIn(page, site));
  await visit(page, "/coffee-diary?view=beans");
  await button(page, "Add a bag").click();
  await field(page, "Name").fill("Imaginary Hill");
  await field(page, "Roast date").fill("2024-03-01");
  await field(page, "Weight when full").fill("250");
  await button(page, "Save").click();
  await expect(page.getByRole("main")).toContainText(
    /[\d,]+ days since roast.*Roasted Mar 1, 2024/,
  );
  await button(page, "Log a cup").click();
  await unfold(page, "Recipe");
  await field(page, "Dose").fill("20");
  await button(page, "Add to diary").click();
  await expect(titles(page)).toHaveCount(1);
  await page.getByRole("link", { name: "Insights" }).click();
  await expect(page.getByText("Too few entries to draw yet. Add 2 more.")).toBeVisible();

  const cup = { methodId: "pour-over", doseGrams: 20, flavorIds: ["jasmine", "bergamot"] };
  for (const rating of [4, 5, 4]) await member.entries.create({ ...cup, title: "Floral", rating });
  await member.entries.create({ ...cup, title: "Thin", rating: 2, tasteIds: ["weak"] });
  await page.getByRole("link", { name: "Beans" }).click();
  await expect(page.getByRole("main")).toContainText("230 g left of 250 g");
  await button(page, "Finish").click();
  await button(page, "Finished bags").click();
  await button(page, "Reopen").waitFor();
  await expectAccessible(page);
  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
  await expect(page.getByText("No finished bags yet.")).toBeVisible();

  await page.getByRole("link", { name: "Insights" }).click();
  await expect(page.getByRole("main")).toContainText("Jasmine: in 3 cups that you liked");
  await expect(page.getByRole("link", { name: "Ethiopia" })).toBeVisible();
  await page.getByText("The figures as a table").click();
  await expect(page.getByRole("cell")).toHaveText(["5", "3.8"]);
  await expectAccessible(page);
  await expect(page.getByRole("main")).toContainText("Use more coffee20 g → 22 g");
  await button(page, "Brew again with this change").click();
  await expect(field(page, "Dose")).toHaveValue("22");
});
