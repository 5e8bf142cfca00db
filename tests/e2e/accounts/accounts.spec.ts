import { randomUUID } from "node:crypto";
import {
  button,
  endSession,
  expect,
  field,
  hydrated,
  reload,
  signIn,
  test,
  toast,
  visit,
} from "#tests/support/browser.ts";

async function fill(page, fields) {
  for (const [label, value] of Object.entries(fields)) {
    await field(page, label).fill(value);
  }
}

test("signing up checks each field, then leads home @journey", async ({ page }) => {
  await visit(page, "/auth");
  await page.getByRole("button", { name: "Log in" }).click();
  await expect(page.getByRole("alert")).toHaveText(Array(2).fill("This field is required."));
  await expect(page.getByLabel("Full name")).toHaveCount(0);

  await page.getByRole("button", { name: "Sign up" }).click();
  await fill(page, { Email: "nobody", Password: "short", "Confirm password": "other" });
  await page.getByRole("button", { name: "Sign up" }).click();
  await expect(page.getByRole("alert")).toHaveText([
    "This field is required.",
    /Enter an email address/,
    "Use at least 6 characters.",
    "The two passwords do not match.",
  ]);
  await expect(page.getByLabel("Full name")).toBeFocused();

  const common = { Password: "password", "Confirm password": "password" };
  await fill(page, { "Full name": "Test Member", Email: `${randomUUID()}@example.com`, ...common });
  await page.getByRole("button", { name: "Sign up" }).click();
  await expect(page.getByRole("alert")).toHaveText([/too easy to guess/]);

  await fill(page, { Password: "珈琲 と 牛乳 です", "Confirm password": "珈琲 と 牛乳 です" });
  await page.keyboard.press("Enter");
  await expect(toast(page)).toHaveText("Signup SuccessfulWelcome to Beanbelt.");
  await expect(page).toHaveURL("/");
  await expect(page.getByRole("banner").getByText("Test Member").first()).toBeVisible();
});

test("the sign-up form outlives a reload, and still leads back", async ({ page }) => {
  await visit(page, "/about-us");
  await page.getByRole("link", { name: "Login / Sign Up" }).click();
  await button(page, "Sign up").click();
  await expect(field(page, "Full name")).toBeFocused();
  await expect(page).toHaveURL(/sign-up/);
  await reload(page);

  const password = "a long test phrase";
  await fill(page, {
    "Full name": "Test Member",
    Email: `${randomUUID()}@example.com`,
    Password: password,
    "Confirm password": password,
  });
  await button(page, "Sign up").click();
  await expect(page).toHaveURL("/about-us");
});

test("the form follows the address, and keeps what was typed", async ({ page }) => {
  await visit(page, "/auth?sign-up");
  await field(page, "Email").fill("someone@example.com");
  await page.getByRole("link", { name: "Login / Sign Up" }).click();
  await expect(field(page, "Full name")).toBeHidden();
  await page.goBack();
  await expect(field(page, "Full name")).toBeVisible();
  await expect(field(page, "Email")).toHaveValue("someone@example.com");
});

test("a taken address and a wrong password each get their toast, one at a time", async ({
  page,
  site,
}) => {
  const { email, password } = await site.member();
  await visit(page, "/auth");
  await fill(page, { Email: email, Password: "not the password" });
  await page.getByRole("button", { name: "Log in" }).click();
  await expect(toast(page)).toHaveText("Login FailedInvalid email or password");

  await page.getByRole("button", { name: "Sign up" }).click();
  await fill(page, {
    "Full name": "Test Member",
    Password: password,
    "Confirm password": password,
  });
  await page.getByRole("button", { name: "Sign up" }).click();
  await expect(toast(page)).toHaveText("Signup FailedThis email is already registered");
});

test("the button waits for the answer, and a lost connection keeps the form", async ({
  page,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  await visit(page, "/auth");
  const held = new Promise((resolve) => page.route("**/graphql", resolve));
  await fill(page, { Email: "someone@example.com", Password: "a long test phrase" });
  await page.getByRole("button", { name: "Log in" }).click();
  await expect(page.getByRole("button", { name: "Processing…" })).toBeDisabled();

  await (await held).abort();
  await expect(toast(page)).toHaveText("Operation FailedPlease try again later");
  await expect(page.getByLabel("Email")).toHaveValue("someone@example.com");
});

test("the dialog signs in on the spot, and remember-me outlives the browser", async ({
  page,
  site,
}) => {
  const { email, password } = await site.member();
  await visit(page, "/map/tokyo");
  await page.getByRole("button", { name: "Login / Sign Up" }).click();
  await button(page, "Sign up").click();
  await page
    .getByRole("dialog", { name: "Create your account" })
    .getByRole("button", { name: "Log in" })
    .click();
  await expect(page.getByRole("button", { name: "Add Coffee Shop" })).toHaveCount(0);
  await fill(page.getByRole("dialog"), { Email: ` ${email.toUpperCase()} `, Password: password });
  await page.getByLabel("Remember me").check();
  await page.getByRole("button", { name: "Log in" }).click();

  await expect(toast(page)).toHaveText("Login SuccessfulWelcome back to Beanbelt.");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("button", { name: "Add Coffee Shop" })).toBeVisible();
  await expect(page.getByText("Is a coffee shop missing?")).toBeHidden();
  const [cookie] = await page.context().cookies();
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: "Lax" });
  expect(cookie.expires).toBeGreaterThan(Date.now() / 1000);
});

test("a member is sent away from /auth, and logging out reaches their other tabs", async ({
  page,
  site,
}) => {
  const { email } = await signIn(page, site, null);
  await page.goto("/auth/fr");
  await expect(page).toHaveURL("/fr");

  const tab = await page.context().newPage();
  await visit(tab, "/about-us");
  await tab.getByRole("banner").getByText(email).first().click();
  await expect(tab.getByRole("banner").getByRole("link", { name: "Coffee diary" })).toHaveCount(2);
  await tab.getByRole("button", { name: "Log out everywhere" }).click();

  await expect(page.getByRole("link", { name: "Connexion / Inscription" })).toBeVisible();
  await page.reload();
  await hydrated(page);
  await expect(page.getByRole("link", { name: "Connexion / Inscription" })).toBeVisible();
});

test("a tab that wakes learns that its session was ended elsewhere", async ({ page, site }) => {
  const member = await signIn(page, site);
  await visit(page, "/my-cafes");
  await expect(page.getByRole("heading", { name: "Your lists" })).toBeVisible();
  await endSession(page, member);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("Log in to see your lists")).toBeVisible();
});
