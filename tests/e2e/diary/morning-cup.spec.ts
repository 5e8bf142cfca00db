/** Today, dialing in, bags and gear. */
import type { Page } from "@playwright/test";
import { BagStatesDocument } from "#tests/operations/brewing.generated.ts";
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
import { doubleTap, tap } from "#tests/support/browser/touch.ts";
import { runTimer } from "#tests/support/browser/course.ts";
import { choose, jpeg, unfold } from "#tests/support/browser/diary-page.ts";
import { withDiary } from "#tests/support/diary/diary.ts";

test.use({ viewport: PHONE, hasTouch: true });

/** A member with a grinder, and a bag whose one shot was sour. */
async function homeBarista(page: Page, site) {
  const member = withDiary(await signIn(page, site));
  const { id: grinderId } = await member.gear.create({
    kind: "GRINDER",
    name: "Mill",
    settingStep: 1,
  });
  const { id: bagId } = await member.bags.create({ name: "Lot 1", gramsBought: 250, price: 20 });
  const shot = {
    title: "Shot",
    methodId: "espresso",
    doseGrams: 18,
    yieldGrams: 36,
    bagId,
    grinderId,
  };
  await member.entries.create({
    ...shot,
    grinderSetting: "16",
    seconds: 23,
    tasteIds: ["sour"],
    notes: "Thin",
  });
  return { ...member, bagId };
}

test("from the home page, a repeat is one tap and its rating another, with undo @journey", async ({
  page,
  site,
}) => {
  const member = await homeBarista(page, site);
  await visit(page, "/");
  const card = page.getByRole("article", { name: "Lot 1" });
  await expect(card).toContainText("Grind finer16 → 13The last shot took 23 sec.");
  await expectAccessible(page);

  await doubleTap(button(card, "Same again"));
  await expect.poll(member.brews).toHaveLength(2);
  await tap(button(toast(page), "Undo"));
  await expect.poll(member.brews).toHaveLength(1);

  await tap(button(card, "Log it this way"));
  await tap(button(card, "5 stars out of 5"));
  await expect(card).toContainText("Dialed in");
  await expectAccessible(page);
  const repeat = {
    title: "Shot",
    doseGrams: 18,
    yieldGrams: 36,
    grinder: { name: "Mill" },
    bag: { name: "Lot 1" },
  };
  await expect
    .poll(member.brews)
    .toMatchObject([
      { ...repeat, grinderSetting: "13", rating: 5, seconds: null, notes: null, tasteIds: [] },
      { grinderSetting: "16" },
    ]);
});

test("the timer follows the advice, and logs it with the bag and the grinder", async ({
  page,
  site,
}) => {
  const member = await homeBarista(page, site);
  const [{ id }] = await member.brews();
  await member.entries.update(id, { seconds: 28 });
  await visit(page, "/coffee-diary");
  await tap(button(page, "Timer: Log it this way"));
  await expect(field(page, "In the cup")).toHaveValue("40");
  await expect(field(page, "Coffee")).toHaveValue("18");
  await reload(page);
  await expect(field(page, "Grinder setting")).toHaveValue("16");

  await button(page, "Start the timer").click();
  await button(page, "Skip").click();
  await button(page, "Finish").press("Enter");
  await page.getByRole("link", { name: "Log this brew" }).click();
  await button(page, "Add to diary").click();
  await expect
    .poll(async () => (await member.brews())[0])
    .toMatchObject({
      title: "Lot 1",
      yieldGrams: 40,
      grinderSetting: "16",
      grinder: { name: "Mill" },
      bag: { name: "Lot 1" },
      recipeId: "espresso",
    });
});

test("a first brew takes the only bag and grinder, asks for its taste, and is logged once", async ({
  page,
  site,
}) => {
  const { bagId } = await homeBarista(page, site);
  await visit(page, "/brew/espresso");
  await expect(field(page, "Bag of beans")).toHaveValue(bagId);
  await expect(field(page, "Grinder setting")).toHaveValue("16");
  await runTimer(page, 2);
  await page.getByRole("link", { name: "Log this brew" }).click();
  await button(page, "Bitter").click();
  await button(page, "Add to diary").click();
  await expect(toast(page)).toContainText("Success");
  await page.getByLabel("Menu").click({ trial: true, timeout: 2000 });

  await visit(page, "/brew/espresso");
  await untilQuiet(page);
  await expect(page.getByText("Your coffee is ready")).toHaveCount(0);
});

test("a bag's next shot is one more row, already filled in", async ({ page, site }) => {
  const member = await homeBarista(page, site);
  await visit(page, "/coffee-diary");
  await tap(page.getByRole("link", { name: "Lot 1" }));
  await expect(field(page, "Setting")).toHaveValue("13");
  await field(page, "Setting").fill("12");
  await field(page, "Time (s)").fill("soon");
  await button(page, "Add this brew").click();
  await expect(page.getByRole("alert")).toHaveText("Time (s): This cannot be read as a number.");
  await field(page, "Time (s)").fill("34");
  await button(page, "Bitter").click();
  await field(page, "TDS").fill("11");
  await reload(page);
  await doubleTap(button(page, "Add this brew"));

  await expect(page.locator("tbody tr")).toHaveText(["116183623Sour", "212183634Bitter22%"]);
  await expect(page.getByRole("main")).toContainText("16 was too coarse and 12 too fine");
  await expect(field(page, "Setting")).toHaveValue("14");
  await expect(field(page, "Time (s)")).toHaveValue("");
  await expect(page.getByRole("figure", { name: "Control chart" })).toBeVisible();
  await expectAccessible(page);
  await expect
    .poll(member.brews)
    .toMatchObject([{ extractionPercent: 22, grinder: { name: "Mill" } }, {}]);
});

test("a bag's table gives the temperature where it changes", async ({ page, site }) => {
  const member = withDiary(await signIn(page, site));
  const { id: bagId } = await member.bags.create({ name: "Lot 1" });
  const cup = { title: "Cup", methodId: "pour-over", doseGrams: 15, waterGrams: 250, bagId };
  for (const [day, celsius] of [90, 90, 93].entries()) {
    await member.entries.create({ ...cup, celsius, brewedAt: `2026-01-0${day + 1}T08:00:00Z` });
  }
  await visit(page, "/coffee-diary");
  await tap(page.getByRole("link", { name: "Lot 1" }));
  await expect(page.locator("tbody td:last-child")).toHaveText(["90 °C", "", "93 °C"]);
});

test("a bag takes a photo, is split into frozen portions, and one is thawed", async ({
  page,
  site,
}) => {
  const member = await homeBarista(page, site);
  const bags = async () => (await member.run(BagStatesDocument)).bags.nodes;
  await visit(page, "/coffee-diary?view=beans");
  await expect(page.getByRole("main")).toContainText("Price 20 · 1.44 a cup");
  await button(page, "Edit").click();
  await unfold(page, "Photo");
  await choose(page, "Choose photos", await jpeg());
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(page.getByRole("img", { name: "The bag" })).not.toHaveJSProperty("naturalWidth", 0);

  await button(page, "Split").click();
  await field(page, "Weight of each").fill("120");
  await field(page, "Portions").fill("2");
  await button(page, "Split off").click();
  await expect(page.getByRole("alert")).toHaveText("Enter a value from 1 to 116.");
  await field(page, "Weight of each").fill("100");
  await button(page, "Split off").click();
  await expect(page.getByText("Running low: 32 g")).toBeVisible();
  await button(page.getByRole("listitem").filter({ hasText: "Lot 1 · 1" }), "Thaw").click();
  await expect
    .poll(async () => (await bags()).toSorted((a, b) => a.name.localeCompare(b.name)))
    .toMatchObject([
      { gramsLeft: 32, photos: [{}] },
      { name: "Lot 1 · 1", freshness: null, price: 8, parentId: member.bagId },
      { name: "Lot 1 · 2", freshness: "FROZEN" },
    ]);

  await page.getByRole("link", { name: "Entries", exact: true }).click();
  await expect(page.getByRole("article")).toHaveCount(2);
});

test("saved gear brings its method and its last setting into an entry", async ({ page, site }) => {
  const member = await homeBarista(page, site);
  await visit(page, "/coffee-diary?view=gear");
  await expect(page.getByRole("main")).toContainText("Last setting: 16");
  await button(page, "Add a brewer").click();
  await field(page, "Name").fill("Cone");
  await field(page, "Brewing method").selectOption("Pour-over");
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { name: "Cone" })).toBeVisible();
  await expectAccessible(page);

  await visit(page, "/coffee-diary?new");
  await field(page, "Title").fill("Filter");
  await unfold(page, "Recipe");
  await field(page, "Brewer").selectOption("Cone");
  await field(page, "Grinder").selectOption("Mill");
  await button(page, "Add to diary").click();
  await expect
    .poll(async () => (await member.brews())[0])
    .toMatchObject({ methodId: "pour-over", brewer: { name: "Cone" }, grinderSetting: "16" });
});

test("the home page keeps Today's room from the start, for as long as there is a Today", async ({
  page,
  site,
}) => {
  const member = await homeBarista(page, site);
  const headingTop = async () => (await page.getByRole("heading", { level: 1 }).boundingBox()).y;
  await visit(page, "/");
  await expect(page.getByRole("article", { name: "Lot 1" })).toContainText("Grind finer");
  await untilQuiet(page);
  const withToday = await headingTop();

  const held = new Promise((resolve) => page.route(/assets\/app-/, resolve, { times: 1 }));
  await page.reload({ waitUntil: "domcontentloaded" });
  const app = await held;
  expect(await headingTop()).toBe(withToday);

  await member.bags.update(member.bagId, { finished: true });
  await app.continue();
  await expect.poll(headingTop).toBeLessThan(withToday / 2);
});
