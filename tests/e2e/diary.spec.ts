import { randomBytes } from "node:crypto";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import sharp from "sharp";
import { UpdateProfileDocument } from "#tests/operations/accounts.generated.ts";
import { DiaryDocument, EntryPhotosDocument } from "#tests/operations/diary.generated.ts";
import {
  expect,
  expectErrorToast,
  hydrated,
  signIn,
  test,
  toast,
  visit,
} from "#tests/support/browser.ts";
import { shopsByName } from "#tests/support/cafes.ts";
import { picture, withDiary } from "#tests/support/diary.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const unfold = (page: Page, title: string) => page.locator("summary", { hasText: title }).click();
const titles = (page: Page) => page.getByRole("listitem").getByRole("heading", { level: 3 });
const stored = (page: Page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

async function logIn(page: Page, { email, password }) {
  await field(page, "Email").fill(email);
  await field(page, "Password").fill(password);
  await field(page, "Password").press("Enter");
}

async function choose(page: Page, name: string, ...files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, name).click(),
  ]);
  await chooser.setFiles(files);
}

async function jpeg(name = "cup.jpg", image = picture()) {
  return { name, mimeType: "image/jpeg", buffer: await image.jpeg({ quality: 100 }).toBuffer() };
}

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a title is enough for an entry, which can be backdated and deleted @journey", async ({
  page,
  site,
}) => {
  await signIn(page, site);
  await visit(page, "/coffee-diary");
  await expect(page.getByText("No coffee records yet.")).toBeVisible();
  await button(page, "Add an entry").click();
  await button(page, "Cancel").click();
  await expect(page.getByRole("form")).toBeHidden();

  await button(page, "Add your first entry").click();
  await field(page, "Title").fill("  ");
  await button(page, "Add to diary").click();
  await expect(toast(page)).toContainText("Please enter a title");
  await field(page, "Title").fill("<b>First cup</b>");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/graphql", (route) => held.then(() => route.continue()), { times: 1 });
  await button(page, "Add to diary").click();
  await expect(button(page, "Adding…")).toBeDisabled();
  release();
  await expect(toast(page)).toHaveText("SuccessCoffee entry added");
  await expect(page.getByRole("form")).toBeHidden();

  await button(page, "<b>First cup</b>").click();
  await expect(page.getByRole("dialog").getByRole("term")).toHaveText(["Created"]);
  await button(page, "Edit").click();
  await expect(field(page, "Title")).toBeFocused();
  await button(page, "4 stars out of 5").click();
  await field(page, "Date and time").fill("2020-02-29T08:30");
  await button(page, "Save").click();
  await page.getByRole("listitem").filter({ hasText: "Feb 29, 2020" }).click();
  await expect(page.getByRole("dialog")).toContainText("4/5");
  await expect(page.getByRole("dialog").getByRole("term")).toHaveText([
    "Brewed",
    "Created",
    "Updated",
  ]);

  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
  await expect(button(page, "Add your first entry")).toBeVisible();
});

test("a card and its dialog show the whole entry, in a grid under the form", async ({
  page,
  site,
}) => {
  const member = withDiary(await signIn(page, site));
  const entry = await member.entries.create({
    title: "Cup",
    rating: 4,
    location: "Kitchen",
    coffeeType: "Kenya",
    brewingMethod: "Sock",
    notes: "Bright.",
  });
  await visit(page, "/coffee-diary/zh?new");
  const card = page.getByRole("listitem").filter({ hasText: "Cup" });
  await expect(card).toHaveText(/^CupKitchenKenyaSockBright\.\d+年\d+月\d+日$/);
  await expect(card.locator("time")).toHaveAttribute("datetime", entry.createdAt);
  await expect(card.getByRole("img", { name: /4/ })).toBeVisible();
  await expect(card.getByText("Bright.")).toHaveCSS("-webkit-line-clamp", "3");
  const top = (part) => part.evaluate((element) => element.getBoundingClientRect().top + scrollY);
  expect(await top(page.getByRole("form"))).toBeLessThan(await top(card));

  for (const [width, columns] of [
    [360, 1],
    [800, 2],
    [1280, 3],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(card.locator("..")).toHaveCSS(
      "grid-template-columns",
      new RegExp(`^([\\d.]+px ?){${columns}}$`),
    );
  }

  await button(page, "Cup").click();
  await expect(page.getByRole("dialog")).toContainText(
    /4\/5KitchenKenyaSockBright\..*\d+年\d+月\d+日/,
  );
});

test("a photo that cannot be uploaded holds its entry back", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  const member = withDiary(await signIn(page, site));
  await page.route("**/api/photos", (route) => route.abort());
  await visit(page, "/coffee-diary?new");
  await field(page, "Title").fill("Cup");
  await unfold(page, "Photos");
  await expect(page.getByRole("form")).toContainText("JPG, PNG");
  await choose(page, "Choose photos", await jpeg());
  await button(page, "Add to diary").click();
  await expectErrorToast(page, "ErrorCould not add the coffee entry");
  expect(await member.titles()).toEqual([]);
});

test("a guided brew waits through a login, and is brewed again without its verdict @journey", async ({
  page,
  site,
}) => {
  const member = withDiary(await site.member());
  await visit(page, "/coffee-diary?new&method=pour-over&dose=20&water=300&celsius=94&seconds=185");
  await expect(page.getByText("You need to log in to use the coffee diary feature")).toBeVisible();
  await page.getByRole("banner").getByRole("link", { name: "Login / Sign Up" }).click();
  await logIn(page, member);

  await expect(field(page, "Title")).toHaveValue("Pour-over");
  await field(page, "Dose").fill("１８，７５ g");
  await expect(field(page, "Ratio")).toHaveText("1:16");
  await button(page, "°F").click();
  await expect(field(page, "Temperature")).toHaveValue("201.2");
  await button(page, "2 stars out of 5").click();
  await unfold(page, "Taste and flavors");
  await button(page, "Sour").click();
  await button(page, "Lemon").click();
  await unfold(page, "Photos");
  await expectAccessible(page);
  await button(page, "Add to diary").click();

  await button(page, "Pour-over").click();
  await button(page, "Brew again").click();
  await button(page, "Add to diary").click();
  await expect(titles(page)).toHaveCount(2);
  const recipe = { doseGrams: 18.75, celsius: 94, seconds: 185 };
  const { diaryEntries } = await member.run(DiaryDocument);
  expect(diaryEntries.nodes).toMatchObject([
    { ...recipe, rating: null, flavorIds: [], tasteIds: [] },
    { ...recipe, rating: 2, flavorIds: ["lemon"], tasteIds: ["sour"] },
  ]);
});

test("a visit is logged from a shop's page, and costs no other draft", async ({ page, site }) => {
  const [[name, { id }]] = Object.entries(await shopsByName(site.visitor(), "paris"));
  await signIn(page, site);
  await visit(page, "/coffee-diary?new");
  await field(page, "Title").fill("Half written");
  await visit(page, `/shop/${id}`);
  await page.getByRole("link", { name: "Log a visit" }).click();
  await expect(field(page, "Location")).toHaveValue(name);
  await button(page, "Add to diary").click();
  await button(page, `Coffee at ${name}`).click();
  await expect(page.getByRole("dialog").getByRole("link")).toHaveAttribute("href", `/shop/${id}`);
  await button(page, "Close").click();
  await button(page, "Continue").click();
  await expect(field(page, "Title")).toHaveValue("Half written");
});

test("a draft survives a lost answer, a reload and an expired session", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  const member = withDiary(await signIn(page, site));
  await visit(page, "/coffee-diary?new");
  await field(page, "Title").fill("On the train");
  await unfold(page, "Photos");
  await choose(page, "Choose photos", await jpeg());
  await expect(page.getByAltText("Photo 1 of 1")).toBeVisible();

  await page.route("**/graphql", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Add to diary").click();
  await expectErrorToast(page, "ErrorCould not add the coffee entry");
  await page.reload();
  await hydrated(page);
  await expect(page.getByRole("form").getByAltText("Photo 1 of 1")).toHaveJSProperty(
    "naturalWidth",
    80,
  );
  await expect(titles(page)).toHaveText(["On the train"]);

  await page.context().clearCookies();
  await field(page, "Title").pressSequentially("!");
  const title = await field(page, "Title").inputValue();
  await button(page, "Add to diary").click();
  await logIn(page, member);
  await button(page, "Add to diary").click();
  await expect(toast(page)).toContainText("Coffee entry added");
  expect(await member.titles()).toEqual([title]);
  expect(await stored(page)).not.toContain("train");
});

test("nothing private stays after a logout, or reaches the next member", async ({ page, site }) => {
  const member = withDiary(await signIn(page, site, "Ada Fictive"));
  await member.entries.create({ title: "Secret entry" });
  const tab = await page.context().newPage();
  await visit(tab, "/coffee-diary?new");
  await field(tab, "Title").fill("Secret draft");
  await expect(titles(tab)).toHaveText(["Secret entry"]);
  const answer = await page.request.get("/graphql?query={viewer{diaryEntries{totalCount}}}");
  expect(answer.headers()["cache-control"]).toContain("no-store");

  await visit(page, "/about-us");
  await page.getByRole("banner").getByText("Ada Fictive").first().click();
  await button(page, "Log out").click();
  await expect(tab.getByRole("heading", { name: "Login required" })).toBeVisible();
  expect((await tab.content()) + (await stored(tab))).not.toContain("Secret");

  await signIn(tab, site);
  await visit(tab, "/coffee-diary?new");
  await field(tab, "Title").fill("Secret of an expired session");
  await signIn(tab, site);
  await visit(tab, "/coffee-diary");
  await expect(button(tab, "Add your first entry")).toBeVisible();
  expect((await tab.content()) + (await stored(tab))).not.toContain("Secret");
});

test("photos are refused in words, shrunk upright, and shown in a carousel", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/api\/photos/);
  const member = withDiary(await signIn(page, site));
  await visit(page, "/coffee-diary/zh?new");
  await field(page, "標題").fill("照片");
  await unfold(page, "照片");

  const raw = { width: 3000, height: 2000, channels: 3 } as const;
  const noise = sharp(randomBytes(3000 * 2000 * 3), { raw }).withMetadata({ orientation: 6 });
  const large = await jpeg("large.jpg", noise);
  expect(large.buffer.length).toBeGreaterThan(5 * 1024 * 1024);
  await choose(
    page,
    "選擇照片",
    { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("text") },
    { name: "b.jpg", mimeType: "image/jpeg", buffer: Buffer.alloc(6 * 1024 * 1024) },
    { ...large, name: "c.jpg", buffer: large.buffer.subarray(0, 5000) },
    large,
    await jpeg(),
  );
  await expect(page.getByAltText("第 2 張照片，共 2 張")).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole("form").getByRole("alert")).toHaveText(
    "a.txt：請選擇圖片檔案 b.jpg：圖片檔案不能超過 5MB c.jpg：圖片已損壞，無法讀取",
  );

  const bytes = [...(await jpeg("dropped.jpg", picture(30, 10))).buffer];
  await page.getByRole("form").evaluate((form, content) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(content)], "cup.jpg", { type: "image/jpeg" }));
    form.dispatchEvent(new DragEvent("drop", { dataTransfer: data, bubbles: true }));
    form.dispatchEvent(new ClipboardEvent("paste", { clipboardData: data, bubbles: true }));
  }, bytes);
  await button(page, "移除第 4 張照片").click();
  await choose(page, "更換第 2 張照片", await jpeg("other.jpg", picture(50, 50)));
  await button(page, "加入日記").click();
  await expect(toast(page)).toContainText("咖啡紀錄已新增");
  const { diaryEntries } = await member.run(EntryPhotosDocument);
  expect(diaryEntries.nodes[0].photos).toEqual([
    { width: 1707, height: 2560 },
    { width: 50, height: 50 },
    { width: 30, height: 10 },
  ]);

  await expect(page.getByRole("listitem").getByAltText("第 1 張照片，共 3 張")).toBeVisible();
  await button(page, "照片").click();
  await button(page, "上一張照片").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("第 3 張照片，共 3 張");
  await expectAccessible(page);
});

test("entries load after a failure, and are paged, searched and filtered", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  const member = withDiary(await signIn(page, site));
  for (let day = 1; day <= 26; day++) {
    await member.entries.create({
      title: day === 1 ? "Café crème" : `Cup ${day}`,
      methodId: day % 2 ? "espresso" : "siphon",
      rating: (day % 5) + 1,
      brewedAt: new Date(Date.UTC(2024, 0, day, 12)).toISOString(),
    });
  }
  await member.run(UpdateProfileDocument, { input: { timezone: "Pacific/Auckland" } });
  await page.route(/DiaryEntries/, (route) => route.abort(), { times: 1 });
  await visit(page, "/coffee-diary");
  await expectErrorToast(page, "ErrorCould not load your coffee diary");
  await button(page, "Try again").click();
  await expect(titles(page)).toHaveCount(24);
  await button(page, "Show more").click();
  await expect(titles(page)).toHaveCount(26);

  await page.getByRole("searchbox", { name: "Search your diary" }).fill("CREME");
  await expect(titles(page)).toHaveText(["Café crème"]);
  await button(page, "Clear search and filters").click();
  await button(page, "Filters").click();
  await field(page, "Brewing method").selectOption("Siphon");
  await field(page, "Rating").selectOption("5 stars");
  await field(page, "From").fill("2024-01-10");
  await expect(titles(page)).toHaveText(["Cup 24", "Cup 14"]);

  // Noon in Greenwich is the next day in the profile's zone, for the filter and the card alike.
  await field(page, "From").fill("2024-01-25");
  await expect(page.getByRole("main").getByRole("time")).toHaveText(["Jan 25, 2024"]);
});

test("a bag runs down with its cups, and the insights learn from them", async ({
  newPage,
  site,
}) => {
  const page = await newPage({ timezoneId: "Pacific/Honolulu", reducedMotion: "reduce" });
  const member = withDiary(await signIn(page, site));
  await visit(page, "/coffee-diary?view=beans");
  await button(page, "Add a bag").click();
  await field(page, "Name").fill("Imaginary Hill");
  await field(page, "Roast date").fill("2024-03-01");
  await field(page, "Weight when full").fill("250");
  await button(page, "Save").click();
  await expect(page.getByRole("main")).toContainText(
    /Roasted Mar 1, 2024 · [\d,]+ days since roast/,
  );
  await button(page, "Log a cup").click();
  await unfold(page, "Recipe");
  await field(page, "Dose").fill("20");
  await button(page, "Add to diary").click();
  await expect(titles(page)).toHaveCount(1);
  await page.getByRole("link", { name: "Insights" }).click();
  await expect(page.getByText("Too few entries to draw yet. Add 2 more.")).toBeVisible();

  const cup = { methodId: "pour-over", doseGrams: 20, flavorIds: ["jasmine", "bergamot"] };
  for (const rating of [4, 5, 4]) await member.entries.create({ ...cup, title: "Floral", rating });
  await member.entries.create({ ...cup, title: "Thin", rating: 2, tasteIds: ["weak"] });
  await page.getByRole("link", { name: "Beans" }).click();
  await expect(page.getByRole("main")).toContainText("230 g left of 250 g");
  await button(page, "Finish").click();
  await button(page, "Finished bags").click();
  await button(page, "Reopen").waitFor();
  await expectAccessible(page);
  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
  await expect(page.getByText("No finished bags yet.")).toBeVisible();

  await page.getByRole("link", { name: "Insights" }).click();
  await expect(page.getByRole("main")).toContainText("Jasmine: in 3 cups that you liked");
  await expect(page.getByRole("link", { name: "Ethiopia" })).toBeVisible();
  await page.getByText("The figures as a table").click();
  await expect(page.getByRole("cell")).toHaveText(["5", "3.8"]);
  await expectAccessible(page);
  await expect(page.getByRole("main")).toContainText("Dose: 20 g → 22 g");
  await button(page, "Brew again with this change").click();
  await expect(field(page, "Dose")).toHaveValue("22");
});
