import type { Page } from "@playwright/test";
import { KitDocument } from "#tests/operations/brewing.generated.ts";
import { SayDocument } from "#tests/operations/conversations.generated.ts";
import {
  CountBrewsDocument,
  SharedRecipeDocument,
} from "#tests/operations/shared-recipes.generated.ts";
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
import { doubleTap } from "#tests/support/browser/touch.ts";
import { logIn } from "#tests/support/browser/diary-page.ts";
import { withDiary } from "#tests/support/diary/diary.ts";
import { MADE_UP_RECIPE, publish, share } from "#tests/support/community/shared-recipes.ts";

test.use({ viewport: PHONE, hasTouch: true });

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const title = (page: Page) => page.getByRole("heading", { level: 1 });

test("a visitor brews a shared recipe at their dose, saves a copy and logs the cup @journey", async ({
  page,
  site,
}) => {
  const [author, reader] = [await site.member("Ada Fictive"), await site.member()];
  const brewer = crypto.randomUUID();
  const id = await share(author, { name: "<b>Sunday</b>" }, { brewer });
  await share(author, { name: "Monday" });

  await visit(page, "/brew");
  await page.getByRole("main").getByRole("link", { name: "Members’ recipes" }).click();
  await expect(link(page, "Monday")).toBeVisible();
  await field(page, "Brewer").selectOption(brewer);
  await expect(link(page, "Monday")).toBeHidden();
  await expectAccessible(page);
  await link(page, "<b>Sunday</b>").click();
  await field(page, "Coffee").fill("30");
  await expectAccessible(page);
  await button(page, "Start the timer").click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("BloomUp to 100 g");
  await button(page, "Show the recipe").click();

  await button(page, "Save a copy").click();
  await logIn(page, reader);
  await expect(page.getByText("Based on <b>Sunday</b> · Ada Fictive")).toBeVisible();
  await expect(field(page, "Coffee")).toHaveValue("30");
  await expect.poll(async () => (await reader.run(KitDocument)).recipes.nodes).toHaveLength(1);

  await button(page, "Open the timer").click();
  await expect(page).toHaveURL(`/recipe/${id}`);
  for (const name of ["Skip", "Skip", "Finish"]) await button(page, name).press("Enter");
  await link(page, "Log this brew").click();
  await expect(field(page, "Title")).toHaveValue("<b>Sunday</b>");
  await button(page, "Add to diary").click();
  await expect
    .poll(withDiary(reader).brews)
    .toMatchObject([{ recipeId: id, doseGrams: 30, waterGrams: 500 }]);
});

test("a shared recipe's steps keep their language in the timer, and in its bar on other pages", async ({
  page,
  site,
}) => {
  const steps = [{ title: "むらし", seconds: 600 }];
  await visit(page, `/recipe/${await share(await site.member(), { name: "朝のいっぱい", steps })}`);
  await button(page, "Start the timer").click();
  await expect(page.getByRole("dialog").locator("h2[lang=ja]")).toHaveText("むらし");

  await visit(page, "/brewing");
  const bar = page.getByRole("region", { name: "朝のいっぱい" });
  await expect(bar.locator("[lang=ja]").first()).toHaveText("朝のいっぱい");
  await expect(bar.getByRole("status").locator("[lang=ja]").first()).toHaveText("むらし");
});

test("a recipe's conversation is live, and closes while the recipe is withdrawn", async ({
  page,
  site,
}) => {
  const author = await site.member("Ada Fictive");
  const recipeId = await share(author);
  await signIn(page, site);
  await visit(page, `/recipe/${recipeId}`);
  const log = page.getByRole("log");
  await field(page, "Your comment").fill("How fine a grind?");
  await button(page, "Post").click();
  await expect(log).toContainText("How fine a grind?");
  await author.run(SayDocument, { input: { recipeId, text: "Like sand." } });
  await expect(log).toContainText("Like sand.");

  await publish(author, recipeId, { published: false });
  await expect(page.getByText("This recipe is no longer public")).toBeVisible();
  await expect(log).toHaveCount(0);
  await publish(author, recipeId);
  await expect(log).toContainText("Like sand.");
});

test("an author publishes what the dialog shows, and later edits wait for them", async ({
  page,
  site,
}) => {
  const author = withDiary(await signIn(page, site));
  const { id } = await author.recipes.create({ ...MADE_UP_RECIPE, notes: "A secret" });
  const publicCopy = () => site.visitor().run(SharedRecipeDocument, { id });

  await visit(page, `/my-recipe?id=${id}`);
  await button(page, "Share this recipe").click();
  await field(page, "Notes for readers").fill("For light roasts");
  const preview = page.getByRole("region", { name: "What becomes public" });
  await expect(preview).toContainText("For light roasts");
  await expect(preview).not.toContainText("A secret");
  await expectAccessible(page);
  await author.recipes.update(id, { name: "From my laptop" });
  await button(page, "Publish").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("another device");
  await expect(preview).toContainText("From my laptop");
  await button(page, "Publish").press("Enter");
  await expect(button(page, "Edit its presentation")).toBeFocused();

  await link(page, "Edit this recipe").click();
  await field(page, "Name").fill("Renamed");
  await button(page, "Save").click();
  await link(page, "See its public page").click();
  await expect(title(page)).toHaveText("From my laptop");
  await link(page, "Edit or withdraw").click();
  await button(page, "Publish changes").click();
  await doubleTap(button(page.getByRole("dialog"), "Publish changes"));
  await expect.poll(publicCopy).toMatchObject({ name: "Renamed", notes: "For light roasts" });

  await button(page, "Withdraw").click();
  await button(page.getByRole("group"), "Withdraw").press("Enter");
  await expect(button(page, "Share this recipe")).toBeFocused();
  expect(await publicCopy()).toBeNull();
});

test("a member's choice to count brings the figures, and the page tells search engines", async ({
  page,
  site,
}) => {
  const id = await share(await site.member(), { name: "</script>Sunday" });
  const members = [await site.member(), await site.member(), await signIn(page, site)];
  for (const member of members)
    await withDiary(member).entries.create({ title: "Cup", rating: 4, recipeId: id });
  for (const member of members.slice(0, 2)) await member.run(CountBrewsDocument, { counts: true });
  const structured = async () =>
    JSON.parse(await page.locator("[type='application/ld+json']").textContent());

  await visit(page, `/recipe/${id}`);
  const image = await page.locator("meta[property='og:image']").getAttribute("content");
  expect(image).toBe(`${site.url}/api/recipes/${id}/preview.png`);
  expect(await structured()).toMatchObject({ "@type": "Recipe", name: "</script>Sunday", image });
  expect(await structured()).not.toHaveProperty("aggregateRating");

  await field(page, "Count my cups of shared recipes").check();
  await expect(page.getByText("Brewed by 3 members")).toBeVisible();
  await reload(page);
  expect((await structured()).aggregateRating).toMatchObject({ ratingValue: 4, ratingCount: 3 });
});

test("a withdrawn recipe is a 404, but a brew of it runs on", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/404/);
  const author = await site.member();
  const id = await share(author);
  await visit(page, `/recipe/${id}`);
  await button(page, "Start the timer").click();
  await publish(author, id, { published: false });

  const response = await site.visitor().request(`/recipe/${id}`);
  expect(response.status).toBe(404);
  expect(await response.text()).not.toContain(MADE_UP_RECIPE.name);
  await reload(page);
  await expect(page.getByRole("dialog").getByRole("heading", { name: "Bloom" })).toBeVisible();

  await visit(page, "/recipe/five-pour/fr");
  await expect(page).toHaveURL("/brew/five-pour/fr");
});
