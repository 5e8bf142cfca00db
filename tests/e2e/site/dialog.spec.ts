import { endSession, expect, PHONE, signIn, test, toast, visit } from "#tests/support/browser.ts";

// The sheet scrolls at this size.
test.use({ viewport: PHONE });

test("dialogs stack, show toasts, close one at a time and give the focus back", async ({
  page,
  site,
}) => {
  const member = await signIn(page, site);
  await visit(page, "/coffee-diary?view=beans");
  const opener = page.getByRole("button", { name: "Add a bag" });
  const bag = page.getByRole("dialog", { name: "Add a bag" });
  const name = bag.getByRole("textbox").first();
  await opener.click();
  await expect(name).toBeFocused();
  await name.fill("Lot 1");

  await endSession(page, member);
  await bag.getByRole("button", { name: "Save" }).click();
  await expect(page.getByLabel("Email")).toBeFocused();
  await expect(page.getByRole("dialog")).toHaveCount(2);

  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await expect(name).toHaveValue("Lot 1");
  await expect(bag.getByRole("button", { name: "Save" })).toBeFocused();
  await toast(page).getByRole("button").click();
  await expect(toast(page)).toBeEmpty();

  await page.mouse.click(5, 5);
  await expect(bag).toBeHidden();
  await expect(opener).toBeFocused();
});
