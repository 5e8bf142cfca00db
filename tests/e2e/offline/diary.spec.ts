/** The diary's copy in the browser: reading and changing it with no network, and how long it stays. */
import type { Page } from "@playwright/test";
import { BagStatesDocument, KitDocument } from "#tests/operations/brewing.generated.ts";
import {
  button,
  expect,
  field,
  reload,
  signIn,
  untilQuiet,
  visit,
} from "#tests/support/browser.ts";
import {
  choose,
  deleteEntry,
  editEntry,
  jpeg,
  titles,
  unfold,
} from "#tests/support/browser/diary-page.ts";
import { withDiary } from "#tests/support/diary/diary.ts";
import { announceNetwork, storedIn, test, untilKept } from "#tests/support/browser/offline.ts";

const section = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();

test("with no network a member reads, searches and changes everything, and gets the advice", async ({
  page,
  line,
  site,
}) => {
  const member = withDiary(await signIn(page, site));
  const { id: bagId } = await member.bags.create({ name: "Old lot", process: "Washed" });
  await member.bags.create({ name: "Unwanted" });
  const shot = { methodId: "espresso", doseGrams: 18, yieldGrams: 36, bagId };
  await member.entries.create({
    ...shot,
    title: "Sharp",
    grinderSetting: "16",
    tasteIds: ["sour"],
  });
  await member.entries.create({
    ...shot,
    title: "Dark",
    grinderSetting: "12",
    tasteIds: ["bitter"],
  });
  await member.entries.create({ title: "Mistake", flavorIds: ["lemon"] });
  await visit(page, "/");
  await page.getByRole("article").first().waitFor();
  await untilKept(page);

  line.cut();
  await visit(page, "/");
  await expect(page.getByRole("article", { name: "Old lot" })).toContainText("12 → 14");
  await button(page.getByRole("article", { name: "Old lot" }), "Log it this way").click();
  await button(page, "4 stars out of 5").click();

  await visit(page, "/coffee-diary");
  await expect(page.getByText("You are offline.")).toBeVisible();
  for (const [search, found] of [
    ["水洗 sour", ["Sharp"]],
    ["citron", ["Mistake"]],
    ["", ["Dark", "Mistake", "Dark", "Sharp"]],
  ] as const) {
    await page.getByRole("searchbox", { name: "Search your diary" }).fill(search);
    await expect(titles(page)).toHaveText([...found]);
  }
  await deleteEntry(page, "Mistake");
  await editEntry(page, "Sharp", { Title: "Too sharp" });

  await section(page, "Beans");
  await button(page.getByRole("listitem").filter({ hasText: "Unwanted" }), "Delete").click();
  await button(page, "Delete for good").click();
  await button(page, "Freeze").click();
  await button(page, "Add a bag").click();
  await field(page, "Name").fill("New lot");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();

  await visit(page, "/recipe-editor?from=five-pour");
  await field(page, "Name").fill("Cabin");
  await button(page, "Save").click();
  await field(page, "Bag of beans").selectOption("New lot");
  await reload(page);
  await button(page, "Start the timer").click();
  const log = page.getByRole("link", { name: "Log this brew" });
  while (!(await log.isVisible()))
    await page.getByRole("button", { name: /^(Skip|Finish)/ }).press("Enter");
  await log.click();
  await button(page, "Add to diary").click();
  await expect(titles(page)).toHaveText(["New lot", "Dark", "Dark", "Too sharp"]);
  expect(await member.titles()).toEqual(["Mistake", "Dark", "Sharp"]);

  line.mend();
  await announceNetwork(page);
  await expect.poll(member.titles).toEqual(["New lot", "Dark", "Dark", "Too sharp"]);
  const { recipes } = await member.run(KitDocument);
  expect(await member.brews()).toMatchObject([
    { bag: { name: "New lot" }, recipeId: recipes.nodes[0].id },
    { grinderSetting: "14", rating: 4 },
    {},
    {},
  ]);
  expect((await member.run(BagStatesDocument)).bags.nodes).toMatchObject([
    { name: "New lot" },
    { name: "Old lot", freshness: "FROZEN" },
  ]);
  await expect.poll(() => storedIn(page)).not.toContain("diary-change");
});

test.describe("in a tab that stays open", () => {
  test.use({ serviceWorkers: "block" });

  test("a bag's photo that could not be sent at first goes along when it is saved", async ({
    page,
    site,
  }) => {
    const member = withDiary(await signIn(page, site));
    await visit(page, "/coffee-diary?view=beans");
    await page.route("/api/photos", (route) => route.abort(), { times: 1 });
    await button(page, "Add a bag").click();
    await field(page, "Name").fill("Lot");
    await unfold(page, "Photo");
    await choose(page, "Choose photos", await jpeg());
    await expect(page.getByRole("alert")).toContainText("could not be sent yet");
    await button(page, "Save").click();
    await expect(page.getByRole("dialog")).toBeHidden();
    expect((await member.run(BagStatesDocument)).bags.nodes).toMatchObject([{ photos: [{}] }]);
  });

  for (const ending of ["logout", "expiry"]) {
    test(`the copy does not outlast a session's ${ending}`, async ({ page, site }) => {
      const member = withDiary(await signIn(page, site, "Ada Fictive"));
      const { id } = await member.recipes.create({
        name: "Secret",
        methodId: "other",
        doseGrams: 9,
        steps: [{ title: "Stir" }],
      });
      await visit(page, `/my-recipe?id=${id}`);
      await field(page, "Grinder setting").fill("7");
      await button(page, "Start the timer").click();
      await button(page, "Show the recipe").click();
      const copy = `${member.id}.diary"`;
      expect(await storedIn(page)).toContain(copy);

      if (ending === "expiry") {
        await untilQuiet(page);
        await page.context().clearCookies();
        await announceNetwork(page);
      } else {
        await page.getByRole("banner").getByText("Ada Fictive").first().click();
        await button(page, "Log out everywhere").click();
      }
      await expect.poll(() => storedIn(page)).not.toContain(ending === "logout" ? member.id : copy);
      await expect(page.getByText("Secret")).toHaveCount(0);
    });
  }

  test("without a database in the browser, the diary still opens and saves", async ({
    page,
    site,
  }) => {
    const member = withDiary(await signIn(page, site));
    await member.entries.create({ title: "Cup" });
    await page.addInitScript(() =>
      Object.defineProperty(window, "indexedDB", { value: undefined }),
    );
    await visit(page, "/coffee-diary");
    await editEntry(page, "Cup", { Title: "Mug" });
    expect(await member.titles()).toEqual(["Mug"]);
  });
});
