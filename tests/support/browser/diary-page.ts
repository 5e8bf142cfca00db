/** What the diary's browser tests find and do on its page. */
import type { Page } from "@playwright/test";
import { button, expect, field } from "#tests/support/browser.ts";
import { picture } from "#tests/support/diary/diary.ts";

export const unfold = (page: Page, title: string) =>
  page.locator("summary", { hasText: title }).click();
export const titles = (page: Page) => page.getByRole("listitem").getByRole("heading", { level: 3 });

export async function logIn(page: Page, { email, password }) {
  await field(page, "Email").fill(email);
  await field(page, "Password").fill(password);
  await field(page, "Password").press("Enter");
}

export async function choose(page: Page, name: string, ...files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles(files);
}

export async function jpeg(name = "cup.jpg", image = picture()) {
  return { name, mimeType: "image/jpeg", buffer: await image.jpeg({ quality: 100 }).toBuffer() };
}

export async function editEntry(page: Page, title: string, changes: Record<string, string>) {
  await button(page, title).click();
  await button(page, "Edit").click();
  for (const [label, text] of Object.entries(changes)) await field(page, label).fill(text);
  await button(page, "Save").click();
  await expect(page.getByRole("form")).toBeHidden();
}

export async function deleteEntry(page: Page, title: string) {
  await button(page, title).click();
  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
}
