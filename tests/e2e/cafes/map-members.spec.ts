import { button, expect, signIn, test, toast, visit } from "#tests/support/browser.ts";
import { shopsByName } from "#tests/support/cafes/cafes.ts";
import { visitMap } from "#tests/support/browser/map.ts";

async function tokyoStarbucks(site) {
  const shops = await shopsByName(site.visitor(), "tokyo");
  const name = Object.keys(shops).find((each) => each.startsWith("Starbucks"));
  return { name, id: shops[name].id };
}

test("a shop's page is rendered on the server", async ({ site, newPage }) => {
  const shop = await tokyoStarbucks(site);
  const page = await newPage({ javaScriptEnabled: false });
  await page.goto(`/shop/${shop.id}/ja`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("スターバックス");
  await expect(page.getByRole("main")).toContainText("言語モデルが作成");
  await expect(page.getByRole("heading", { name: "近くのお店" })).toBeVisible();
});

test("a member rates, saves and reports a shop @journey", async ({ page, site }) => {
  const shop = await tokyoStarbucks(site);
  await signIn(page, site);
  await visit(page, `/shop/${shop.id}`);
  await expect(page.getByLabel("Your comment")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("Typical for this brand: rating, price");

  await page.getByRole("button", { name: "2 stars out of 5" }).click();
  await expect(page.getByRole("main")).toContainText("2.0(1 rating)");
  await expect(page.getByRole("main")).toContainText("Typical for this brand: price");
  await button(page, "Remove the rating").click();
  await expect(page.getByRole("main")).toContainText("Typical for this brand: rating, price");

  await page.getByRole("button", { name: "Report a problem" }).click();
  await page.getByRole("button", { name: "Send report" }).click();
  await expect(page.getByRole("alert")).toHaveText("This field is required.");
  await page.getByRole("radio", { name: "The shop has closed" }).check();
  await page.getByRole("button", { name: "Send report" }).click();
  await expect(toast(page)).toContainText("Your report has been sent for review.");

  await button(page, "Save").click();
  await expect(page.getByRole("button", { name: "Saved" })).toBeVisible();
  await visit(page, "/my-cafes");
  await expect(page.getByRole("link", { name: shop.name })).toBeVisible();
});

test("a suggestion needs every field and a place in the city, and warns of a duplicate", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  const shops = await shopsByName(site.visitor(), "tokyo", "coordinates { latitude longitude }");
  const [name, { coordinates }] = Object.entries(shops)[0];
  await signIn(page, site);
  await visitMap(page, "/map/tokyo");
  await page.getByRole("button", { name: "Add Coffee Shop" }).click();
  const dialog = page.getByRole("dialog", { name: "Suggest a New Coffee Shop" });
  const submit = dialog.getByRole("button", { name: "Submit suggestion" });

  await dialog.getByLabel("Shop name").fill(name.toUpperCase());
  await dialog.getByLabel("Latitude").fill("48,86");
  await dialog.getByLabel("Longitude").fill("２．３５");
  await expect(dialog.getByRole("alert")).toHaveText("This point is outside Tokyo.");
  await expect(dialog).toContainText("The pin must be in Tokyo.");
  await dialog.getByLabel("Latitude").fill("");
  await dialog
    .getByLabel("Latitude")
    .pressSequentially(`${coordinates.latitude + 0.0005}, ${coordinates.longitude}`);
  await page.keyboard.press("Tab");
  await expect(dialog.getByLabel("Longitude")).toHaveValue(`${coordinates.longitude}`);
  await expect(dialog.getByText("may already be on the map")).toContainText(name);

  await dialog.getByLabel("Shop name").fill("Test Kissa");
  await dialog.getByLabel("Longitude").fill("");
  await dialog.locator("[data-map=tiles] canvas").click();
  await expect(dialog.getByLabel("Longitude")).toHaveValue(/^139\.\d{6}$/);
  await dialog.getByLabel("Address in English").fill("1 Test Street");
  await dialog.getByLabel("Or describe the hours in words").fill("月〜金 8:00〜18:00");
  await dialog.getByRole("checkbox", { name: "Wi-Fi" }).check();
  await expect(submit).toBeDisabled();
  await expect(dialog).toContainText("Please fill in all required fields. Still needed: ");
  await dialog.getByLabel("Address in Japanese").fill("テスト通り1");

  await page.route("**/graphql", (route) => route.abort(), { times: 1 });
  await submit.click();
  await expect(toast(page)).toHaveText("ErrorFailed to submit. Please try again.");
  await expect(dialog.getByRole("alert")).toHaveText("Failed to submit. Please try again.");
  await submit.click();
  await expect(toast(page)).toHaveText("Thank you!Your suggestion has been submitted for review.");
  await expect(dialog).toBeHidden();

  await page.getByRole("button", { name: "Add Coffee Shop" }).click();
  await expect(dialog.getByLabel("Shop name")).toBeEmpty();
  await visit(page, "/my-cafes");
  await expect(page.getByRole("listitem").filter({ hasText: "Test Kissa" })).toContainText(
    "Awaiting review",
  );
});
