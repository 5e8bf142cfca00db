import { SendNewsletterIssueDocument } from "#tests/operations/newsletter.generated.ts";
import { button, expect, signIn, test, toast, visit } from "#tests/support/browser.ts";
import { saveIssue } from "#tests/support/newsletter.ts";

test("an admin makes an issue public, a reader finds it, and it is taken back", async ({
  page,
  site,
  newPage,
}) => {
  const admin = await signIn(page, site);
  await site.grantAdmin(admin.email);
  const subject = "An issue for the archive";
  const { id } = await saveIssue(admin, [
    { locale: "EN", subject, markdown: "# Three things to try" },
  ]);
  await admin.run(SendNewsletterIssueDocument, { id });
  await visit(page, `/admin?section=newsletter&issue=${id}`);
  await button(page, "Make public").click();
  await expect(toast(page)).toContainText("The issue is public");

  const reader = await newPage();
  await visit(reader, "/community-rules/fr");
  await reader.getByRole("link", { name: "Archives de la lettre" }).click();
  await reader.getByRole("link", { name: subject }).click();
  await expect(reader.getByRole("article")).toContainText("Le voici en anglais.");
  await expect(reader.getByRole("heading", { name: "Three things to try" })).toBeVisible();
  await expect(reader.getByRole("textbox")).toBeVisible();

  await button(page, "Take back").click();
  await expect(button(page, "Make public")).toBeVisible();
  await reader.goBack();
  await expect(reader.getByRole("heading", { level: 1 })).toHaveText("Archives de la lettre");
  await expect(reader.getByRole("link", { name: subject })).toBeHidden();
  await reader.goForward();
  await expect(reader.getByRole("heading", { level: 1 })).toHaveText("Ce numéro est introuvable");
});
