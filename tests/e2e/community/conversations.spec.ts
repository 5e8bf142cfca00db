import { RateShopDocument } from "#tests/operations/cafes.generated.ts";
import { DeleteCommentDocument } from "#tests/operations/comments.generated.ts";
import { EditCommentDocument, SayDocument } from "#tests/operations/conversations.generated.ts";
import { comment } from "#tests/support/accounts/admin.ts";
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
import { newCafe } from "#tests/support/cafes/cafes.ts";
import { chooseForComment } from "#tests/support/community/comments.ts";
import { card } from "#tests/support/browser/map.ts";

const log = (page) => page.getByRole("log");
const replies = (page) => page.getByRole("list", { name: "Replies" }).getByRole("listitem");

test("a reply, a vote, a rating and an edit arrive live, and replies outlast their parent", async ({
  page,
  newPage,
  site,
}) => {
  const cafe = await newCafe(site);
  const asker = await signIn(page, site, "Ada Fictive");
  await comment(asker, cafe.id, "Any decaf?");
  const other = await newPage({ baseURL: site.url, viewport: PHONE });
  const helper = await signIn(other, site, "Ben Fictif");
  for (const each of [page, other]) await visit(each, `/shop/${cafe.id}`);

  await button(log(other), "Helpful").click();
  await expect(log(page)).toContainText("1 member found this helpful");
  await button(log(other), "Reply").click();
  await expect(log(other).getByRole("textbox")).toBeFocused();
  await other.keyboard.insertText("Yes, a washed one");
  await reload(other);
  await expect(button(other, "Helpful · 1")).toHaveAttribute("aria-pressed", "true");
  await expect(field(other, "Your reply to Ada Fictive")).toHaveValue("Yes, a washed one");
  await button(log(other), "Post").click();
  await expect(replies(page)).toContainText(["Yes, a washed one"]);
  await helper.run(RateShopDocument, { input: { shopId: cafe.id, stars: 4 } });
  await expect(replies(page).getByRole("img", { name: /^4/ })).toBeVisible();

  await chooseForComment(replies(other), "Edit");
  await field(other, "Edit your comment").fill("Yes, a natural one");
  await button(log(other), "Save").click();
  await expect(replies(page)).toContainText([/edited.*Yes, a natural one/]);

  await chooseForComment(log(page), "Delete");
  await button(page, "Delete for good").click();
  await expect(log(page)).toBeFocused();
  for (const each of [page, other]) {
    await expect(log(each)).toContainText(/^This comment is no longer here.*a natural one/);
    await expect(log(each)).not.toContainText("Ada");
  }

  await visit(other, "/my-cafes");
  await other.getByRole("link", { name: cafe.name }).click();
  await expect(log(other).locator("[aria-current]")).toContainText("a natural one");
  await other.goBack();
  await button(other, "Delete").click();
  await button(other, "Delete for good").click();
  await expect(log(page)).toHaveText("No comments yet. Be the first to comment.");
});

test("an edit from another device shows both versions", async ({ page, site }) => {
  const cafe = await newCafe(site);
  const member = await signIn(page, site);
  const id = await comment(member, cafe.id, "First");
  await page.route(/\?live$/, () => {});
  await visit(page, `/shop/${cafe.id}`);
  await chooseForComment(log(page), "Edit");
  await field(page, "Edit your comment").fill("From the laptop");
  await member.run(EditCommentDocument, { id, input: { text: "From the phone" } });

  await button(log(page), "Save").click();
  await expect(page.locator("[data-conflicts]")).toContainText(/From the laptop.*From the phone/);
  await button(page, "Keep mine").click();
  await button(log(page), "Save").click();
  await expect(log(page).locator("p[lang]")).toHaveText("From the laptop");
});

test("a link opens an old reply in its thread, and says when it has gone", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/404/);
  const [{ id: shopId }, member] = [await newCafe(site), await site.member()];
  const parentId = await comment(member, shopId, "The old question");
  const replyIds = [];
  for (let n = 1; n <= 7; n++) {
    const input = { shopId, parentId, text: `Answer ${n}.` };
    replyIds.push((await member.run(SayDocument, { input })).id);
  }
  for (let n = 1; n <= 20; n++) await comment(member, shopId, `Cup ${n}.`);

  await visit(page, `/comment/${replyIds[0]}`);
  const linked = log(page).locator("[aria-current]");
  await expect(linked).toContainText("Answer 1.");
  await expect(linked).toBeInViewport();
  await expect(log(page)).toContainText("The old question");
  await button(page, "Show earlier replies").click();
  await expect(replies(page)).toContainText(replyIds.map((_, n) => `Answer ${n + 1}.`));
  await expect(replies(page)).toHaveCount(7);

  await member.run(DeleteCommentDocument, { id: replyIds[0] });
  await expect(replies(page)).toHaveCount(6);
  await reload(page);
  await expect(page.getByText("This comment is no longer here")).toBeVisible();
  expect((await visit(page, `/comment/${replyIds[0]}`)).status()).toBe(404);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/no longer here/);
});

test("a tab has one stream however much it follows, and none while it is hidden", async ({
  page,
  site,
}) => {
  const open = new Set();
  page.on("request", (request) => request.url().endsWith("?live") && open.add(request));
  page.on("requestfailed", (request) => open.delete(request));
  const followed = () => [...open].map((request) => request.postDataJSON().variables);
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  const [member, cafe] = [await signIn(page, site), await newCafe(site)];
  await visit(page, `/map/paris?q=${cafe.name}&shop=${cafe.id}`);
  await expect(log(card(page, cafe.name))).toBeVisible();
  await button(page, "Comments").click();
  await expect(log(page.getByRole("dialog", { name: /^Comments on/ }))).toBeVisible();
  await comment(member, cafe.id, "Heard twice");
  await expect(page.locator("[role=log]")).toContainText(["Heard twice", "Heard twice"]);
  await expect.poll(followed).toHaveLength(1);
  expect(followed()[0].shopIds).toContain(cafe.id);

  await setHidden(true);
  await expect.poll(followed).toEqual([]);
  await comment(member, cafe.id, "Meanwhile");
  await setHidden(false);
  await expect(page.locator("[role=log]")).toContainText(["Meanwhile", "Meanwhile"]);
  expect(followed()).toHaveLength(1);
});
