import { CityRecordDocument } from "#tests/operations/cities.generated.ts";
import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import {
  button,
  expect,
  field,
  signIn,
  STYLE_URL,
  test as base,
  toast,
  visit,
} from "#tests/support/browser.ts";
import { overpassAnswer } from "#tests/support/cafes/cafes.ts";
import { cardNames } from "#tests/support/browser/map.ts";
import { openSite } from "#tests/support/site.ts";

/** A site of its own, since other tests count on six cities. */
const test = base.extend({
  ownSite: [
    async ({}, use) => {
      const site = await openSite({ MAP_STYLE_URL: STYLE_URL });
      await use(site);
      await site.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  baseURL: ({ ownSite }, use) => use(ownSite.url),
});

test("a member asks for a city from its missing page, and an admin adds it and adjusts its box", async ({
  page,
  newPage,
  ownSite: site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/404/);
  await signIn(page, site);
  await visit(page, "/map/salzburg");
  await button(page, "Ask for a city").click();
  await expect(field(page, "City")).toHaveValue("Salzburg");
  await button(page, "Send request").click();
  await expect(toast(page)).toContainText("We will tell you");

  const admin = await newPage();
  const account = await signIn(admin, site);
  await site.grantAdmin(account.email);
  await visit(admin, "/admin");
  await expect(admin.getByRole("main")).toContainText(
    /Left to set up.*SYNC_DAYS.*Hong Kong · 0 cafés/,
  );
  await expectAccessible(admin);
  await admin.getByRole("link", { name: /^Cities\s*1$/ }).click();
  await button(admin, "Add").click();
  await button(admin, "Find").click();
  await expect(admin.getByRole("radio", { name: /^Salzburg · Austria/ })).toBeChecked();
  await button(admin.getByRole("dialog"), "Add").click();

  const editor = admin.getByRole("dialog", { name: "Salzburg" });
  await expect(field(editor, "Time zone")).toHaveValue("Europe/Vienna");
  const west = Number(await field(editor, "West").inputValue());
  const corner = editor.locator("[data-corner]").first();
  await corner.hover();
  const { x, y } = await corner.boundingBox();
  await admin.mouse.down();
  await admin.mouse.move(x - 60, y + 12, { steps: 4 });
  await admin.mouse.up();
  await expectAccessible(admin);
  await button(editor, "Save").click();
  await expect(toast(admin)).toContainText("City saved");
  expect(
    (await account.run(CityRecordDocument, { id: "salzburg" })).admin.cityRecord.city.box.west,
  ).toBeLessThan(west - 0.02);

  // The page that was open before the city came.
  await page.getByRole("main").getByText("Café map").last().click();
  await expect(page.getByRole("main").getByRole("link", { name: "Salzburg" })).toBeVisible();
  await visit(page, "/my-cafes");
  await page.getByRole("main").getByRole("link", { name: "Salzburg" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Coffee shops in Salzburg");
});

test("among 200 cities the selector searches, and Near me finds the reader's own without telling the server where", async ({
  page,
  context,
  ownSite: site,
}) => {
  await site.sql(`INSERT INTO cities (id, name, country_code, language, timezone, longitude, latitude, west, south, east, north, position)
    SELECT 'made-up-' || n, jsonb_build_object('en', 'Made-up ' || n), 'BR', 'pt', 'UTC', n / 2.0, -50, n / 2.0 - 0.1, -50.1, n / 2.0 + 0.1, -49.9, 100 + n
    FROM generate_series(1, 200) AS n`);
  await site.addCity("Seoul", "KR");
  await site.importShops("seoul", "name,lat,lon\n가짜 커피,37.57,126.98\n");

  await visit(page, "/about-us/ja");
  const menu = page.getByRole("navigation", { name: "メインメニュー" });
  await menu.getByText("カフェマップ").click();
  await menu.getByRole("searchbox").fill("서울");
  await expect(menu.getByRole("group", { name: "韓国" }).getByRole("link")).toHaveText(["ソウル"]);
  await expect(menu.getByRole("link", { name: "Made-up" })).toHaveCount(0);

  await context.grantPermissions(["geolocation"]);
  await context.setGeolocation({ longitude: 126.98765, latitude: 37.56789 });
  const sent = [];
  page.on("request", (request) => sent.push(request.url() + request.postData()));
  for (const start of ["/map/paris", "/map"]) {
    await visit(page, start);
    await button(page, "Near me").click();
    await expect(page).toHaveURL("/map/seoul?sort=distance");
    await expect(page.getByRole("article")).toContainText(/가짜 커피\d+ m/);
  }
  expect(sent.join()).not.toMatch(/126\.987|37\.567/);
});

test("tea places are left out until asked for, and a search is answered before the city has loaded", async ({
  page,
  ownSite: site,
}) => {
  await site.importShops(
    "london",
    overpassAnswer("london", [
      { name: "Tansy Cup" },
      { name: "Orrel Room" },
      { name: "Perl", cuisine: "bubble_tea" },
    ]),
  );
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/CityShops/, (route) => held.then(() => route.continue()));
  await visit(page, "/map/london");
  await expect(cardNames(page)).toHaveText(["Orrel Room", "Tansy Cup"]);
  await page.getByRole("searchbox").fill("tansy");
  await expect(cardNames(page)).toHaveText(["Tansy Cup"]);

  release();
  await page.getByRole("searchbox").fill("perl");
  await button(page, "Include tea and bubble-tea places").click();
  await expect(page.getByRole("article")).toContainText(/Perl.*Tea or bubble tea/);
  await expect(page).toHaveURL("/map/london?q=perl&tea=1");
});

test("an admin whose list of cities did not come can ask again", async ({
  page,
  ownSite: site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  await site.grantAdmin((await signIn(page, site)).email);
  await page.route(/graphql/, (route) => {
    const request = route.request();
    const isList = `${request.url()} ${request.postData()}`.includes("AdminCities");
    return isList ? route.abort() : route.continue();
  });
  await visit(page, "/admin?section=cities");
  await expect(button(page, "Try again")).toBeVisible();

  await page.unroute(/graphql/);
  await button(page, "Try again").click();
  await expect(page.getByRole("main")).toContainText("Hong Kong");
});
