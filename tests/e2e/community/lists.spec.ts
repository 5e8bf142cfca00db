import {
  button,
  expect,
  field,
  hydrated,
  PHONE,
  signIn,
  test,
  toast,
  untilQuiet,
  visit,
} from "#tests/support/browser.ts";
import { newCafe } from "#tests/support/cafes/cafes.ts";
import { listsOf } from "#tests/support/community/lists.ts";

const cards = (page) => page.getByRole("main").getByRole("heading", { level: 2 });

test("a member makes a list from a café's page, shares it by link, and ends the link @journey", async ({
  page,
  site,
  newPage,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 404/);
  const cafe = await newCafe(site);
  await page.setViewportSize(PHONE);
  await signIn(page, site, "Ada Fictive");
  await visit(page, `/shop/${cafe.id}`);
  await button(page, "Save").click();
  await expect(button(page, "Saved")).toBeVisible();
  await button(page, "Add to a list").click();
  await field(page, "New list").fill("Sunday <b>walk</b>");
  await button(page, "Create the list").click();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(2);

  await visit(page, "/my-cafes");
  await expect(page.getByRole("heading", { level: 3 }).first()).toHaveText("Saved coffee shops");
  await page.getByRole("link", { name: "Sunday <b>walk</b>" }).click();
  await button(page, "Add a note").click();
  await field(page, "Your note").fill("Ask for the filter");
  await button(page, "Save").click();
  const privateUrl = page.url();

  await button(page, "Edit or share").click();
  await page.getByRole("radio", { name: "Shared by link" }).check();
  await expect(page.getByRole("dialog")).toContainText("all your notes");
  await button(page, "Save").click();
  await expect(page).not.toHaveURL(privateUrl);
  const link = page.url();

  const friend = await newPage({ javaScriptEnabled: false });
  expect((await friend.goto(privateUrl)).status()).toBe(404);
  await friend.goto(link);
  await expect(friend.getByRole("main")).toContainText("Ask for the filter");
  await expect(friend.locator("meta[name=robots]")).toHaveAttribute("content", /noindex/);

  await button(page, "Edit or share").click();
  await page.getByRole("radio", { name: "Private" }).check();
  await button(page, "Save").click();
  await expect(page).toHaveURL(privateUrl);
  expect((await friend.reload()).status()).toBe(404);

  await page.reload();
  await hydrated(page);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download as GPX" }).click();
  expect((await download).suggestedFilename()).toBe("Sunday-b-walk-b.gpx");
});

test("the owner reorders by keyboard, undoes a removal, settles a conflict, and deletes", async ({
  page,
  site,
}) => {
  const [a, b, c] = [await newCafe(site), await newCafe(site), await newCafe(site)];
  const lists = listsOf(await signIn(page, site));
  const list = await lists.make({ name: "Walk", visibility: "PUBLIC" }, [
    [a.id, "Mine"],
    [b.id],
    [c.id],
  ]);
  const html = await (await visit(page, list.path)).text();
  expect(html).toContain('"@type":"ItemList"');
  async function expectOrder(...cafes) {
    const names = cafes.map(({ name }) => name);
    await expect(cards(page)).toHaveText(names);
    await expect
      .poll(async () => (await lists.read(list.id)).items.nodes.map(({ shop }) => shop.name))
      .toEqual(names);
  }

  await button(page, `Move ${a.name} down`).press("Enter");
  await expectOrder(b, a, c);
  await page.keyboard.press("Enter");
  await expectOrder(b, c, a);
  await button(page, `Remove ${c.name}`).click();
  await expectOrder(b, a);
  await button(toast(page), "Undo").click();
  await expectOrder(b, c, a);

  await button(page, "Edit the note").click();
  await field(page, "Your note").fill("From the laptop");
  await lists.note(list.items.nodes[0].id, "From the phone");
  await button(page, "Save").click();
  await expect(page.locator("[data-conflicts]")).toContainText("From the phone");
  await page.locator("[data-conflicts]").getByRole("button").first().click();
  await button(page, "Save").click();
  await button(page, `Remove ${a.name}`).click();
  await expect(page.getByRole("dialog")).toContainText("From the laptop");
  await button(page, "Remove").click();
  await expectOrder(b, c);

  await button(page, "Delete the list").click();
  await button(page, "Delete").click();
  await expect(page).toHaveURL("/my-cafes");
  expect(await lists.all()).toEqual([]);
});

test("a list works without WebGL, and a move that is lost goes back", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  const [a, b] = [await newCafe(site), await newCafe(site)];
  const lists = listsOf(await signIn(page, site));
  const list = await lists.make({ name: "Walk", visibility: "LINK" }, [[a.id], [b.id]]);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await visit(page, list.path);
  await expect(button(page, "Edit or share")).toBeVisible();
  await expect(button(page, `Show ${a.name} on the map`)).toBeHidden();

  await page.route("**/graphql", (route) => route.abort());
  await button(page, `Move ${b.name} up`).click();
  await expect(toast(page)).toContainText("try again");
  await expect(cards(page)).toHaveText([a.name, b.name]);
});

test("Done makes the list whose name was typed", async ({ page, site }) => {
  const lists = listsOf(await signIn(page, site));
  await visit(page, `/shop/${(await newCafe(site)).id}`);
  await button(page, "Add to a list").click();
  await field(page, "New list").fill("Rainy days");
  await button(page, "Done").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await lists.all()).toContainEqual(
    expect.objectContaining({ name: "Rainy days", shopCount: 1 }),
  );
});

test("with no network, one's own lists say so, and load when it is back", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  await listsOf(await signIn(page, site)).make({ name: "Rainy days" }, []);
  await visit(page, "/auth");
  await untilQuiet(page);
  await page.route(/\/(graphql|healthz)/, (route) => route.abort());
  await page.getByRole("banner").getByText("Test Member").first().click();
  await page.getByRole("link", { name: "My cafés" }).click();
  await expect(
    page.getByText("This will load as soon as you are back online.").first(),
  ).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.unrouteAll();
  await expect(page.getByRole("link", { name: "Rainy days" })).toBeVisible();
});
