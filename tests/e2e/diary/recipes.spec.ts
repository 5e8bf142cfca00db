import type { Page, Route } from "@playwright/test";
import { KitDocument } from "#tests/operations/brewing.generated.ts";
import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import {
  button,
  expect,
  field,
  PHONE,
  reload,
  signIn,
  test,
  toast,
  untilQuiet,
  visit,
} from "#tests/support/browser.ts";
import { doubleTap } from "#tests/support/browser/touch.ts";
import { logIn } from "#tests/support/browser/diary-page.ts";
import { withDiary } from "#tests/support/diary/diary.ts";
import { MADE_UP_RECIPE } from "#tests/support/community/shared-recipes.ts";

test.use({ viewport: PHONE, hasTouch: true });

const step = (page: Page, number: number) => page.getByRole("group", { name: `Step ${number}` });
const recipesOf = async (member) => (await member.run(KitDocument)).recipes.nodes;

test("a visitor writes a recipe and times it, and it follows them into their account @journey", async ({
  page,
  site,
}) => {
  await visit(page, "/brew");
  await page.getByRole("link", { name: "Write a recipe" }).click();
  await field(page, "Name").fill("<b>Sunday</b>");
  await field(page, "Coffee").fill("15");
  await field(page, "Ratio, 1 to").fill("16");
  await expect(field(page, "Water")).toHaveValue("240");
  await field(step(page, 1), "What to do").fill("Pour");
  await field(step(page, 1), "Minutes").fill("1");
  await field(step(page, 1), "Pour up to").fill("240");
  await button(page, "Add a step").click();
  await page.keyboard.type("Bloom");
  await field(step(page, 2), "Pour up to").fill("45");
  await button(page, "Save").click();
  await expect(step(page, 2).getByRole("alert")).toContainText("or choose “Wait for my tap”");
  await button(step(page, 2), "Wait for my tap").click();
  await button(page, "Save").click();
  await expect(step(page, 2).getByRole("alert")).toContainText(
    "cannot be less than at an earlier step",
  );
  await button(step(page, 2), "Move up").click();
  await reload(page);
  await expect(page.getByRole("img", { name: /up to 240.g, in 1:00\+/ })).toBeVisible();
  await expectAccessible(page);
  await doubleTap(button(page, "Save"));

  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Sunday</b>");
  await field(page, "Coffee").fill("30");
  await button(page, "Start the timer").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("BloomUp to 90 g");
  await button(page, "Done").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("PourUp to 480 g");
  await button(page, "Finish").press("Enter");
  await page.getByRole("link", { name: "Log this brew" }).click();

  const member = withDiary(await site.member());
  await button(page.getByRole("main"), "Login / Sign Up").click();
  await logIn(page, member);
  await expect(field(page, "Title")).toHaveValue("<b>Sunday</b>");
  await button(page, "Add to diary").click();
  const steps = [
    { title: "Bloom", seconds: null, toGrams: 45 },
    { title: "Pour", seconds: 60, toGrams: 240 },
  ];
  await expect
    .poll(() => recipesOf(member))
    .toMatchObject([{ doseGrams: 15, waterGrams: 240, steps }]);
  const [{ id: recipeId }] = await recipesOf(member);
  await expect.poll(member.brews).toMatchObject([{ doseGrams: 30, waterGrams: 480, recipeId }]);
});

test("coffee, water and ratio are each set, remembered, and made a recipe of one's own", async ({
  page,
  site,
}) => {
  const member = await signIn(page, site);
  await visit(page, "/brew/iced-filter");
  await field(page, "Grinder setting").waitFor();
  await field(page, "Ratio, 1 to").fill("10");
  await button(page, "Keep the ratio").click();
  await field(page, "Coffee").fill("25");
  await reload(page);
  await expect(field(page, "Water")).toHaveValue("200");
  await expect(field(page, "Ratio, 1 to")).toHaveValue("8");

  await page.getByRole("link", { name: "Make it your own" }).click();
  await field(page, "Name").waitFor();
  const saving = new Promise<Route>(
    (resolve) => void page.route("/graphql", resolve, { times: 1 }),
  );
  await button(page, "Save").click();

  // An answer that comes after Back leaves the member where they are.
  const held = await saving;
  await page.goBack();
  await button(page, "Reset").waitFor();
  await held.continue();
  await expect(toast(page)).toBeVisible();
  expect(await recipesOf(member)).toMatchObject([
    { doseGrams: 25, waterGrams: 200, iceGrams: 133 },
  ]);
  await button(page, "Reset").click();
  await expect(field(page, "Water")).toHaveValue("180");
  await expect(page).toHaveURL("/brew/iced-filter");
});

test("an entry becomes a recipe, which is edited beside another device and deleted", async ({
  page,
  site,
}) => {
  const member = withDiary(await signIn(page, site));
  await member.entries.create({
    title: "Good one",
    methodId: "pour-over",
    doseGrams: 15,
    waterGrams: 250,
    seconds: 200,
  });
  await visit(page, "/coffee-diary");
  await button(page, "Good one").click();
  await page.getByRole("link", { name: "Make it a recipe" }).click();
  await button(page, "Save").click();
  await page.getByRole("link", { name: "Edit this recipe" }).click();
  const [{ id, steps }] = await recipesOf(member);
  expect(steps.map(({ seconds, toGrams }) => [seconds, toGrams])).toEqual([
    [40, 50],
    [30, 150],
    [30, 250],
    [100, null],
  ]);

  await field(page, "Name").fill("Mine");
  await field(page, "Water").fill("200");
  await button(page, "Scale the steps from 250 g to 200 g").click();
  await member.recipes.update(id, { name: "Theirs", doseGrams: 12 });
  await button(page, "Save").click();
  await expect(page.locator("[data-conflicts]")).toContainText(/Mine.*Theirs/);
  await untilQuiet(page);
  await page.locator("[data-conflicts] button").first().click();
  await button(page, "Save").click();
  await expect
    .poll(() => recipesOf(member))
    .toMatchObject([
      { name: "Mine", doseGrams: 12, steps: [{ toGrams: 40 }, {}, { toGrams: 200 }, {}] },
    ]);

  await page.getByRole("link", { name: "Edit this recipe" }).click();
  await button(page, "Delete this recipe").click();
  await button(page, "Delete for good").click();
  await expect.poll(() => recipesOf(member)).toEqual([]);
  await visit(page, `/my-recipe?id=${id}`);
  await expect(page.getByText("This recipe is not here.")).toBeVisible();
});

test("another device's edit that arrives while a save waits is not written over", async ({
  page,
  site,
}) => {
  const member = withDiary(await signIn(page, site));
  const { id } = await member.recipes.create(MADE_UP_RECIPE);

  async function saveBeside(name: string, theirs: { doseGrams: number; name?: string }) {
    await visit(page, `/recipe-editor?id=${id}`);
    await field(page, "Name").fill(name);
    const waiting = new Promise<Route>((hold) => void page.route("**/healthz", hold, { times: 1 }));
    await button(page, "Save").click();
    const check = await waiting;
    await member.recipes.update(id, theirs);
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(field(page, "Coffee")).toHaveValue(String(theirs.doseGrams));
    await check.continue();
  }

  await saveBeside("Mine", { doseGrams: 12 });
  await expect(page.getByRole("heading", { name: "Mine" })).toBeVisible();
  expect(await recipesOf(member)).toMatchObject([{ name: "Mine", doseGrams: 12 }]);

  await saveBeside("Mine again", { name: "Theirs", doseGrams: 13 });
  await expect(toast(page)).toContainText("Not saved yet");
  await expect(page.locator("[data-conflicts]")).toContainText(/Mine again.*Theirs/);
  expect(await recipesOf(member)).toMatchObject([{ name: "Theirs", doseGrams: 13 }]);
});
