import { expect, hydrated, PHONE, test, toast, visit } from "#tests/support/browser.ts";

test("the language selector rewrites the path, keeps search and hash, and is remembered @journey", async ({
  page,
}) => {
  await visit(page, "/dictionary?from=test#crema");
  await page.locator("summary", { hasText: "Language:" }).click();
  await page.getByRole("link", { name: "日本語" }).click();

  await expect(page).toHaveURL("/dictionary/ja?from=test#crema");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(page.getByRole("link", { name: "Français" })).toBeHidden();
  await expect(page.getByRole("banner").getByRole("link", { name: "ホーム" })).toHaveAttribute(
    "href",
    "/ja",
  );
  expect(await page.evaluate(() => localStorage.getItem("i18nextLng"))).toBe("ja");
  expect(await page.evaluate(() => document.cookie)).toBe("i18next=ja");

  await page.goto("/");
  await expect(page).toHaveURL("/ja");
});

test.describe("with a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("only the root follows the browser's language", async ({ page }) => {
    await visit(page, "/auth");
    await expect(page).toHaveURL("/auth");
    await page.goto("/?a=1");
    await expect(page).toHaveURL("/fr?a=1");
  });

  test("the cookie comes before local storage, and that before session storage", async ({
    page,
  }) => {
    await visit(page, "/auth");
    await page.evaluate(() => sessionStorage.setItem("i18nextLng", "zh-TW"));
    await page.goto("/");
    await expect(page).toHaveURL("/zh");

    await page.evaluate(() => localStorage.setItem("i18nextLng", "ja"));
    await page.goto("/");
    await expect(page).toHaveURL("/ja");

    await visit(page, "/?lng=en");
    await expect(page).toHaveURL("/");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("the desktop header leads to the guides and the cities", async ({ page }) => {
  await visit(page, "/auth/fr");
  const nav = page.getByRole("navigation", { name: "Navigation principale" });

  await page.setViewportSize({ width: 1023, height: 800 });
  await expect(page.getByLabel("Menu")).toBeVisible();
  await expect(nav).toBeHidden();
  await page.setViewportSize({ width: 1024, height: 800 });
  await expect(page.getByLabel("Menu")).toBeHidden();

  await nav.getByText("Explorer").click();
  await page.keyboard.press("Escape");
  await expect(nav.getByRole("link", { name: "Lexique" })).toBeHidden();
  await nav.getByText("Explorer").click();
  await nav.getByRole("link", { name: "Lexique" }).click();
  await expect(page).toHaveURL("/dictionary/fr");
  await expect(page).toHaveTitle(/exique.* · Beanbelt$/);

  await nav.getByText("Carte des cafés").click();
  await nav
    .getByRole("group", { name: "Royaume-Uni" })
    .getByRole("link", { name: "Londres" })
    .click();
  await expect(page).toHaveURL("/map/london/fr");
});

test("the mobile menu lists the pages, fits the screen and closes on selection", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await visit(page, "/auth");
  await expect(page.getByRole("banner").getByText("EN", { exact: true })).toBeVisible();
  await page.getByLabel("Menu").click();

  const nav = page.getByRole("navigation", { name: "Main navigation" });
  await expect(nav.getByRole("link")).toContainText([
    "Learn",
    "Guided brew",
    "Coffee diary",
    "Community",
    "Home",
    "About us",
    "Coffee varieties",
    "Varietals",
    "Brewing",
    "Knowledge quiz",
    "Dictionary",
    "Flavor wheel",
  ]);
  await expect(nav).toBeInViewport({ ratio: 1 });
  await expect(nav.locator("..")).toHaveCSS("max-height", `${PHONE.height * 0.8}px`);

  await nav.getByRole("link", { name: "About us" }).click();
  await expect(page).toHaveURL("/about-us");
  await expect(nav).toBeHidden();
});

test("the footer has quick links and this year's copyright, and no dead social links", async ({
  page,
}) => {
  await visit(page, "/auth");
  const footer = page.getByRole("contentinfo");
  await expect(
    footer.getByRole("navigation", { name: "Quick links" }).getByRole("link"),
  ).toHaveText(["Home", "Coffee varieties", "Brewing", "Flavor wheel"]);
  await expect(footer).toContainText(`© ${new Date().getFullYear()} Beanbelt`);
  await expect(footer.getByRole("link", { name: "Instagram" })).toHaveCount(0);
});

test("the color mode follows the system until the reader chooses", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await visit(page, "/auth");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(26, 19, 16)");

  await page.getByRole("button", { name: "Switch to the light theme" }).click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(247, 241, 231)");
});

test("a dark band keeps its colors on a light page, and paper is light", async ({ page }) => {
  const [lightInk, darkInk] = ["rgb(43, 29, 22)", "rgb(243, 234, 220)"];
  await visit(page, "/auth");
  await expect(page.locator("body")).toHaveCSS("color", lightInk);
  await expect(page.getByRole("contentinfo")).toHaveCSS("color", darkInk);

  await page.getByRole("button", { name: "Switch to the dark theme" }).click();
  await expect(page.locator("body")).toHaveCSS("color", darkInk);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("color", lightInk);
});

test("an unknown path is a real 404 inside the layout", async ({ page, allowConsoleErrors }) => {
  allowConsoleErrors(/404/);
  const response = await visit(page, "/nonsense/zh");
  expect(response.status()).toBe(404);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("找不到頁面");
  await page.getByRole("link", { name: "返回首頁" }).click();
  await expect(page).toHaveURL("/zh");
});

test("a page that cannot load shows the error page, and can be tried again", async ({
  page,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED|Failed to fetch/);
  await visit(page, "/auth");
  await page.route(/CityPreview/, (route) => route.abort());
  await page.getByRole("contentinfo").getByRole("link", { name: "Tokyo" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Something went wrong");

  await page.getByRole("button", { name: "Try again" }).click();
  await hydrated(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Coffee shops in Tokyo");
});

test("an image that fails falls back to the coffee beans", async ({ page, allowConsoleErrors }) => {
  allowConsoleErrors(/illustrations/);
  await page.route("**/illustrations/**", (route) => route.abort());
  await visit(page, "/auth");
  await expect(page.getByRole("main").locator("img")).toHaveAttribute(
    "src",
    /\/coffee-beans\.svg$/,
  );
});

test("a dialog that cannot be fetched leaves the page standing", async ({
  page,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/auth-dialog/);
  await visit(page, "/map/tokyo/fr");
  await page.route(/auth-dialog/, (route) => route.abort());
  await page.getByRole("button", { name: "Connexion / Inscription" }).click();
  await expect(toast(page)).toContainText("Une partie de la page n’a pas pu être chargée.");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cafés à Tokyo");
});
