/** Two admins at work on one thing. The other one acts through the API. */
import type { Page } from "@playwright/test";
import {
  ApproveSuggestionDocument,
  CloseShopDocument,
  MergeShopsDocument,
} from "#tests/operations/admin.generated.ts";
import { SendNewsletterIssueDocument } from "#tests/operations/newsletter.generated.ts";
import { IssueRevisionDocument, ShopRevisionDocument } from "#tests/operations/writes.generated.ts";
import { suggest } from "#tests/support/accounts/admin.ts";
import {
  button,
  endSession,
  expect,
  field,
  signIn,
  test as base,
  toast,
  visit,
} from "#tests/support/browser.ts";
import { newCafe } from "#tests/support/cafes/cafes.ts";
import { logIn } from "#tests/support/browser/diary-page.ts";
import { saveIssue } from "#tests/support/newsletter.ts";

const test = base.extend({
  admin: [
    async ({ page, site }, use) => {
      const admin = await signIn(page, site);
      await site.grantAdmin(admin.email);
      await use(admin);
    },
    { auto: true },
  ],
  colleague: async ({ site }, use) => use(await site.admin()),
});

const nameBox = (page: Page) =>
  page.getByRole("group", { name: "Name" }).getByRole("textbox").first();
const shopOf = async (client, id) =>
  (await client.run(ShopRevisionDocument, { id })).admin.shopRecord.shop;

test("a café's edits outlive Merge and Close, and do not reopen it", async ({
  page,
  site,
  colleague,
}) => {
  const { id } = await newCafe(site);
  await visit(page, `/admin?section=shops&shop=${id}`);
  await field(page, "Website").fill("https://example.com/");
  await button(page, "Merge into another café").click();
  await button(page, "Merge into another café").click();
  await button(page, "Mark as closed").click();
  await button(page, "Reopen").click();
  await expect(button(page, "Mark as closed")).toBeEnabled();
  await expect(field(page, "Website")).toHaveValue("https://example.com/");

  await colleague.run(CloseShopDocument, { id });
  await button(page, "Save").click();
  await expect(toast(page)).toContainText("Café saved");
  expect((await shopOf(colleague, id)).state).toBe("CLOSED");

  await page.getByRole("link", { name: "Log", exact: true }).click();
  const lines = page.getByRole("main").locator("ol > li");
  await expect(lines.nth(0)).toContainText("Websitehttps://example.com/");
  await expect(lines.nth(1)).toContainText(/StatusIn business → .*closed/i);
});

test("a duplicate's dialog leaves the survivor alone", async ({ page, site, colleague }) => {
  const [duplicate, survivor] = [await newCafe(site), await newCafe(site)];
  await visit(page, `/admin?section=shops&shop=${duplicate.id}`);
  await nameBox(page).fill("Stale name");
  await colleague.run(MergeShopsDocument, {
    input: { duplicateId: duplicate.id, survivorId: survivor.id },
  });
  await button(page, "Save").click();
  await expect(page.getByText("has meanwhile been merged")).toContainText(survivor.name);
  await expect(nameBox(page)).toHaveValue("Stale name");
  expect((await shopOf(colleague, survivor.id)).name).toBe(survivor.name);
});

test("the edits of a second approval move to the café", async ({ page, colleague }) => {
  const name = `Rêvé ${crypto.randomUUID()}`;
  const { id } = await suggest(colleague, { name });
  await visit(page, "/admin?section=suggestions");
  await button(page.getByRole("listitem").filter({ hasText: name }), "Review").click();
  await field(page, "Website").fill("https://example.com/");
  const { shopId } = await colleague.run(ApproveSuggestionDocument, { input: { id } });

  await button(page, "Approve").click();
  await expect(toast(page)).toContainText("Another admin approved it first");
  await expect(page).toHaveURL(new RegExp(`shop=${shopId}`));
  await expect(button(page, "Save")).toBeVisible();
  await expect(field(page, "Website")).toHaveValue("https://example.com/");
});

test("a test mail keeps another admin's translation, across an ended session", async ({
  page,
  admin,
  colleague,
}) => {
  const english = { locale: "EN", subject: "Harvest", markdown: "News" };
  const { id } = await saveIssue(colleague, [english]);
  await visit(page, `/admin?section=newsletter&issue=${id}`);
  await page.getByLabel("Subject").fill("New harvest");
  await saveIssue(colleague, [english, { locale: "FR", subject: "Récolte", markdown: "Neuf" }], id);
  await endSession(page, admin);

  await button(page, "Send me a test").click();
  await logIn(page, admin);
  await expect(toast(page)).toContainText("A test is on its way");
  const { editions } = (await colleague.run(IssueRevisionDocument, { id })).admin.newsletterIssue;
  expect(editions).toEqual([{ subject: "New harvest" }, { subject: "Récolte" }]);
});

test("an editor whose issue was sent elsewhere hands the text back, and lets the admin go", async ({
  page,
  colleague,
}) => {
  const { id } = await saveIssue(colleague, [{ locale: "EN", subject: "Gone", markdown: "News" }]);
  await visit(page, `/admin?section=newsletter&issue=${id}`);
  await field(page, "Text").fill("An afterthought");
  await colleague.run(SendNewsletterIssueDocument, { id });

  await button(page, "Save and preview").click();
  await expect(page.getByRole("alert")).toContainText(/without your last changes.*afterthought/);
  await page.getByRole("link", { name: "All issues" }).click();
  await expect(button(page, "New issue")).toBeVisible();
});

test("a dialog that is in the address is closed by Back, and not reopened by it", async ({
  page,
}) => {
  await visit(page, "/admin");
  await page.getByRole("link", { name: "Cafés", exact: true }).click();
  const edit = button(page, "Edit").first();
  await edit.click();
  await expect(button(page, "Save")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page).toHaveURL(/section=shops$/);

  await edit.click();
  await button(page.getByRole("dialog"), "Close").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goBack();
  await expect(page).toHaveURL(/admin$/);
  await page.goForward();
  await expect(page).toHaveURL(/section=shops$/);
  await expect(edit).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the only admin is warned before leaving", async ({ page, site, admin }) => {
  await site.sql(`UPDATE users SET role = 'MEMBER' WHERE id <> '${admin.id}'`);
  await visit(page, "/account");
  await page.getByText("Delete my account…").click();
  await expect(page.getByText("You are this site’s only admin.")).toBeVisible();
});
