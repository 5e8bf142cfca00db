import type { Page } from "@playwright/test";
import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import { comment } from "#tests/support/accounts/admin.ts";
import {
  button,
  expect,
  field,
  PHONE,
  signIn,
  test,
  toast,
  visit,
} from "#tests/support/browser.ts";
import { shopsByName } from "#tests/support/cafes/cafes.ts";
import { chooseForComment } from "#tests/support/community/comments.ts";
import { marker, visitMap } from "#tests/support/browser/map.ts";
import type { Site } from "#tests/support/site.ts";

async function signInAsAdmin(page: Page, site: Site) {
  const { email } = await signIn(page, site, "Test Admin");
  await site.command(["admin", "grant", email]);
}

const row = (page: Page, text: string) => page.getByRole("listitem").filter({ hasText: text });

test("visitors and members are told that the page is not theirs", async ({ page, site }) => {
  await visit(page, "/admin");
  await expect(page.getByText("This page is for the people who run the site.")).toBeVisible();
  await signIn(page, site);
  await visit(page, "/admin");
  await expect(page.getByText("Your account is not an admin.")).toBeVisible();
});

test("a suggestion is edited, approved and on the map @journey", async ({
  page,
  newPage,
  site,
}) => {
  const member = await newPage();
  await signIn(member, site);
  await visitMap(member, `${site.url}/map/melbourne`);
  await button(member, "Add Coffee Shop").click();
  await member.getByLabel("Shop name").fill("Wombat Fictionl");
  await field(member, "Address").fill("1 Imaginary Lane");
  await member.getByLabel("Latitude").fill("-37.8136, 144.9631");
  await member.getByLabel("Or describe the hours in words").fill("Mon-Fri 8am-4pm");
  await member.getByRole("dialog").getByLabel("Wi-Fi").check();
  await button(member, "Submit suggestion").click();
  await expect(toast(member)).toContainText("submitted for review");

  await signInAsAdmin(page, site);
  await visit(page, "/admin?section=suggestions");
  await button(row(page, "Wombat Fictionl"), "Review").click();
  await expect(page.getByText("Understood as: Mo-Fr 08:00-16:00")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("group", { name: "Name" }).getByLabel("Local").fill("Wombat Fictional");
  await button(page, "Approve").click();
  await expect(toast(page)).toContainText("The café is on the map");
  await expect(row(page, "Wombat")).toHaveCount(0);

  await visitMap(member, `${site.url}/map/melbourne?q=wombat+fictional`);
  await expect(marker(member, "Wombat Fictional")).toBeVisible();
  await visit(member, `${site.url}/my-cafes`);
  await expect(row(member, "Wombat Fictionl")).toContainText("On the map");
});

test("a reported comment leaves and returns live, and its author is suspended", async ({
  page,
  newPage,
  site,
}) => {
  const [{ id }] = Object.values(await shopsByName(site.visitor(), "new-york"));
  const authorPage = await newPage();
  const author = await signIn(authorPage, site);
  await comment(author, id, "Buy my fictional beans");
  await visit(authorPage, `${site.url}/shop/${id}`);

  await page.setViewportSize(PHONE);
  await signInAsAdmin(page, site);
  await visit(page, `/shop/${id}`);
  await chooseForComment(row(page, "fictional beans"), "Report");
  await page.getByLabel("What is wrong with it?").fill("Spam");
  await button(page, "Send report").click();
  await expect(toast(page)).toContainText("sent for review");

  await visit(page, "/admin?section=comments");
  await expect(row(page, "fictional beans")).toContainText("Reason given: Spam");
  await button(row(page, "fictional beans"), "Hide").click();
  await expect(row(authorPage, "fictional beans")).toHaveCount(0);
  await button(page, "Hidden").click();
  await button(row(page, "fictional beans"), "Suspend account").click();
  await page.getByLabel("Reason").fill("Advertising");
  await button(page.getByRole("dialog"), "Suspend account").click();
  await expect(button(page, "Reinstate account")).toBeVisible();
  await button(page, "Restore").click();
  await expect(row(authorPage, "fictional beans")).toBeVisible();

  await field(authorPage, "Your comment").fill("More beans");
  await button(authorPage, "Post").click();
  await expect(authorPage.getByText(/Your account is suspended.*Advertising/)).toBeVisible();
});

/** The sync has a city field too, which can appear first. */
const fileForm = (page) =>
  page.getByRole("group").filter({ has: page.locator("input[type=file]") });

test("a file is previewed and imported in French, and its duplicate merged", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/422/);
  await signInAsAdmin(page, site);
  await visit(page, "/admin/fr?section=import");
  await fileForm(page).getByLabel("Ville").selectOption("paris");
  const choose = (text: string) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "cafes.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

  await choose("nom,latitude,longitude\nInversé,2.23,48.83");
  await expect(page.getByRole("alert")).toContainText("La latitude et la longitude sont inversées");
  await choose("nom,latitude,longitude\nZébulon Un,48.83,2.23\nZébulon Deux,48.8302,2.23\nPerdu,,");
  await expect(page.getByText("Coordonnées manquantes")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Importer ces cafés").click();
  await expect(page.getByText("Le fichier a été importé.")).toBeVisible();

  await page.getByRole("link", { name: "Cafés", exact: true }).click();
  await expect(page.getByRole("heading", { name: "Cafés", exact: true })).toBeVisible();
  await page.getByLabel("Ville").selectOption("paris");
  await page.getByRole("searchbox").fill("zebulon");
  await button(row(page, "Zébulon Deux"), "Modifier").click();
  await button(page, "Fusionner avec un autre café").click();
  await page.getByRole("radio", { name: "Zébulon Un" }).check();
  await button(page, "Fusionner définitivement").click();
  await expect(row(page, "Zébulon")).toHaveText([/Zébulon Un/]);
});

test("a preview shows each value that would change, and the import is undone", async ({
  page,
  site,
}) => {
  const header = "name,lat,lon,date,hours,website";
  await site.importShops("london", `${header}\nFable Roast,51.51,-0.12,2024-05-01,24/7,`);
  await signInAsAdmin(page, site);
  await visit(page, "/admin?section=import");
  await fileForm(page).getByLabel("City").selectOption("london");
  const older = `${header}\nFable Roast,51.51,-0.12,2015-03-01,Mo 08:00-09:00,https://fable.example/`;
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "cafes.csv", mimeType: "text/csv", buffer: Buffer.from(older) });
  await expect(row(page, "Ours is newer: 24/7")).toContainText("In the file: Mo 08:00-09:00");
  await expect(row(page, "Website").first()).toContainText("https://fable.example/");
  await button(page, "Import these cafés").click();

  const listed = row(page, "Updated 1").filter({ hasText: "London" });
  await button(listed, "Undo").click();
  await expectAccessible(page);
  await button(listed, "Undo the import").click();
  await expect(listed).toContainText("Restored 1");
});
