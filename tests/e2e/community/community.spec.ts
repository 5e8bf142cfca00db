import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import { comment } from "#tests/support/accounts/admin.ts";
import {
  button,
  expect,
  field,
  PHONE,
  reload,
  signIn,
  test,
  toast,
  visit,
} from "#tests/support/browser.ts";
import { newCafe } from "#tests/support/cafes/cafes.ts";
import { picture } from "#tests/support/diary/diary.ts";
import { memberWithPage } from "#tests/support/community/profiles.ts";

test("a member's name leads to their page only while it is on", async ({ page, newPage, site }) => {
  const [member, shop] = [await signIn(page, site, "Cy Fictif"), await newCafe(site)];
  await comment(member, shop.id, "The filter is good here.");
  const reader = await newPage();
  const name = reader.getByRole("link", { name: "Cy Fictif" });
  await visit(reader, `${site.url}/shop/${shop.id}`);
  await expect(reader.getByText("Cy Fictif")).toBeVisible();
  await expect(name).toHaveCount(0);

  await page.setViewportSize(PHONE);
  await visit(page, "/account#public-page");
  const settings = page.getByRole("region", { name: "Public page" });
  await field(settings, "A few lines").fill("<b>Notes</b> at https://example.com/notes");
  await field(settings, "Home city").selectOption("paris");
  await button(settings, "Save the page").click();
  await expect(toast(page)).not.toBeEmpty();
  const buffer = await picture().jpeg().toBuffer();
  await settings
    .locator("input[type=file]")
    .setInputFiles({ name: "me.jpg", mimeType: "image/jpeg", buffer });
  await expect(settings.locator("img")).toBeVisible();
  await button(settings, "Turn my page on").click();
  await expect(settings.getByRole("link", { name: "See your page" })).toBeVisible();

  await reload(reader);
  await name.click();
  const main = reader.getByRole("main");
  await expect(main.getByRole("heading", { level: 1 })).toHaveText("Cy Fictif");
  await expect(main).toContainText("<b>Notes</b>");
  await expect(main).toContainText("The filter is good here.");
  await expect(main).not.toContainText(member.email);
  await expect(main.getByRole("link", { name: /example.com/ })).toHaveAttribute(
    "rel",
    /ugc nofollow/,
  );
  await expect(main.locator("img")).toHaveJSProperty("complete", true);
  await expect(main.locator("img")).not.toHaveJSProperty("naturalWidth", 0);

  await button(settings, "Turn my page off").click();
  await expect(button(settings, "Turn my page on")).toBeVisible();
  const gone = await reader.request.get(reader.url());
  expect([gone.status(), await gone.text()]).toEqual([
    404,
    expect.stringContaining("This page is not public"),
  ]);
});

test("what is new is filtered by kind, city and language, and Back keeps the choice", async ({
  page,
  site,
}) => {
  await memberWithPage(site, "Di Fictive");
  await page.setViewportSize(PHONE);
  await visit(page, "/community");
  const items = page.getByRole("main").getByRole("listitem").filter({ hasText: "Di Fictive" });
  await expect(items).toHaveCount(4);
  await expectAccessible(page);

  await field(page, "Written in").selectOption("ja");
  await expect(items).toHaveText([/Photo/]);
  await field(page, "Written in").selectOption("");
  await field(page, "City").selectOption("paris");
  await expect(items).toHaveCount(3);
  await button(page, "Comments").click();
  await expect(items).toHaveText([/table by the window/]);

  await items.getByRole("heading").getByRole("link").click();
  await expect(page).toHaveURL(/\/shop\/.+#comment-/);
  await page.goBack();
  await expect(items).toHaveText([/table by the window/]);

  await button(page, "Recipes").click();
  await expect(page.getByText("Recipes belong to no city.")).toBeVisible();
  await button(page, "Show everything").click();
  await expect(items).toHaveCount(4);
});
