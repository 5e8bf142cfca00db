import type { Page } from "@playwright/test";
import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import {
  button,
  expect,
  field,
  PHONE,
  reload,
  signIn,
  test,
  visit,
} from "#tests/support/browser.ts";
import { lesson, link, progressOf, runTimer, step } from "#tests/support/browser/course.ts";
import { logIn } from "#tests/support/browser/diary-page.ts";

test.use({ viewport: PHONE });

const amount = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const bar = (page: Page) => page.getByRole("complementary", { name: "Exercise under way" });
const cells = (page: Page, row: string) =>
  page.locator("#exercise tbody", { has: page.getByText(row, { exact: true }) }).locator("td");

async function backToLesson(page: Page) {
  await expect(bar(page)).toContainText("Done:");
  await link(bar(page), "Back to the lesson").click();
  await expect(bar(page)).toBeHidden();
}

test("the timer opens set up, and the cups stand side by side with what the diary says of them", async ({
  page,
  site,
}) => {
  await visit(page, "/brew/pour-over");
  await amount(page, "Coffee").fill("22");

  await visit(page, "/learn/strength");
  await button(page, "Pour-over").click();
  await button(step(page, 0), "Open the timer").click();
  await expect(bar(page)).toContainText(lesson("strength").exercise.steps[0].label);
  await expect(amount(page, "Coffee")).toHaveValue("15");
  await expect(amount(page, "Water")).toHaveValue("180");
  await amount(page, "Coffee").fill("20");
  await runTimer(page, 4);
  await link(page.getByRole("dialog"), "Back to the lesson").click();
  await expect(step(page, 0).getByRole("img", { name: "Done" })).toBeVisible();
  await expect(cells(page, "Dose")).toHaveText(["20 g", "–", "–"]);

  // The second cup goes on into the diary, by way of a login.
  await button(step(page, 1), "Open the timer").click();
  await runTimer(page, 4);
  await link(page, "Log this brew").click();
  const member = await site.member();
  await button(page.getByRole("main"), "Login / Sign Up").click();
  await logIn(page, member);
  await expect(field(page, "Title")).toHaveValue(/1:15/);
  await field(page, "Notes").fill("Plum, and sweeter");
  await button(page, "Add to diary").click();
  await expect(page.getByRole("form")).toBeHidden();
  await backToLesson(page);

  // The first is written up afterwards.
  await button(page, "Add notes").click();
  await field(page, "Notes").fill("Heavy");
  await button(page, "Add to diary").click();
  await expect(page.getByRole("form")).toBeHidden();
  await backToLesson(page);
  await expect(cells(page, "Ratio")).toHaveText(["1:12", "1:15", "–"]);
  await expect(cells(page, "Notes")).toHaveText(["Heavy", "Plum, and sweeter", "–"]);
  await expect(page.locator("#exercise")).toBeInViewport();
  await expectAccessible(page);
  const logged = async () => (await progressOf(member)).steps.filter(({ entryId }) => entryId);
  await expect.poll(logged).toHaveLength(2);

  await visit(page, "/brew/pour-over");
  await expect(amount(page, "Coffee")).toHaveValue("22");
});

test("a step that is left, or forgotten overnight, takes no later cup for its own", async ({
  page,
}) => {
  await visit(page, "/learn/strength");
  await button(step(page, 2), "Open the timer").click();
  await expect(amount(page, "Water")).toHaveValue("255");
  await button(page, "Leave the exercise").click();
  await expect(amount(page, "Water")).toHaveValue("300");

  await page.goBack();
  await button(step(page, 2), "Open the timer").click();
  await expect(bar(page)).toBeVisible();
  await page.clock.setFixedTime(Date.now() + 12 * 3_600_000);
  await visit(page, "/brew/french-press");
  await runTimer(page, 4);
  await visit(page, "/learn/strength");
  await expect(button(page, "Open the timer")).toHaveCount(3);
});

test("a member's brew that ends while the tab is away counts, and a later one leaves it alone", async ({
  page,
  site,
}) => {
  await signIn(page, site);
  await visit(page, "/learn/water");
  await button(step(page, 0), "Open the timer").click();
  await button(page, "Start the timer").click();
  await page.clock.setFixedTime(Date.now() + 360_000);
  await reload(page);
  await link(page, "Log this brew").click();
  await field(page, "Notes").fill("From the tap");
  await button(page, "Add to diary").click();
  await expect(page.getByRole("form")).toBeHidden();

  await visit(page, "/brew/pour-over");
  await runTimer(page, 4);
  await link(page, "Log this brew").click();
  await expect(field(page, "Title")).toHaveValue("Pour-over");
  await button(page, "Add to diary").click();
  await expect(page.getByRole("form")).toBeHidden();
  await backToLesson(page);
  await expect(cells(page, "Notes")).toHaveText(["From the tap", "–"]);
  await expect(cells(page, "Time")).toHaveText(["5:00", "–"]);
});

test("the wheel, the shelf of beans and the map each tick their step", async ({ page, site }) => {
  const member = await signIn(page, site);

  await visit(page, "/learn/aroma");
  await button(step(page, 2), "Find it on the wheel").click();
  await expect(page).toHaveURL(/category=spice/);
  await button(page, "Cinnamon").last().click();
  await backToLesson(page);
  await expect(link(step(page, 2), "Cinnamon")).toBeVisible();

  await visit(page, "/learn/price-and-climate");
  await button(page, "Add the bag").click();
  await page.getByRole("dialog").getByRole("textbox").first().fill("Huila");
  await button(page, "Save").click();
  await backToLesson(page);
  await expect(page.getByText("Exercise done")).toBeVisible();
  await link(page, "Your bag").click();
  await expect(page.getByRole("heading", { name: "Huila" })).toBeVisible();

  await visit(page, "/learn/the-menu");
  await button(page, "Open the map").click();
  await link(page.getByRole("main"), "Hong Kong").click();
  await expect(page).toHaveURL(/\/map\/hong-kong\?type=specialty/);
  await page.getByRole("main").getByRole("listitem").getByRole("button").first().click();
  await backToLesson(page);
  await expect(link(page, "The café you found")).toBeVisible();
  await expect
    .poll(async () => (await progressOf(member)).steps.map(({ id }) => id))
    .toEqual(["aroma.3", "price-and-climate.1", "the-menu.1"]);
});
