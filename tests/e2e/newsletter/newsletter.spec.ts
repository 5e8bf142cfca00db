import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import {
  button,
  expect,
  expectErrorToast,
  field,
  signIn,
  test,
  toast,
  visit,
} from "#tests/support/browser.ts";
import { confirm, subscribe } from "#tests/support/newsletter.ts";
import { waitForMail } from "#tests/support/outbox.ts";

const newAddress = () => `${crypto.randomUUID()}@example.com`;

test.use({ reducedMotion: "reduce" });

test("the home form subscribes, reports a duplicate and a failure, and its link confirms @journey", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  const email = newAddress();
  const addressBox = page.getByRole("textbox", { name: "電子郵件地址" });
  await visit(page, "/about-us/zh");
  await page.getByRole("contentinfo").getByRole("link", { name: "訂閱電子報" }).click();
  await expect(addressBox).toBeInViewport();

  await addressBox.press("Enter");
  await expect(addressBox).toHaveAttribute("aria-invalid", "false");
  await addressBox.fill("not an address");
  await addressBox.press("Enter");
  await expect(addressBox).toHaveAttribute("aria-invalid", "true");

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("/graphql", (route) => held.then(() => route.continue()), { times: 1 });
  await addressBox.fill(email);
  await button(page, "訂閱").click();
  await expect(page.getByRole("button", { name: "訂閱中…" })).toBeDisabled();
  release();
  await expect(toast(page)).toContainText("訂閱成功感謝您訂閱我們的咖啡電子報！");
  await expect(addressBox).toHaveValue("");

  await addressBox.fill(email);
  await addressBox.press("Enter");
  await expectErrorToast(page, "已經訂閱此電子郵件已經訂閱了我們的電子報");
  await expect(toast(page)).toContainText("我們剛寄出了新的連結");

  allowConsoleErrors(/ERR_FAILED/);
  await page.route("/graphql", (route) => route.abort(), { times: 1 });
  await addressBox.press("Enter");
  await expect(toast(page)).toContainText("訂閱失敗請稍後再試");
  await expect(addressBox).toHaveValue(email);

  const [link] = (await waitForMail(site, email)).links;
  for (const name of ["訂閱已確認", "連結已失效"]) {
    await visit(page, link);
    await page.getByRole("button", { name: "確認訂閱" }).click();
    await expect(page.getByRole("heading", { name })).toBeVisible();
  }
});

test("the lifestyle quiz's result offers a guide, which is mailed and shown", async ({
  page,
  site,
}) => {
  const email = newAddress();
  await visit(page, "/lifestyle-quiz?result=geisha");
  await page.getByRole("button", { name: "Get your free brewing guide" }).click();
  await page.getByRole("button", { name: "Send me the guide" }).click();
  await expect(page.getByText("This field is required.")).toBeVisible();
  await page.getByRole("textbox", { name: "Email address" }).fill("nobody");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Enter an email address")).toBeVisible();
  await page.getByRole("textbox", { name: "Email address" }).fill(email);
  await page.keyboard.press("Enter");

  await expect(page.getByText(`Your guide is on its way to ${email}.`)).toBeFocused();
  await expect(page.getByRole("article")).toContainText("let them bloom for 40 seconds");
  await expect(page.getByRole("link", { name: "Brew it with the timer" })).toHaveAttribute(
    "href",
    "/brew/pour-over",
  );
  expect((await waitForMail(site, email)).subject).toBe("Your guide to brewing Geisha");
  await expectAccessible(page);
});

test("an admin writes, previews, tests and sends an issue, and a reader leaves", async ({
  page,
  site,
}) => {
  const reader = newAddress();
  await subscribe(site.visitor(), reader, "FR");
  await confirm(site.visitor(), await waitForMail(site, reader));
  const admin = await signIn(page, site);
  await site.command(["admin", "grant", admin.email]);
  const press = (name) => button(page, name).click();

  await visit(page, "/admin?section=newsletter");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download subscribers (CSV)" }).click();
  expect((await download).suggestedFilename()).toBe("beanbelt-subscribers.csv");

  await press("New issue");
  await press("Français");
  await page.getByLabel("Subject").fill("Récolte");
  await field(page, "Text").fill("## Du nouveau");
  await press("Save and preview");
  await expect(page.locator("iframe")).toHaveAttribute("srcdoc", /Du nouveau<\/h2>/);

  await press("Send to subscribers");
  await expect(page.getByRole("button", { name: "English" })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await expect(page.getByText("This field is required.")).toHaveCount(2);
  await page.getByLabel("Subject").fill("Harvest");
  await field(page, "Text").fill("News");
  await press("Send me a test");
  expect((await waitForMail(site, admin.email)).subject).toBe("[Test] Harvest");
  await expectAccessible(page);

  await press("Send to subscribers");
  await press("Send now");
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", "100");
  await expectAccessible(page);

  await visit(page, (await waitForMail(site, reader, 2)).links.at(-1));
  await press("Me désabonner");
  await expect(page.getByRole("heading", { name: "Votre abonnement a pris fin" })).toBeVisible();
});

test("a draft is saved on leaving it, and can be deleted", async ({ page, site }) => {
  await site.command(["admin", "grant", (await signIn(page, site)).email]);
  await visit(page, "/admin?section=newsletter");
  await page.getByRole("button", { name: "New issue" }).click();
  await page.getByLabel("Subject").fill("Half a thought");
  await page.getByRole("link", { name: "All issues" }).click();

  await page.getByRole("link", { name: "Half a thought" }).click();
  await page.getByRole("button", { name: "Delete draft" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("button", { name: "New issue" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Half a thought" })).toBeHidden();
});
