import {
  button,
  expect,
  GREEN,
  hydrated,
  RED,
  test,
  toast,
  visit,
} from "#tests/support/browser.ts";
import { QUESTIONS } from "#web/content/quiz/facts.ts";

const radio = (page, name) => page.getByRole("radio", { name });

test.describe("the knowledge quiz", () => {
  test("asks for an option, in a toast that stays for five seconds", async ({ page }) => {
    await page.clock.install();
    await visit(page, "/quiz/zh");
    await page.clock.pauseAt(Date.now() + 600_000);
    await button(page, "提交答案").click();
    await expect(toast(page).getByText("請選擇一個選項", { exact: true })).toBeVisible();
    await expect(page.getByText("第 1 題，共 8 題")).toBeVisible();

    await page.clock.runFor(4900);
    await expect(toast(page)).not.toBeEmpty();
    await page.clock.runFor(200);
    await expect(toast(page)).toBeEmpty();
  });

  test("explains a wrong answer, and survives its lesson, a reload and French", async ({
    page,
  }) => {
    await visit(page, "/quiz");
    await radio(page, "Brazil").check();
    await button(page, "Submit answer").click();
    await expect(radio(page, "Ethiopia Correct answer").locator("..")).toHaveCSS("color", GREEN);
    await expect(radio(page, "Brazil Your answer").locator("..")).toHaveCSS("color", RED);
    await expect(page.getByText("still grows wild")).toBeVisible();
    await radio(page, "Colombia").click({ force: true });
    await expect(radio(page, "Brazil Your answer")).toBeChecked();

    await page.getByRole("link", { name: "Visit Ethiopia" }).click();
    await expect(page).toHaveURL("/origin/ethiopia");
    await page.goBack();
    await button(page, "Next question").click();
    await expect(page.getByRole("heading", { name: "most caffeine" })).toBeFocused();
    await radio(page, "Robusta").check();

    await page.reload();
    await hydrated(page);
    await page.getByRole("banner").getByText("English").first().click();
    await page.getByText("Français").click();
    await expect(page.getByText("Question 2 sur 8")).toBeVisible();
    await expect(radio(page, "Robusta")).toBeChecked();
  });

  test("scores eight answers, lists what was missed, and restarts @journey", async ({ page }) => {
    await visit(page, "/quiz");
    for (const [index, { answer }] of QUESTIONS.entries()) {
      await page
        .getByRole("radio")
        .nth(index < 5 ? answer : (answer + 1) % 4)
        .check();
      await button(page, "Submit answer").click();
      await button(page, index < 7 ? "Next question" : "See results").click();
    }
    await expect(page).toHaveURL("/quiz?score=5");
    await expect(page.getByRole("heading", { name: "Good work" })).toBeFocused();
    await expect(page.getByText("63%")).toBeVisible();
    await expect(page.locator("[data-quiz]").getByRole("listitem")).toHaveCount(3);

    await button(page, "Restart the quiz").click();
    await expect(page).toHaveURL("/quiz");
    await expect(page.getByText("Question 1 of 8")).toBeVisible();
    await expect(page.getByText("Score: 0")).toBeVisible();
  });
});

test.describe("the lifestyle quiz", () => {
  test("moves on only with an answer, and keeps it on the way back", async ({ page }) => {
    await visit(page, "/lifestyle-quiz");
    await expect(button(page, "Previous")).toBeDisabled();
    await expect(button(page, "Next")).toBeDisabled();
    await expect(page.getByText("17%")).toBeVisible();
    await radio(page, "With a run").check();
    await button(page, "Next").click();
    await page.reload();
    await expect(page.getByText("33%")).toBeVisible();
    await button(page, "Previous").click();
    await expect(radio(page, "With a run")).toBeChecked();
  });

  test("ends on a varietal with its own link, and restarts", async ({ page }) => {
    await visit(page, "/lifestyle-quiz");
    const answers = ["a run", "steep trail", "sorbet", "road trip", "Live rock", "bold plans"];
    for (const [index, name] of answers.entries()) {
      await radio(page, name).check();
      await button(page, index < 5 ? "Next" : "See results").click();
    }
    await expect(page).toHaveURL("/lifestyle-quiz?result=sl28");
    await expect(page.getByRole("heading", { name: "SL28" })).toBeVisible();
    await button(page, "Restart the quiz").click();
    await expect(page.getByText("Question 1 of 6")).toBeVisible();
    await expect(button(page, "Next")).toBeDisabled();
  });
});

test("the server renders a shared result, and the quiz for an impossible one", async ({
  newPage,
  site,
}) => {
  const page = await newPage({ javaScriptEnabled: false });
  for (const [address, heading] of [
    ["/quiz?score=7", "A coffee expert"],
    ["/quiz?score=9", "Which country"],
    ["/lifestyle-quiz?result=geisha", "Geisha"],
    ["/lifestyle-quiz?result=tea", "ideal morning"],
  ]) {
    await page.goto(site.url + address);
    await expect(page.getByRole("heading", { name: heading })).toBeVisible();
  }
});
