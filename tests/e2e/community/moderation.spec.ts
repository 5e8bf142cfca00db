import { AddShopPhotoDocument } from "#tests/operations/answers.generated.ts";
import { ReportContentDocument } from "#tests/operations/moderation.generated.ts";
import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import { comment } from "#tests/support/accounts/admin.ts";
import { button, expect, PHONE, signIn, test, toast, visit } from "#tests/support/browser.ts";
import { newCafe } from "#tests/support/cafes/cafes.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";

test("a member reports a photo, mutes its author, and unmutes them on the account page", async ({
  page,
  site,
}) => {
  const [author, shop] = [await site.member("Ada Fictive"), await newCafe(site)];
  const { id: photoId } = await withDiary(author).upload(await picture().jpeg().toBuffer());
  await author.run(AddShopPhotoDocument, { input: { shopId: shop.id, photoId } });
  const photo = page.getByRole("button", { name: "Photo: Ada Fictive" });

  await page.setViewportSize(PHONE);
  await signIn(page, site);
  await visit(page, `/shop/${shop.id}`);
  await photo.click();
  await button(page.getByRole("dialog"), "Report").click();
  await page.getByLabel("Also mute this member").check();
  await expectAccessible(page);
  await button(page, "Send report").click();
  await expect(page.getByText("No photos yet.")).toBeVisible();

  await visit(page, "/account");
  await button(page.getByRole("region", { name: "Muted members" }), "Unmute").click();
  await expect(page.getByText("You have muted nobody.")).toBeVisible();
  await visit(page, `/shop/${shop.id}`);
  await expect(photo).toBeVisible();
});

test("an admin names a moderator, who sees only the queue, and erases from it", async ({
  page,
  newPage,
  site,
}) => {
  const [author, shop] = [await site.member("Bo Fictif"), await newCafe(site)];
  const id = await comment(author, shop.id, "Made-up rudeness");
  const moderator = await signIn(page, site);
  await moderator.run(ReportContentDocument, { input: { kind: "COMMENT", id, reason: "Unkind" } });

  const adminPage = await newPage();
  await site.grantAdmin((await signIn(adminPage, site)).email);
  await visit(adminPage, `${site.url}/admin?section=members`);
  const account = adminPage.getByRole("listitem").filter({ hasText: moderator.email });
  await button(account, "Make moderator").click();
  await expect(button(account, "Revoke moderator role")).toBeVisible();

  await visit(page, "/account");
  await page.getByRole("banner").locator("summary", { hasText: "Test Member" }).click();
  await page.getByRole("link", { name: "Moderation" }).click();
  const row = page.getByRole("listitem").filter({ hasText: "Made-up rudeness" });
  await expect(row).toContainText("Reason given: Unkind");
  await expect(page.getByRole("main")).not.toContainText(/@|Members|Suspend/);
  await expectAccessible(page);
  await button(row, "Erase").click();
  await button(row, "Erase for good").click();
  await expect(toast(page)).toContainText("Erased");
  await expect(row).toHaveCount(0);
});
