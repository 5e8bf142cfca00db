/** What the diary's browser tests find and do on its page. */
import type { Page } from "@playwright/test";
import { button, field } from "./browser.ts";
import { picture } from "./diary.ts";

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
