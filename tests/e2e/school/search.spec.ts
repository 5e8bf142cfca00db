import { button, expect, test, visit } from "#tests/support/browser.ts";

const field = (page) => page.getByRole("main").getByRole("searchbox");
const results = (page) => page.getByRole("main").locator("ol").getByRole("link");

test("results come as you type, lead to their place, and are there on return @journey", async ({
  page,
}) => {
  await visit(page, "/search/fr");
  await field(page).pressSequentially("ACIDITE");
  await expect(page).toHaveURL("/search/fr?q=ACIDITE");
  await expect(results(page).first()).toHaveText("Acidité");
  await results(page).first().click();
  await expect(page.locator("#acidity")).toBeInViewport();
  await page.goBack();
  await expect(field(page)).toHaveValue("ACIDITE");
});

test("every kind of content is found", async ({ page }) => {
  await visit(page, "/search");
  for (const [query, address] of [
    ["kenya", "/origin/kenya"],
    ["kona", "/varieties#kona"],
    ["yunnan", "/learn/asia"],
    ["sl28", "/coffee-varietals#sl28"],
    ["peach", "/flavor-wheel?flavor=peach"],
    ["press french", "/brewing#french-press"],
    ["water temperature", "/brewing#water-temperature"],
    ["muddy", /^\/troubleshoot.*muddy/],
    ["lifestyle", "/lifestyle-quiz"],
    ["tokyo", "/map/tokyo"],
  ]) {
    await field(page).fill(query);
    await expect(results(page).first()).toHaveAttribute("href", address);
  }
});

test("one Chinese character, half-width kana or an English name is enough", async ({ page }) => {
  await visit(page, "/search/zh?q=悶");
  await expect(results(page).first()).toHaveText(/悶蒸/);
  await visit(page, "/search/ja?q=ｹﾞｲｼｬ");
  await expect(results(page).first()).toHaveText("ゲイシャ");
  await page.getByRole("searchbox").fill("espresso");
  await expect(results(page).first()).toHaveText("エスプレッソ");
});

test("a search that finds nothing offers words to try", async ({ page }) => {
  await visit(page, `/search?q=${encodeURIComponent("<b>zzz</b>")}`);
  await expect(page.getByText("Nothing matches “<b>zzz</b>”")).toBeVisible();
  await page.getByRole("link", { name: "Jasmine" }).click();
  await expect(field(page)).toHaveValue("Jasmine");
  await expect(results(page).first()).toHaveText("Jasmine");
});

test("the server's results hydrate in a browser that cuts words differently", async ({ page }) => {
  await page.addInitScript(() => {
    Intl.Segmenter.prototype.segment = (text) => [{ segment: text }];
  });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await visit(page, "/search/zh?q=手沖咖啡怎麼做");
  await expect(page.getByText("找不到與")).toBeVisible();
  expect(errors).toEqual([]);
});

test("the form works without JavaScript", async ({ newPage, site }) => {
  const page = await newPage({ javaScriptEnabled: false });
  await page.goto(`${site.url}/search/fr`);
  await field(page).fill("ethiopie");
  await button(page, "Rechercher").click();
  await expect(results(page).first()).toHaveAttribute("href", "/origin/ethiopia/fr");
});
