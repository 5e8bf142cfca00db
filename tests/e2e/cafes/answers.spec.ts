import { AnswerShopDocument, ShopFactsDocument } from "#tests/operations/answers.generated.ts";
import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import { suggest } from "#tests/support/accounts/admin.ts";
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
import { doubleTap } from "#tests/support/browser/touch.ts";
import { newCafe } from "#tests/support/cafes/cafes.ts";
import { picture } from "#tests/support/diary/diary.ts";
import { cardNames, visitMap } from "#tests/support/browser/map.ts";

test.use({ viewport: PHONE, hasTouch: true });

const question = (page, text) => page.getByRole("group", { name: text });
const section = (page, name) =>
  page.locator("section").filter({ has: page.getByRole("heading", { name }) });

async function signInAdmin(page, site) {
  await site.grantAdmin((await signIn(page, site)).email);
}

test("a member answers in one tap, and the page and the map's filter show it @journey", async ({
  page,
  site,
}) => {
  const shop = await newCafe(site);
  await signIn(page, site);
  await visit(page, `/shop/${shop.id}`);
  const yes = button(question(page, "Are there power outlets?"), "Yes");
  await doubleTap(yes);
  await expect(section(page, "What members say")).toContainText(
    /Power OutletsYes · 1 member · \w+ \d+, 20/,
  );
  await expect(yes).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);

  // What is answered makes way for what is not.
  await reload(page);
  await expect(question(page, "Are there power outlets?")).toBeHidden();
  await visit(page, `/map/paris?features=power-outlets&q=${encodeURIComponent(shop.name)}`);
  await expect(cardNames(page)).toHaveText([shop.name]);

  await page.getByRole("link", { name: shop.name }).click();
  await button(page, "More questions").click();
  await expect(yes).toHaveAttribute("aria-pressed", "true");
  await yes.click();
  await expect(page.getByRole("heading", { name: "What members say" })).toBeHidden();
});

test("an answer that is lost is shown as not given, and a visitor's goes on after logging in", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  const [shop, member] = [await newCafe(site), await site.member()];
  await visit(page, `/shop/${shop.id}`);
  const wifi = question(page, "Is there Wi-Fi?");
  await button(wifi, "No").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Email").fill(member.email);
  await dialog.getByLabel("Password", { exact: true }).fill(member.password);
  await dialog.getByLabel("Password", { exact: true }).press("Enter");
  await expect(section(page, "What members say")).toContainText("Wi-FiNo · 1 member");

  await page.route("**/graphql", (route) => route.abort());
  await button(wifi, "Yes").click();
  await expect(toast(page)).toContainText(/try again/i);
  await expect(button(wifi, "No")).toHaveAttribute("aria-pressed", "true");
});

test("hours are entered in a grid, with a break, a night and holidays, and survive Back", async ({
  page,
  site,
}) => {
  const shop = await newCafe(site);
  await signIn(page, site);
  await visit(page, `/shop/${shop.id}`);
  await button(page, "Add the hours").click();
  const grid = page.getByRole("dialog");
  const day = (name) => grid.getByRole("group", { name, exact: true });
  await button(grid, "Send these hours").click();
  await expect(grid.getByRole("alert")).toHaveText("Tick at least one day.");

  await grid.getByRole("checkbox", { name: "Monday" }).check();
  await field(day("Monday"), "Opens").fill("08:00");
  await field(day("Monday"), "Closes").fill("14:00");
  await button(grid, "Use for every day").click();
  await grid.getByRole("checkbox", { name: "Sunday" }).uncheck();
  await button(day("Saturday"), "Add times after a break").click();
  await field(day("Saturday"), "Opens").last().fill("13:00");
  await field(day("Saturday"), "Closes").last().fill("02:00");
  await expect(day("Saturday")).toContainText("These times overlap.");
  await field(day("Saturday"), "Opens").last().fill("19:00");
  await expect(day("Saturday")).toContainText("Closes on the next day");
  await grid.getByRole("combobox", { name: "Public holidays" }).selectOption("Closed");
  await expectAccessible(page);

  await page.goBack();
  await button(page, "Add the hours").click();
  await button(grid, "Send these hours").click();
  await expect(toast(page)).toContainText("Everyone now sees these hours.");
  await expect(section(page, "Opening hours")).toContainText("Public holidaysClosed");
  expect(await site.visitor().run(ShopFactsDocument, { id: shop.id })).toMatchObject({
    openingHours: "Mo-Fr 08:00-14:00; Sa 08:00-14:00,19:00-02:00; PH off",
  });

  await button(page, "Confirm or correct the hours").click();
  await expect(field(day("Saturday"), "Closes").last()).toHaveValue("02:00");
  await expect(button(grid, "These hours are right")).toBeVisible();
});

test("logging a visit brings the questions, and an admin undoes the answers", async ({
  page,
  site,
  newPage,
}) => {
  const shop = await newCafe(site);
  const member = await signIn(page, site);
  await visit(page, `/shop/${shop.id}`);
  await page.getByRole("link", { name: "Log a visit" }).click();
  await expect(field(page, "Title")).toHaveValue(`Coffee at ${shop.name}`);
  await button(page, "Add to diary").click();
  await expect(page.getByRole("heading", { name: `what is ${shop.name} like?` })).toBeInViewport();
  await button(question(page, "Is it specialty coffee?"), "Yes").click();
  const type = async () => (await site.visitor().run(ShopFactsDocument, { id: shop.id })).type;
  await expect.poll(type).toBe("SPECIALTY");

  const admin = await newPage();
  await signInAdmin(admin, site);
  await visit(admin, "/admin?section=answers");
  await admin.getByRole("link", { name: member.email }).click();
  await button(admin, "Undo all their answers").click();
  await button(admin, "Undo all their answers").click();
  await expect(admin.getByRole("main")).toContainText("There are no answers here.");
  expect(await type()).toBe("CAFE");
});

test("a member's correction is accepted in one click, and can be released", async ({
  page,
  site,
}) => {
  const shop = await newCafe(site);
  await signInAdmin(page, site);
  await visit(page, `/shop/${shop.id}`);
  await button(page, "Report a problem").click();
  await page.getByText("Name, address or website").click();
  await field(page, "Shop name").fill(`${shop.name} bis`);
  await button(page, "Send report").click();
  await expect(toast(page)).toContainText("sent for review");

  await visit(page, "/admin?section=corrections");
  const row = page.getByRole("listitem").filter({ hasText: `${shop.name} → ${shop.name} bis` });
  await button(row, "Accept").click();
  await expect(toast(page)).toContainText("The café is corrected");

  await visit(page, `/admin?section=shops&shop=${shop.id}`);
  const name = page.getByRole("group", { name: "Name", exact: true }).getByLabel("Local");
  await expect(name).toHaveValue(`${shop.name} bis`);
  await button(page, "Release: Name · Local").click();
  await expect(name).toHaveValue(shop.name);
});

test("an admin sees what members have replaced, and keeps the stored value", async ({
  page,
  site,
}) => {
  const shop = await newCafe(site);
  const input = { shopId: shop.id, present: ["WIFI"] };
  await (await site.member()).run(AnswerShopDocument, { input });
  await signInAdmin(page, site);
  await visit(page, `/admin?section=shops&shop=${shop.id}`);
  await button(page, "Keep the stored value: Wi-Fi").click();
  await expect(button(page, "Release: Wi-Fi")).toBeVisible();
  expect(await site.visitor().run(ShopFactsDocument, { id: shop.id })).toMatchObject({
    features: [],
  });
});

test("an answer from months ago is asked again, and one tap renews it", async ({ page, site }) => {
  const shop = await newCafe(site);
  await signIn(page, site);
  await visit(page, `/shop/${shop.id}`);
  const yes = button(question(page, "Are there power outlets?"), "Yes");
  await yes.click();
  await expect(section(page, "What members say")).toBeVisible();
  await site.sql(
    "UPDATE shop_answers SET created_at = now() - interval '100 days' WHERE shop_id = $1",
    [shop.id],
  );
  await reload(page);
  await button(page, "More questions").click();
  await yes.click();
  const recent =
    "SELECT FROM shop_answers WHERE shop_id = $1 AND created_at > now() - interval '1 day'";
  await expect.poll(() => site.sql(recent, [shop.id])).toHaveLength(1);
});

test("a photo is published with its credit, reported by another member and hidden", async ({
  page,
  site,
  newPage,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/415/);
  const shop = await newCafe(site);
  await signIn(page, site, "Ada");
  await visit(page, `/shop/${shop.id}`);
  await button(page, "Add a photo").click();
  const choose = (buffer) =>
    field(page, "Your photo").setInputFiles({ name: "a.jpg", mimeType: "image/jpeg", buffer });
  await choose(Buffer.from("no picture"));
  await button(page, "Publish photo").click();
  await expect(page.getByRole("alert")).toContainText("cannot be read");
  await choose(await picture().jpeg().toBuffer());
  await expect(page.getByRole("alert")).toHaveCount(0);
  await doubleTap(button(page, "Publish photo"));
  await expect(page.getByRole("button", { name: "Photo: Ada" })).toHaveCount(1);

  const admin = await newPage();
  await signInAdmin(admin, site);
  await visit(admin, `/shop/${shop.id}`);
  await admin.getByRole("button", { name: "Photo: Ada" }).click();
  await button(admin.getByRole("dialog"), "Report").click();
  await button(admin, "Send report").click();
  await expect(toast(admin)).toContainText("sent for review");
  await visit(admin, "/admin?section=reports");
  await button(admin.getByRole("listitem").filter({ hasText: shop.name }), "Hide").click();
  await expect(toast(admin)).toContainText("Hidden from everyone");
  await reload(page);
  await expect(section(page, "Photos")).toContainText("No photos yet.");
});

test("a suggestion takes its hours from the grid, and warns of the member's own waiting one", async ({
  page,
  site,
}) => {
  const member = await signIn(page, site);
  await suggest(member, { name: "Fuglen Rêvé" });
  await visitMap(page, "/map/paris");
  await button(page, "Add Coffee Shop").click();
  const dialog = page.getByRole("dialog");
  await field(dialog, "Shop name").fill("フグレン");
  await field(dialog, "Address").fill("3 rue Fictive");
  await field(dialog, "Latitude").fill("48.8702");
  await field(dialog, "Longitude").fill("2.3");
  await expect(dialog).toContainText("You have already suggested “Fuglen Rêvé” here.");

  await field(dialog, "Quiet").check();
  await dialog.getByRole("checkbox", { name: "Tuesday" }).check();
  await field(dialog, "Opens").fill("09:00");
  await expect(button(dialog, "Submit suggestion")).toBeDisabled();
  await field(dialog, "Closes").fill("17:30");
  await button(dialog, "Submit suggestion").click();
  await expect(toast(page)).toContainText("submitted for review");
  const hours =
    "SELECT opening_hours FROM shop_suggestions WHERE name = 'フグレン' AND user_id = $1";
  expect(await site.sql(hours, [member.id])).toEqual([{ opening_hours: "Tu 09:00-17:30" }]);
});

test("a second member agrees with another's hours without typing them, and they replace the stated ones", async ({
  page,
  site,
}) => {
  const shop = await newCafe(site);
  await site.sql("UPDATE shops SET opening_hours = '24/7' WHERE id = $1", [shop.id]);
  const input = { shopId: shop.id, openingHours: "Mo,Tu,We 09:00-17:00" };
  await (await site.member()).run(AnswerShopDocument, { input });
  await signIn(page, site);
  await visit(page, `/shop/${shop.id}`);
  await button(page, "Confirm or correct the hours").first().click();
  await button(page, "See the hours that 1 member gave").click();
  await expect(page.getByRole("checkbox", { name: "Thursday" })).not.toBeChecked();
  await button(page, "These hours are right").click();
  await expect(section(page, "What members say")).toContainText("As shown · 2 members");
});
