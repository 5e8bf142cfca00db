/** What the course's browser tests do as a learner. */
import type { Locator, Page } from "@playwright/test";
import { LESSONS } from "#server/content/generated/lessons.ts";
import { CourseProgressDocument } from "#tests/operations/course.generated.ts";
import { button, expect } from "#tests/support/browser.ts";

export const lesson = (id: string, locale = "en") => LESSONS[id].prose[locale];

export const link = (within: Page | Locator, name: string) =>
  within.getByRole("link", { name, exact: true });

export async function progressOf(member) {
  return (await member.run(CourseProgressDocument, {})).courseProgress;
}

/** Answers the question in a form, and gives it. */
export async function answer(form: Locator, isRight = true) {
  const text = await form.getByRole("heading").textContent();
  const question = Object.keys(LESSONS)
    .flatMap((id) => lesson(id).questions)
    .find((one) => one.text === text);
  const option = question.options.find(({ isCorrect }) => isCorrect === isRight);
  await form.getByRole("radio", { name: option.text, exact: true }).check();
  await button(form, "Submit answer").click();
  await expect(form.getByRole("status")).toContainText(isRight ? "That’s right" : "Not quite");
  return question;
}

/** On its page. */
export async function finishLesson(page: Page, rights = [true, true, true]) {
  const forms = page.locator("#questions form");
  for (const [index, isRight] of rights.entries()) await answer(forms.nth(index), isRight);
  await expect(page.getByText("You have finished this lesson.")).toBeVisible();
}

export const step = (page: Page, index: number) =>
  page.locator("#exercise").getByRole("listitem").nth(index);

/** Starts the timer on its page, and skips to its end. */
export async function runTimer(page: Page, steps: number) {
  await button(page, "Start the timer").click();
  for (let done = 1; done < steps; done++) await button(page, "Skip").click();
  await button(page, "Finish").click();
  await expect(page.getByRole("heading", { name: "Your coffee is ready" })).toBeVisible();
}
