/** What the shared form, dialog and mutation code gives every screen, each shown on one or two. */
import type { Page } from "@playwright/test";
import { ShopMarkDocument } from "#tests/operations/cafes.generated.ts";
import { DiaryDocument } from "#tests/operations/diary.generated.ts";
import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import { comment } from "#tests/support/accounts/admin.ts";
import {
  button,
  endSession,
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
import { newCafe } from "#tests/support/cafes/cafes.ts";
import { commentsOf } from "#tests/support/community/comments.ts";
import { choose, jpeg, logIn, titles, unfold } from "#tests/support/browser/diary-page.ts";
import { withDiary } from "#tests/support/diary/diary.ts";
import { listsOf } from "#tests/support/community/lists.ts";

test.use({ viewport: PHONE, hasTouch: true });

/** The next such mutation is carried out, and its answer never arrives. */
async function loseAnswerTo(page: Page, mutation: string) {
  let isLost = false;
  await page.route("**/graphql", async (route) => {
    if (isLost || !route.request().postData().includes(mutation)) return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}

test("a bag survives Back and a reload, and is saved once after a lost answer @journey", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  const member = await signIn(page, site);
  await visit(page, "/coffee-diary?view=beans");
  await button(page, "Add a bag").click();
  await field(page, "Name").fill("Lot 1");
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page).toHaveURL(/view=beans$/);

  await reload(page);
  await doubleTap(button(page, "Add a bag"));
  await expect(field(page, "Name")).toHaveValue("Lot 1");
  await expect(page.getByText("What you typed earlier is here")).toBeVisible();
  await loseAnswerTo(page, "CreateBag");
  await button(page, "Save").click();
  await expect(toast(page)).toContainText("Could not save the bag");
  await field(page, "Name").fill("Lot 2");
  await button(page, "Save").click();
  await expect(titles(page)).toHaveText(["Lot 2"]);
  expect((await member.run(DiaryDocument)).bags.nodes).toHaveLength(1);

  await button(page, "Add a bag").click();
  await expect(field(page, "Name")).toBeEmpty();
  await field(page, "Name").fill("Unwanted");
  await button(page, "Cancel").click();
  await button(page, "Discard").click();
  await button(page, "Add a bag").click();
  await expect(field(page, "Name")).toBeEmpty();
});

for (const [label, action, mutation] of [
  ["Full name", "Save changes", "UpdateProfile"],
  ["A few lines", "Save the page", "EditPublicPage"],
]) {
  test(`"${label}" can be put back after a lost answer`, async ({
    page,
    site,
    allowConsoleErrors,
  }) => {
    allowConsoleErrors(/ERR_FAILED/);
    await signIn(page, site, "Ada Fictive");
    await visit(page, "/account");
    const before = await field(page, label).inputValue();
    await loseAnswerTo(page, mutation);
    await field(page, label).fill("Second thoughts");
    await button(page, action).click();
    await expect(page.getByRole("alert")).toBeVisible();

    await field(page, label).fill(before);
    await button(page, action).click();
    await expect(toast(page)).toContainText("saved");
    await reload(page);
    await expect(field(page, label)).toHaveValue(before);
  });
}

test("a list that a lost answer made public can be made private again", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED|status of 404/);
  const lists = listsOf(await signIn(page, site));
  const list = await lists.make({ name: "Walk" }, []);
  await visit(page, list.path);
  await loseAnswerTo(page, "UpdateList");
  await button(page, "Edit or share").click();
  await field(page, "Name").fill("Long walk");
  await page.getByRole("radio", { name: "Public" }).check();
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toBeVisible();

  await page.getByRole("radio", { name: "Private" }).check();
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await lists.read(list.id)).toMatchObject({ name: "Long walk", visibility: "PRIVATE" });
});

test("Back closes one sheet at a time, and one closed by hand costs no extra press", async ({
  page,
  site,
}) => {
  const member = await signIn(page, site);
  await visit(page, "/coffee-diary");
  await page.getByRole("link", { name: "Beans" }).click();
  await button(page, "Add a bag").click();
  await field(page, "Name").fill("Lot 1");
  await endSession(page, member);
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toHaveCount(2);

  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.goBack();
  await expect(page).toHaveURL(/coffee-diary$/);
});

test("a comment that hangs frees its form, and is posted once", async ({ page, site }) => {
  const { id } = await newCafe(site);
  const member = await signIn(page, site);
  await page.clock.install();
  await visit(page, `/shop/${id}`);
  await field(page, "Your comment").fill("Worth the wait");
  // Any other request that is open when the clock jumps would time out too.
  await untilQuiet(page);
  const held = new Promise((resolve) => {
    void page.route("**/graphql", (route) =>
      route.request().postData().includes("PostComment") ? resolve(route) : route.fallback(),
    );
  });
  await button(page, "Post").click();
  const route = await held;
  await page.clock.fastForward(21_000);
  await expect(page.getByRole("alert")).toContainText("Your comment could not be posted");
  await expect(field(page, "Your comment")).toBeEnabled();

  // It arrives after all.
  await page.request.fetch(route.request());
  await expect(field(page, "Your comment")).toBeEmpty();
  expect((await commentsOf(member, id)).texts).toEqual(["Worth the wait"]);
});

test("a photo whose upload hangs frees its form, and outlives a reload", async ({ page, site }) => {
  await signIn(page, site);
  await page.clock.install();
  await visit(page, "/coffee-diary?new");
  await field(page, "Title").fill("With a photo");
  await unfold(page, "Photos");
  await untilQuiet(page);
  await page.route("**/api/photos", () => {});
  const uploading = page.waitForRequest("**/api/photos");
  await choose(page, "Choose photos", await jpeg());
  await uploading;
  await page.clock.fastForward(46_000);
  await expect(page.getByRole("alert")).toContainText("The photo could not be sent yet");

  await button(page, "Upload cup.jpg again").click();
  await page.unroute("**/api/photos");
  await reload(page);
  await expect(page.getByAltText("Photo 1 of 1")).toBeVisible();
});

test("a visitor's rating goes on after signing in, and a double tap does it once", async ({
  page,
  site,
}) => {
  const [{ id: shopId }, member] = [await newCafe(site), await site.member()];
  await visit(page, `/shop/${shopId}`);
  await button(page, "4 stars out of 5").click();
  await logIn(page, member);
  await expect(button(page, "4 stars out of 5")).toHaveAttribute("aria-pressed", "true");

  await doubleTap(button(page, "2 stars out of 5"));
  await expect(button(page, "2 stars out of 5")).toHaveAttribute("aria-pressed", "true");
  await doubleTap(button(page, "Save"));
  await expect(button(page, "Saved")).toBeVisible();
  expect((await member.run(ShopMarkDocument, { shopId })).shopMark).toMatchObject({
    stars: 2,
    saved: true,
  });
});

test("a write does not go on for another member", async ({ page, site }) => {
  const [{ id }, other] = [await newCafe(site), await site.member()];
  const member = await signIn(page, site);
  await visit(page, `/shop/${id}`);
  await field(page, "Your comment").fill("Mine alone");
  await endSession(page, member);
  await button(page, "Post").click();
  await logIn(page, other);
  await expect(field(page, "Your comment")).toBeEmpty();
  expect((await commentsOf(other, id)).texts).toEqual([]);
});

test("a download asks for the session that has ended, and then begins", async ({ page, site }) => {
  const member = await signIn(page, site);
  await visit(page, "/coffee-diary?view=transfer");
  const link = page.locator("a[download]");
  await link.waitFor();
  await endSession(page, member);
  await link.click();
  const download = page.waitForEvent("download");
  await logIn(page, member);
  expect(await (await download).failure()).toBeNull();
});

test("an edit shows both versions of what another device changed, and keeps the rest of both", async ({
  page,
  site,
}) => {
  const member = withDiary(await signIn(page, site));
  const { id } = await member.entries.create({ title: "Plain", notes: "Thin" });
  await visit(page, "/coffee-diary");
  await button(page, "Plain").click();
  await button(page, "Edit").click();
  await field(page, "Title").fill("From the phone");
  await field(page, "Notes").fill("Sweet");
  await member.entries.update(id, { title: "From the laptop", rating: 5 });

  await button(page, "Save").click();
  await expect(page.getByRole("group", { name: "Title" })).toHaveText(
    /YoursFrom the phone.*Saved meanwhileFrom the laptop/,
  );
  await expect(page.locator("[data-conflicts]")).toBeFocused();
  await expectAccessible(page);
  await button(page, "Use this one").click();
  await button(page, "Save").click();
  await expect(toast(page)).toContainText("Coffee entry updated");
  expect((await member.run(DiaryDocument)).diaryEntries.nodes).toMatchObject([
    { title: "From the laptop", notes: "Sweet", rating: 5 },
  ]);
});

test("Cancel on a written entry can be undone, with its photo", async ({ page, site }) => {
  await signIn(page, site);
  await visit(page, "/coffee-diary?new");
  await field(page, "Title").fill("Nearly lost");
  await unfold(page, "Photos");
  await choose(page, "Choose photos", await jpeg());
  await expect(page.getByAltText("Photo 1 of 1")).toBeVisible();
  await button(page, "Cancel").click();
  await button(toast(page), "Undo").click();
  await button(page, "Add to diary").click();
  await expect(page.getByRole("listitem").getByAltText("Photo 1 of 1")).toBeVisible();
});

test("a comment outlives its card, shows in a second tab, and waits out an ended session", async ({
  page,
  site,
}) => {
  const { id, name } = await newCafe(site);
  const member = await signIn(page, site);
  await visit(page, `/map/paris?q=${name}&shop=${id}`);
  await field(page, "Your comment").fill("Half a thought");
  await button(page, "Hide details").click();
  await button(page, "Show details").click();
  await expect(field(page, "Your comment")).toHaveValue("Half a thought");

  await endSession(page, member);
  const tab = await page.context().newPage();
  await visit(tab, `/shop/${id}`);
  await tab.getByRole("main").getByRole("link", { name: "Login / Sign Up" }).click();
  await logIn(tab, member);
  await button(tab, "Post").click();
  await expect(tab.getByRole("log")).toContainText("Half a thought");
  await expect(field(page, "Your comment")).toBeEmpty();
});

test("a reply and a list are each made once, through an ended session and a lost answer", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  const [{ id: shopId }, member] = [await newCafe(site), await signIn(page, site)];
  await comment(await site.member(), shopId, "Any decaf?");
  const count = async (table: string, column: string) =>
    (await site.sql(`SELECT 1 FROM ${table} WHERE ${column} = $1`, [member.id])).length;
  await visit(page, `/shop/${shopId}`);

  const log = page.getByRole("log");
  await button(log, "Reply").click();
  await expect(log.getByRole("textbox")).toBeFocused();
  await page.keyboard.insertText("Yes, a washed one");
  await endSession(page, member);
  await doubleTap(button(log, "Post"));
  await logIn(page, member);
  await expect(log.getByRole("list", { name: "Replies" })).toContainText("Yes, a washed one");
  expect(await count("comments", "author_id")).toBe(1);

  await button(page, "Add to a list").click();
  await field(page, "New list").fill("Decaf");
  await loseAnswerTo(page, "CreateShopList");
  await doubleTap(button(page, "Create the list"));
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("Please try again later");
  await button(page, "Create the list").click();
  await expect(page.getByRole("checkbox", { name: "Decaf" })).toBeChecked();
  expect(await count("shop_lists", "user_id")).toBe(1);
});
