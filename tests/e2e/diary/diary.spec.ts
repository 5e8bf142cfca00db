import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import { UpdateProfileDocument } from "#tests/operations/accounts.generated.ts";
import { DiaryDocument } from "#tests/operations/diary.generated.ts";
import {
  button,
  expect,
  expectErrorToast,
  field,
  signIn,
  test,
  toast,
  visit,
} from "#tests/support/browser.ts";
import { logIn, titles, unfold } from "#tests/support/browser/diary-page.ts";
import { withDiary } from "#tests/support/diary/diary.ts";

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
  await button(page, "Sour").click();
  await unfold(page, "Flavors");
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
  await page.route(/DiaryChanges/, (route) => route.abort());
  await visit(page, "/coffee-diary");
  await expectErrorToast(page, "ErrorCould not load your coffee diary");
  await page.unrouteAll();
  await button(page, "Try again").dispatchEvent("click");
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
