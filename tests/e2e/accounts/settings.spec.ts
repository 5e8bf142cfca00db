import { once } from "node:events";
import { createServer } from "node:http";
import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import {
  freshAddress,
  isSignedIn,
  mailedLink,
  NEW_PASSWORD,
  signedInAgain,
} from "#tests/support/accounts/accounts.ts";
import { expect, signIn, test, toast, visit } from "#tests/support/browser.ts";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const press = (scope, name) => scope.getByRole("button", { name }).click();

async function chooseNewPassword(scope) {
  await scope.getByLabel("New password").fill(NEW_PASSWORD);
  await scope.getByLabel("Confirm password").fill(NEW_PASSWORD);
}

test("a member changes their profile, then their address by its link", async ({ page, site }) => {
  const [{ password }, email] = [await signIn(page, site), freshAddress()];
  await visit(page, "/account");
  await page.getByLabel("Full name").fill("Ada Fictive");
  await region(page, "Profile").getByLabel("Language").selectOption("Français");
  await page.getByLabel("Time zone").selectOption("Europe/Paris");
  await press(page, "Save changes");
  await expect(page.getByRole("banner").getByText("Ada Fictive").first()).toBeVisible();

  const form = region(page, "Email address");
  await form.getByLabel("New email address").fill(email);
  await form.getByLabel("Current password").fill("a guess");
  await press(form, "Send a confirmation link");
  await expect(form.getByRole("alert")).toHaveText("That is not your current password.");
  await form.getByLabel("Current password").fill(password);
  await press(form, "Send a confirmation link");
  await expect(form.getByRole("alert")).toContainText(email);

  await visit(page, (await mailedLink(site, email)).url.href);
  await press(page, "Confirmer l’adresse");
  await expect(page.getByRole("main").getByRole("status")).toContainText(email);
  await page.getByRole("link", { name: "Accéder à mon compte" }).click();
  await expect(region(page, "Adresse e-mail")).toContainText(email);
  await expect(page.getByLabel("Fuseau horaire")).toHaveValue("Europe/Paris");
});

test("a member ends sessions, downloads everything and leaves", async ({ page, site }) => {
  const member = await signIn(page, site);
  const phone = await signedInAgain(site, member, { "user-agent": "(Android 14) Firefox/128.0" });
  await signedInAgain(site, member);
  await visit(page, "/account");
  const sessions = region(page, "Sessions").getByRole("listitem");
  await press(sessions.filter({ hasText: "Firefox on Android" }), "End session");
  await expect(sessions).toHaveCount(2);
  expect(await isSignedIn(phone)).toBe(false);

  const form = region(page, "Password");
  await form.getByLabel("Current password").fill(member.password);
  await chooseNewPassword(form);
  await press(form, "Change password");
  await expect(sessions).toHaveText([/This device/]);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download everything" }).click();
  expect((await download).suggestedFilename()).toMatch(/^beanbelt-account-[\d-]+\.zip$/);

  await page.getByText("Delete my account…").click();
  await expectAccessible(page);
  await region(page, "Delete your account").getByLabel("Current password").fill(NEW_PASSWORD);
  await press(page, "Delete it for good");
  await expect(toast(page)).toHaveText("Your account has been deleted");
  await expect(page).toHaveURL("/");
  await expect(page.getByRole("link", { name: "Login / Sign Up" })).toBeVisible();
});

test("a forgotten password is reset by a link that works once", async ({ page, site }) => {
  const { email } = await site.member();
  await visit(page, "/account");
  await press(page.getByRole("main"), "Login / Sign Up");
  await page.getByRole("link", { name: "Forgot your password?" }).click();
  await expect(page.getByRole("heading", { name: "Forgot your password?" })).toBeVisible();
  await page.getByLabel("Email").fill(email);
  await press(page, "Send the link");
  await expect(page.getByText(`If ${email} has an account`)).toBeVisible();

  const { url, token } = await mailedLink(site, email);
  const requested = [];
  page.on("request", (request) => requested.push(request.url(), request.headers().referer));
  await visit(page, url.href);
  await chooseNewPassword(page);
  await press(page, "Save the password");
  await expect(page.getByText(`The password for ${email} has been changed`)).toBeVisible();
  expect(await isSignedIn(await signedInAgain(site, { email, password: NEW_PASSWORD }))).toBe(true);

  await page.getByRole("link", { name: "Log in", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Log in or sign up" })).toBeVisible();
  await page.goBack();
  await chooseNewPassword(page);
  await press(page, "Save the password");
  await expect(page.getByRole("alert")).toContainText("already been used");
  expect(requested.join(" ")).not.toContain(token);
});

test("the privacy page names the map's real host, and every cookie", async ({ page, site }) => {
  await signIn(page, site);
  await visit(page, "/about-us?lng=ja");
  await page.getByRole("contentinfo").getByRole("link", { name: "プライバシー" }).click();
  const main = page.getByRole("main");
  await expect(main.getByText("tiles.test")).toBeVisible();
  await expect(main).not.toContainText(/openfreemap|mapbox/i);
  const cookies = await page.context().cookies();
  expect(cookies).toHaveLength(2);
  for (const { name } of cookies) await expect(main).toContainText(name);
});

test("a member makes a token, which a page elsewhere can use until it is revoked", async ({
  page,
  context,
  site,
  browser,
}) => {
  const { password, id } = await signIn(page, site);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, "/account");
  const section = region(page, "Access tokens");
  await press(section, "New token");
  await section.getByLabel("Token name").fill("<b>Scale</b>");
  await section.getByLabel("Current password").fill(password);
  await section.getByLabel("Read and export").uncheck();
  await press(section, "Create token");
  await expect(section.getByRole("alert")).toHaveText("Choose at least one permission.");
  await section.getByLabel("Read and export").check();
  await press(section, "Create token");
  await press(section, "Copy token");
  await expect(toast(page)).toContainText("The token is copied");
  const secret = await page.evaluate(() => navigator.clipboard.readText());
  await expect(section).toContainText(secret);
  await press(section, "I have saved it");
  await expect(section).not.toContainText(secret);
  await expect(section.getByRole("listitem")).toContainText(/<b>Scale<\/b>.*Expires.*Never used/);

  const app = createServer((_, response) => response.end("Another site")).listen(0, "127.0.0.1");
  await once(app.unref(), "listening");
  // Not `newPage`: on a page that has routes, Playwright answers the preflight itself.
  const elsewhere = await browser.newPage();
  await elsewhere.goto(`http://127.0.0.1:${app.address().port}`);
  const ask = () =>
    elsewhere.evaluate(
      async ([url, secret]) => {
        const headers = { authorization: `Bearer ${secret}`, "content-type": "application/json" };
        const body = JSON.stringify({ query: "{ viewer { id } }" });
        return (await fetch(`${url}/graphql`, { method: "POST", headers, body })).json();
      },
      [site.url, secret],
    );
  expect(await ask()).toEqual({ data: { viewer: { id } } });

  await press(section, "Revoke");
  await expect(section).toContainText("You have no tokens.");
  expect((await ask()).errors[0].extensions.code).toBe("UNAUTHENTICATED");
  await elsewhere.close();
  app.close();
});
