import { CITIES } from "#tests/support/cafes/cities.ts";
import { AllShopsDocument } from "#tests/operations/cafes.generated.ts";
import { button, expect, PHONE, test, toast, visit } from "#tests/support/browser.ts";
import { overpassAnswer } from "#tests/support/cafes/cafes.ts";
import {
  card,
  cardNames,
  expectPlace,
  marker,
  popup,
  visitMap,
} from "#tests/support/browser/map.ts";

/** Made-up cafés in a row from west to east, which the search "Testville" finds. */
const CAFES = [
  { name: "Early Bird", opening_hours: "Mo-Su 08:00-10:20", internet_access: "wlan" },
  { name: "Night Owl", opening_hours: "Mo-Su 18:00-02:00", craft: "coffee_roaster" },
  { name: "Œuf & Crème", opening_hours: "ask the cat" },
  { name: "Starbucks", outdoor_seating: "yes" },
].map((cafe, index) => ({
  ...cafe,
  id: 7000 + index,
  lon: 144.94 + index * 0.016,
  lat: -37.83,
  "addr:street": "Testville Road",
}));

const MAP = "/map/melbourne?q=testville";

test.beforeAll(({ site }) => site.importShops("melbourne", overpassAnswer("melbourne", CAFES)));

test("search ignores accents, ligatures and word order, and lives in the URL", async ({ page }) => {
  // Typed before the page's script has arrived.
  const held = new Promise((resolve) => page.route(/entry-client/, resolve, { times: 1 }));
  await page.goto("/map/melbourne", { waitUntil: "domcontentloaded" });
  await page.getByRole("searchbox").fill("CREME and oeuf");
  await (await held).continue();
  await expect(cardNames(page)).toHaveText(["Œuf & Crème"]);
  await expect(page.getByRole("heading", { name: "Found 1 coffee shop" })).toBeVisible();
  await expect(page).toHaveURL("/map/melbourne?q=CREME%20and%20oeuf");

  await page.getByRole("searchbox").fill("no such café");
  await expect(page.getByText("No coffee shops found matching the criteria.")).toBeVisible();
  await page.getByRole("button", { name: "Clear all" }).click();
  await expect(page).toHaveURL("/map/melbourne");
});

test("filters combine, are counted, survive a reload and clear @journey", async ({ page }) => {
  await visit(page, MAP);
  const filters = page.getByRole("search").locator("summary");
  await filters.click();
  await expect(
    page.getByRole("group", { name: "Brand" }).getByRole("checkbox", { checked: true }),
  ).toHaveCount(2);

  await page.getByRole("checkbox", { name: "Wi-Fi" }).check();
  await expect(cardNames(page)).toHaveText(["Early Bird", "Starbucks"]);
  await page.getByRole("checkbox", { name: "Starbucks" }).uncheck();
  await expect(cardNames(page)).toHaveText(["Early Bird"]);
  await expect(filters).toHaveText("Filters2");
  await page.getByRole("checkbox", { name: "Starbucks" }).check();
  await expect(filters).toHaveText("Filters1");

  await page.getByRole("radio", { name: "4+" }).check();
  await page.getByRole("checkbox", { name: "$$ Moderate" }).check();
  await page.getByRole("checkbox", { name: "Coffee Chain" }).check();
  await expect(page).toHaveURL(`${MAP}&type=chain&price=moderate&features=wifi&rating=4`);
  await page.reload();
  await expect(cardNames(page)).toHaveText(["Starbucks"]);
  await expect(card(page, "Starbucks")).toContainText(
    /4\.0\$\$.*Wi-FiPower OutletsOutdoor Seating\+1 feature/,
  );
  await expect(card(page, "Starbucks")).toContainText(
    "Typical for this brand: rating, price, features",
  );

  await button(page, "Clear").click();
  await expect(filters).toHaveText("Filters");
  await expect(filters).toBeFocused();
  await expect(page).toHaveURL("/map/melbourne");
});

test("a filter's words can be pressed, and its panel holds still and keeps the focus", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await visit(page, MAP);
  await page.getByRole("search").locator("summary").click();
  const done = button(page, "Show results");
  await page.getByRole("search").getByText("Price range").click();
  await page.getByRole("search").getByText("Wi-Fi").click();
  await expect(cardNames(page)).toHaveText(["Early Bird", "Starbucks"]);
  await expect(done).toBeInViewport({ ratio: 1 });

  await button(page, "Clear all").click();
  await expect(done).toBeFocused();
});

test("when nothing is open, it says whose hours are unknown, and shows them", async ({ page }) => {
  await visit(page, "/map/melbourne?q=creme&open=now");
  await expect(page.getByText("The hours of 1 coffee shop are still unknown.")).toBeVisible();
  await button(page, "Show them whatever their hours").click();
  await expect(cardNames(page)).toHaveText(["Œuf & Crème"]);
});

test("a city offers its own brands, and none when it has only one", async ({ page }) => {
  await visit(page, "/map/hong-kong?brands=noc");
  await page.getByRole("search").locator("summary").click();
  await expect(page.getByRole("group", { name: "Brand" }).locator("label")).toHaveText([
    "Independent",
    "Starbucks",
    "Pacific Coffee",
    "NOC Coffee Co.",
  ]);

  await page.getByText("Change city").click();
  await page.getByRole("main").getByRole("link", { name: "London" }).click();
  await expect(page.getByRole("heading", { name: /^Found \d\d coffee shops/ })).toBeVisible();
  await expect(page).toHaveURL("/map/london");
  await page.getByRole("search").locator("summary").click();
  await expect(page.getByRole("group", { name: "Features" })).toBeVisible();
  await expect(page.getByRole("group", { name: "Brand" })).toHaveCount(0);
});

test.describe("for a reader in another time zone", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("open and closed follow the shop's clock as time passes", async ({ page }) => {
    await page.clock.setFixedTime("2026-06-10T10:00:00+10:00");
    await visit(page, MAP);
    await expect(card(page, "Early Bird")).toContainText("Open · closes in 20 minutes");
    await expect(card(page, "Night Owl")).toContainText("Closed · opens 18:00");
    await expect(card(page, "Œuf & Crème")).toContainText("Hours unknown");

    await page.getByRole("button", { name: "Open now" }).click();
    await expect(cardNames(page)).toHaveText(["Early Bird"]);

    await page.clock.setFixedTime("2026-06-10T20:00:00+10:00");
    await expect(cardNames(page)).toHaveText(["Night Owl"]);
    await expect(card(page, "Night Owl")).toContainText("Open · closes 02:00");
    await page.getByRole("button", { name: "Open now" }).click();
    await expect(card(page, "Early Bird")).toContainText("Closed · opens tomorrow 08:00");
  });

  test("a chosen time is the city's", async ({ page }) => {
    await visit(page, MAP);
    await page.getByRole("search").locator("summary").click();
    await page.getByLabel("Open at a chosen time").fill("2026-06-14T01:30");
    await expect(cardNames(page)).toHaveText(["Night Owl"]);
    await expect(page).toHaveURL(`${MAP}&open=2026-06-14T01:30`);
  });
});

test("one card at a time shows its hours, source and directions", async ({ page }) => {
  await visit(page, MAP);
  await card(page, "Night Owl").getByRole("button", { name: "Show details" }).click();
  await expect(card(page, "Night Owl").getByRole("definition")).toHaveText(
    Array(7).fill("18:00–02:00"),
  );
  await expect(card(page, "Night Owl")).toContainText(
    "From OpenStreetMap, as of January 15, 2026. © OpenStreetMap contributors",
  );
  await expect(page.getByRole("link", { name: "Directions" })).toHaveAttribute(
    "href",
    /destination=-37.83,144.956/,
  );

  await card(page, "Œuf & Crème").getByRole("button", { name: "Show details" }).click();
  await expect(card(page, "Œuf & Crème")).toContainText("As written: ask the cat");
  await card(page, "Starbucks").getByRole("button", { name: "Show details" }).click();
  await expect(card(page, "Starbucks")).toContainText("Varies from shop to shop.");
  await expect(card(page, "Starbucks").getByRole("log")).toHaveCSS("max-height", "240px");
  await page.getByRole("button", { name: "Hide details" }).click();
  await expect(page.getByRole("heading", { name: "Opening hours" })).toHaveCount(0);
});

test("the map is beside the list, on the city's center at zoom 12", async ({ page }) => {
  await visitMap(page, MAP);
  const [{ lon: longitude, lat: latitude }] = CAFES;
  await expectPlace(
    marker(page, "Early Bird"),
    { longitude, latitude },
    { ...CITIES.melbourne.coordinates, zoom: 12 },
  );

  const [search, list, map, zoom] = await Promise.all(
    [
      page.getByRole("search"),
      card(page, "Early Bird"),
      page.locator("[data-map]"),
      button(page, "Zoom in"),
    ].map((part) => part.boundingBox()),
  );
  expect(list.y).toBeGreaterThan(search.y);
  expect(map.x).toBeGreaterThan(Math.max(search.x + search.width, list.x + list.width));
  expect(zoom.x - map.x).toBeGreaterThan(map.width * 0.8);
  expect(zoom.y - map.y).toBeLessThan(map.height * 0.2);
});

test("markers have their colors, and one popup is open at a time", async ({ page }) => {
  await visitMap(page, MAP);
  await expect(marker(page, "Starbucks")).toHaveCSS("background-color", "rgb(0, 112, 74)");
  await expect(marker(page, "Night Owl")).toHaveCSS("background-color", "rgb(160, 82, 45)");
  await expect(marker(page, "Early Bird")).toHaveCSS("background-color", "rgb(210, 180, 140)");

  await marker(page, "Early Bird").click();
  await expect(popup(page)).toContainText("Wi-Fi");
  await expect(popup(page)).toContainText(/Testville Road(Open|Closed)/);
  await expect(page.locator(".maplibregl-popup")).toHaveCSS("max-width", "300px");
  await expect(page).toHaveURL(/&shop=\w+$/);
  await popup(page).getByRole("button", { name: "Comments" }).click();
  await expect(page.getByRole("dialog", { name: "Comments on Early Bird" })).toContainText(
    "Be the first",
  );
  const { x, width } = await page.getByRole("dialog").boundingBox();
  expect(x + width / 2).toBeCloseTo(page.viewportSize().width / 2, -2);
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();

  const address = page.url();
  await marker(page, "Starbucks").click();
  await expect(popup(page)).toHaveText(["StarbucksTestville RoadShow detailsComments"]);
  await expect(page).not.toHaveURL(address);
  await page.reload();
  await expect(popup(page)).toContainText("Starbucks");
  await expect(card(page, "Starbucks").getByRole("button", { name: "Hide details" })).toBeVisible();

  await page.locator("canvas").click({ position: { x: 20, y: 200 } });
  await expect(popup(page)).toHaveCount(0);
});

test("the keyboard goes from a marker into its popup, back, and on to the card", async ({
  page,
}) => {
  await visitMap(page, MAP);
  await marker(page, "Night Owl").press("Enter");
  await expect(popup(page)).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(marker(page, "Night Owl")).toBeFocused();

  await page.keyboard.press("Enter");
  await popup(page).getByRole("button", { name: "Show details" }).press("Enter");
  await expect(card(page, "Night Owl").getByRole("link", { name: "Night Owl" })).toBeFocused();
});

test("hours that cannot be loaded are not taken for closed shops", async ({
  page,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  await page.route(/CityOpenings/, (route) => route.abort());
  await visit(page, `${MAP}&open=2026-06-14T01:30`);
  await expect(page.getByText("The coffee shops could not be loaded.")).toBeVisible();
  await page.unroute(/CityOpenings/);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(cardNames(page)).toHaveText(["Night Owl"]);
});

test("outside English, a popup gives the local name and the English one", async ({ page }) => {
  await visitMap(page, "/map/hong-kong/zh?q=星巴克 又一城");
  await page.getByRole("button", { name: "在地圖上顯示" }).first().click();
  await expect(popup(page)).toContainText(
    /星巴克.*又一城.*Starbucks Festival Walk.*達之路.*九龍塘顯示詳情/,
  );
  await expect(page.getByRole("article").first()).toContainText("未經核實");
});

test("near me sorts by distance, and the map's area can be searched", async ({ page, context }) => {
  await context.grantPermissions(["geolocation"]);
  await context.setGeolocation({ longitude: 144.9725, latitude: -37.83 });
  await visitMap(page, MAP);
  await expect(marker(page, "Starbucks")).toBeVisible();
  await page.getByRole("button", { name: "Near me" }).click();
  await expect(cardNames(page)).toHaveText(["Œuf & Crème", "Starbucks", "Night Owl", "Early Bird"]);
  await expect(card(page, "Œuf & Crème")).toContainText("40 m");
  await expect(card(page, "Starbucks")).toContainText("1.4 km");
  await expect(page.getByRole("img", { name: "You are here" })).toBeVisible();
  await expect(page).toHaveURL(`${MAP}&sort=distance`);

  await page.getByRole("button", { name: "Search this area" }).click();
  await expect(cardNames(page)).toHaveText(["Œuf & Crème"]);
  await button(page, "This area").click();
  await page.getByLabel("Sort by").selectOption("Rating");
  await expect(cardNames(page)).toHaveText(["Starbucks", "Early Bird", "Night Owl", "Œuf & Crème"]);
});

test("a refused location is explained", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.geolocation.getCurrentPosition = (_, fail) => fail({ code: 1, PERMISSION_DENIED: 1 });
  });
  await visit(page, MAP);
  await page.getByRole("button", { name: "Near me" }).click();
  await expect(toast(page)).toContainText("Allow this site to use your location");
});

test("on a phone, the thumb moves between list and map", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visitMap(page, MAP);
  for (const part of [
    page.locator("[data-map]"),
    page.locator("section", { hasText: "Found 4" }),
  ]) {
    expect((await part.boundingBox()).height).toBeGreaterThan(380);
  }
  await button(page, "List").click();
  await expect(card(page, "Night Owl")).toBeInViewport();
  await card(page, "Night Owl").getByRole("button", { name: "Show on map" }).click();
  await expect(popup(page)).toBeInViewport({ ratio: 1 });
  await popup(page).getByRole("button", { name: "Show details" }).click();
  await expect(page.getByRole("heading", { name: "Opening hours" })).toBeInViewport();
});

test("on a phone, the bar covers no part of the map, however far the page is scrolled", async ({
  page,
}) => {
  // Short enough that the map runs past the foot of the screen.
  await page.setViewportSize({ ...PHONE, height: 560 });
  await visitMap(page, MAP);
  for (const block of ["end", "center", "start"]) {
    await page.locator("[data-map]").evaluate((map, block) => map.scrollIntoView({ block }), block);
    const map = await page.locator("[data-map]").boundingBox();
    const bar = await button(page, "List").locator("..").boundingBox();
    expect(bar.y).toBeGreaterThan(map.y + map.height);
  }
  await expect(button(page, "List")).toBeInViewport({ ratio: 1 });
});

test("a long list renders only what is in view, down to its last shop", async ({ page, site }) => {
  const allShops = await site.visitor().run(AllShopsDocument, { cityId: "hong-kong" });
  await visit(page, "/map/hong-kong?sort=name");
  await expect(page.getByRole("listitem").first()).toHaveAttribute(
    "aria-setsize",
    `${allShops.length}`,
  );
  expect(await page.getByRole("article").count()).toBeLessThan(20);

  await expect(async () => {
    await page
      .getByRole("list", { name: "Coffee shops" })
      .locator("..")
      .evaluate((list) => (list.scrollTop = 1e6));
    await expect(card(page, allShops.at(-1).name)).toBeInViewport({ timeout: 1000 });
  }).toPass();
});

test("an unknown city is a no-results page", async ({ page, allowConsoleErrors }) => {
  allowConsoleErrors(/404/);
  expect((await visit(page, "/map/atlantis")).status()).toBe(404);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Café map");
  await expect(page.getByText("No coffee shops found matching the criteria.")).toBeVisible();
});
