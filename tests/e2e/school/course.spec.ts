import { LESSON_IDS, UNIT_IDS } from "#server/domain/school/course/outline.ts";
import { SaveCourseProgressDocument } from "#tests/operations/course.generated.ts";
import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import {
  button,
  expect,
  field,
  PHONE,
  reload,
  signIn,
  test,
  untilQuiet,
  visit,
} from "#tests/support/browser.ts";
import { doubleTap } from "#tests/support/browser/touch.ts";
import { answer, finishLesson, lesson, link, progressOf } from "#tests/support/browser/course.ts";
import { logIn } from "#tests/support/browser/diary-page.ts";

test.use({ viewport: PHONE, hasTouch: true });

test("a visitor's progress follows them into their account, and on to another device", async ({
  page,
  site,
  newPage,
}) => {
  const member = await site.member();
  const input = { tests: [{ id: "tasting", at: new Date().toISOString(), score: 7 }] };
  await member.run(SaveCourseProgressDocument, { input });

  await visit(page, "/");
  await link(page, "Start the first lesson").click();
  await finishLesson(page, [true, false, true]);
  await visit(page, "/learn");
  await expect(page.getByText("Lessons finished: 1 of 24")).toBeVisible();
  await button(page.getByRole("main"), "Login / Sign Up").click();
  await logIn(page, member);
  await expect(page.getByText("Passed: 7 of 8")).toBeVisible();
  await expect.poll(async () => (await progressOf(member)).answers.length).toBe(3);

  const other = await newPage();
  const [name, value] = member.jar.cookie.split("=");
  await other.context().addCookies([{ name, value, url: site.url }]);
  await visit(other, site.url);
  await expect(other.getByRole("heading", { name: lesson("reading-a-bag").title })).toBeVisible();
  await link(other, "Read the lesson").click();
  await finishLesson(other);
  await expect.poll(async () => (await progressOf(member)).lessons.length).toBe(2);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("Lessons finished: 2 of 24")).toBeVisible();
});

test("what is done after a session has ended joins the rest at the next login", async ({
  page,
  site,
}) => {
  const member = await signIn(page, site);
  await visit(page, "/learn/body");
  await finishLesson(page);
  await expect.poll(async () => (await progressOf(member)).lessons.length).toBe(1);

  await untilQuiet(page);
  await page.context().clearCookies();
  await visit(page, "/learn/milk");
  await finishLesson(page);
  await link(page, "Espresso and cafés").click();
  await button(page.getByRole("main"), "Login / Sign Up").click();
  await logIn(page, member);
  await expect(page.getByText("Lessons finished: 2 of 24")).toBeVisible();
  await expect.poll(async () => (await progressOf(member)).lessons.length).toBe(2);
});

test("a term opens its definition, and a link keeps the language", async ({ page }) => {
  await visit(page, "/learn/extraction/fr");
  await page.locator('a[href="/dictionary/fr#tds"]').click();
  await expect(page.getByRole("dialog")).toContainText("TDS");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.locator('article p a[href="/learn/strength/fr"]').first().click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(lesson("strength", "fr").title);
});

test("each widget answers to its controls, and is accessible in the dark", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const widget = page.locator("[data-widget]");
  const press = (index: number) => () => widget.getByRole("button").nth(index).click();
  const slide = (label: string, value: string) => () => field(widget, label).fill(value);
  for (const [id, act, shown] of [
    ["your-kit", slide("Time", "60"), [0]],
    ["your-kit", slide("Grind", "0"), [2]],
    ["extraction", slide("Extraction", "16"), [0, 2]],
    ["extraction", slide("Ratio", "15"), [3]],
    ["roast-and-decaf", slide("Stage", "3"), [3]],
    ["reading-a-bag", press(3), [3]],
    ["the-plant", press(2), [2]],
    ["the-menu", press(4), [4]],
  ]) {
    await visit(page, `/learn/${id}`);
    await act();
    const { parts } = lesson(id).sections.find((section) => section.widget).widget;
    await expect(widget.locator("dt:visible")).toContainText(shown.map((at) => parts[at].label));
    await expect(widget.locator("dt:visible")).toHaveCount(shown.length);
    await expectAccessible(page);
  }
});

test("without JavaScript, and on paper, a lesson shows every part of its widget", async ({
  page,
  site,
  newPage,
}) => {
  const plain = await newPage({ javaScriptEnabled: false });
  await plain.goto(`${site.url}/learn/the-plant`);
  await expect(plain.locator("[data-widget] dt:visible")).toHaveCount(6);
  await plain.locator("#questions summary").first().click();
  expect(await plain.locator("#questions details[open] p").last().innerText()).toBe(
    lesson("the-plant").questions[0].explanation,
  );

  await visit(page, "/learn/the-plant");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("[data-widget] dt:visible")).toHaveCount(6);
  await expect(page.locator("button:visible")).toHaveCount(0);
});

test("practice brings back what was missed, and keeps its place", async ({ page }) => {
  await visit(page, "/learn/water");
  await finishLesson(page, [true, false, true]);
  await page.clock.setFixedTime(Date.now() + 120_000);
  await link(page, "Practice").click();
  await expect(page.getByText("1 question to review")).toBeVisible();
  await button(page, "Start five questions").click();

  const form = page.getByRole("main").locator("form");
  await expect(form.getByRole("heading")).toBeFocused();
  await button(form, "Submit answer").click();
  await expect(form).toContainText("You must choose one option");
  expect(await answer(form)).toEqual(lesson("water").questions[1]);
  await form.getByRole("link").click();
  await expect(page).toHaveURL("/learn/water");
  await page.goBack();
  await doubleTap(button(page, "Next question"));
  await reload(page);
  await expect(page.getByText("Question 2 of 5")).toBeVisible();

  for (const isRight of [false, true, true, true]) {
    await answer(form, isRight);
    await form.getByRole("button").click();
  }
  await expect(page.getByRole("heading", { name: "4 out of 5" })).toBeFocused();
  await expect(link(page, lesson("water").title)).toBeVisible();
});

test("the last test completes the record, which prints without controls, and can be erased", async ({
  page,
  site,
}) => {
  const member = await signIn(page, site, "<b>Ada</b>");
  const at = "2026-03-01T12:00:00.000Z";
  const input = {
    lessons: LESSON_IDS.map((id) => ({ id, at })),
    tests: UNIT_IDS.slice(1).map((id) => ({ id, at, score: 8 })),
  };
  await member.run(SaveCourseProgressDocument, { input });
  await visit(page, "/learn/record");
  await expect(page.getByRole("row", { name: "Tasting" })).toContainText("4/40/48/8");
  await expect(page.getByText("In progress.")).toBeVisible();

  await visit(page, "/learn/test/first-cups");
  await button(page, "Start the test").click();
  const form = page.getByRole("main").locator("form");
  const asked = [];
  for (let number = 1; number <= 8; number++) {
    asked.push((await answer(form, number > 2)).id);
    await form.getByRole("button").click();
  }
  expect(new Set(asked).size).toBe(8);
  expect(new Set(asked.map((id) => id.split(".")[0])).size).toBe(4);
  await expect(page.getByText("You passed.")).toBeVisible();

  await link(page, "Course record").click();
  await expect(page.getByRole("row", { name: "First cups" })).toContainText("6/8");
  await page.emulateMedia({ media: "print" });
  for (const text of ["<b>Ada</b>", "passed every test", "It is not a qualification"]) {
    await expect(page.getByRole("main").getByText(text)).toBeVisible();
  }
  await expect(page.locator(":is(button, input):visible")).toHaveCount(0);

  await page.emulateMedia({ media: "screen" });
  await button(page, "Start the course over").click();
  await button(page, "Erase my progress").click();
  await expect(page.getByText("In progress.")).toBeVisible();
  await expect.poll(() => progressOf(member)).toMatchObject({ lessons: [], tests: [] });
  await visit(page, "/learn/test/first-cups");
  await expect(button(page, "Start the test")).toBeVisible();
});

test("a test that is started before the member is known goes on, and is theirs alone", async ({
  page,
  site,
}) => {
  const member = await signIn(page, site);
  const at = "2026-03-02T12:00:00.000Z";
  const input = { restartedAt: "2026-03-01T12:00:00.000Z", lessons: [{ id: "body", at }] };
  await member.run(SaveCourseProgressDocument, { input });
  const lookUp = new Promise((hold) => void page.route(/Viewer/, hold, { times: 1 }));
  await visit(page, "/learn/test/first-cups");
  await button(page, "Start the test").click();
  const form = page.getByRole("main").locator("form");
  await form.getByRole("radio").first().check();

  await (await lookUp).continue();
  await untilQuiet(page);
  await expect(form.getByRole("radio").first()).toBeChecked();
  await button(form, "Submit answer").click();
  await expect.poll(async () => (await progressOf(member)).answers.length).toBe(1);

  await untilQuiet(page);
  await page.context().clearCookies();
  await reload(page);
  await untilQuiet(page);
  await expect(button(page, "Start the test")).toBeVisible();
});
