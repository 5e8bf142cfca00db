import type { Page } from "@playwright/test";
import {
  button,
  expect,
  expectErrorToast,
  field,
  hydrated,
  signIn,
  test,
  toast,
  untilQuiet,
  visit,
} from "#tests/support/browser.ts";
import { shopsByName } from "#tests/support/cafes/cafes.ts";
import { choose, jpeg, logIn, titles, unfold } from "#tests/support/browser/diary-page.ts";
import { withDiary } from "#tests/support/diary/diary.ts";

const stored = (page: Page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

test.use({ contextOptions: { reducedMotion: "reduce" } });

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
  await button(page.getByRole("dialog"), "Close").click();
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

  await untilQuiet(page);
  await page.context().clearCookies();
  await field(page, "Title").pressSequentially("!");
  const title = await field(page, "Title").inputValue();
  await button(page, "Add to diary").click();
  await logIn(page, member);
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
  page.once("dialog", (question) => void question.accept());
  await button(page, "Log out everywhere").click();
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
