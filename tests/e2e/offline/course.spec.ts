import { button, expect, signIn, visit } from "#tests/support/browser.ts";
import { finishLesson, link, progressOf, runTimer, step } from "#tests/support/browser/course.ts";
import { announceNetwork, test, untilKept } from "#tests/support/browser/offline.ts";

test("a lesson never opened is read, brewed and practiced offline, and the server hears later", async ({
  page,
  site,
  line,
}) => {
  const member = await signIn(page, site);
  await visit(page, "/");
  await untilKept(page);
  line.cut();

  await visit(page, "/learn/water");
  await expect(page.locator("article img")).toHaveAttribute("src", /lessons\/water/);
  await button(step(page, 0), "Open the timer").click();
  await runTimer(page, 4);
  await link(page.getByRole("dialog"), "Back to the lesson").click();
  await expect(page.getByText("Your cups, side by side")).toBeVisible();
  await finishLesson(page);
  await link(page, "Practice").click();
  await expect(page.getByText("Questions met: 3 of")).toBeVisible();
  expect((await progressOf(member)).lessons).toEqual([]);

  line.mend();
  await announceNetwork(page);
  await expect
    .poll(() => progressOf(member))
    .toMatchObject({ lessons: [{ id: "water" }], steps: [{ id: "water.1" }] });
});
