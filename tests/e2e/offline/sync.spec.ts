/** Keeping the diary's copy in step: other devices and tabs, lost answers, and the feed. */
import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import {
  button,
  expect,
  field,
  reload,
  signIn,
  toast,
  untilQuiet,
  visit,
} from "#tests/support/browser.ts";
import { importInto, madeUpSheet } from "#tests/support/diary/files.ts";
import { deleteEntry, editEntry, titles, unfold } from "#tests/support/browser/diary-page.ts";
import { withDiary } from "#tests/support/diary/diary.ts";
import { announceNetwork, storedIn, test } from "#tests/support/browser/offline.ts";

test.use({ serviceWorkers: "block" });

test("two devices that change the same entries lose nothing", async ({ page, line, site }) => {
  const member = withDiary(await signIn(page, site));
  const ids = {};
  for (const title of ["Apart", "Alike", "Deleted there", "Deleted here"]) {
    ids[title] = (await member.entries.create({ title, notes: "First" })).id;
  }
  const { id: bagId } = await member.bags.create({ name: "Lot" });
  await visit(page, "/coffee-diary");
  await expect(titles(page)).toHaveCount(4);
  await untilQuiet(page);

  line.cut();
  for (const title of ["Apart", "Alike", "Deleted there"])
    await editEntry(page, title, { Notes: "Phone" });
  await deleteEntry(page, "Deleted here");
  await button(page, "Add an entry").click();
  await field(page, "Title").fill("From a lost bag");
  await unfold(page, "Coffee, method, place and date");
  await field(page, "Bag of beans").selectOption("Lot");
  await button(page, "Add to diary").click();
  await expect(page.getByRole("form")).toBeHidden();

  await member.entries.update(ids["Apart"], { rating: 5 });
  await member.entries.update(ids["Alike"], { notes: "Laptop", rating: 2 });
  await member.entries.remove(ids["Deleted there"]);
  await member.entries.update(ids["Deleted here"], { notes: "Laptop" });
  await member.bags.remove(bagId);
  line.mend();
  await announceNetwork(page);

  await expect(toast(page)).toContainText("“Deleted here” was changed on another device");
  await reload(page);
  const held = page.getByRole("group", { name: "Alike" });
  await expect(held).toContainText(/Notes.*Phone.*Laptop/);
  await expectAccessible(page);
  await held.getByRole("button").first().click();
  await expect.poll(member.brews).toMatchObject([
    { title: "From a lost bag", bag: null },
    { title: "Deleted here", notes: "Laptop" },
    { title: "Deleted there", notes: "Phone" },
    { title: "Alike", notes: "Phone", rating: 2 },
    { title: "Apart", notes: "Phone", rating: 5 },
  ]);
  await expect(titles(page)).toHaveCount(5);
});

test("a lost answer neither overwrites another device nor swallows an undo", async ({
  page,
  line,
  site,
}) => {
  const member = withDiary(await signIn(page, site));
  const { id: bagId } = await member.bags.create({ name: "Lot" });
  await member.entries.create({ title: "Cup", bagId });
  await visit(page, "/");
  await button(page, "Same again").waitFor();
  await untilQuiet(page);
  const latest = async () => (await member.brews())[0];
  async function reconnect() {
    line.mend();
    await announceNetwork(page);
    await expect.poll(() => storedIn(page)).not.toContain("diary-change");
  }

  line.mend({ cutsAfter: /CreateDiaryEntry/ });
  await button(page, "Same again").click();
  await expect.poll(member.titles).toHaveLength(2);
  await member.entries.update((await latest()).id, { notes: "Laptop" });
  await button(page, "3 stars out of 5").click();
  await reconnect();
  expect(await member.brews()).toMatchObject([{ notes: "Laptop", rating: 3 }, {}]);

  for (const stars of [3, 5]) {
    line.mend({ cutsAfter: /UpdateDiaryEntry/ });
    await button(page, "4 stars out of 5").click();
    await expect.poll(latest).toMatchObject({ rating: 4 });
    await button(page, `${stars} stars out of 5`).click();
    await reconnect();
    expect(await latest()).toMatchObject({ rating: stars });
  }
});

test("a second change to a waiting one starts from what the member then saw", async ({
  page,
  site,
}) => {
  const member = withDiary(await signIn(page, site));
  const { id: bagId } = await member.bags.create({ name: "Lot" });
  const { id } = await member.entries.create({ title: "Cup", rating: 3, bagId });
  await visit(page, "/");
  await page.route("/graphql", (route) => route.abort());
  await button(page, "Say how it was").click();
  await button(page, "Sour").click();
  await member.entries.update(id, { rating: 5 });
  await announceNetwork(page);
  await expect(button(page, "5 stars out of 5")).toHaveAttribute("aria-pressed", "true");
  await button(page, "3 stars out of 5").click();

  await page.unrouteAll();
  await announceNetwork(page);
  await expect.poll(member.brews).toMatchObject([{ rating: 3, tasteIds: ["sour"] }]);
});

test("an entry that came back after its deletion replaces the copy's", async ({ page, site }) => {
  const member = withDiary(await signIn(page, site));
  const { id } = await member.entries.create({ title: "First" });
  await member.entries.update(id, { title: "Second" });
  await visit(page, "/coffee-diary");
  await expect(titles(page)).toHaveText(["Second"]);
  await member.entries.remove(id);
  await member.entries.create({ id, title: "Back" });
  await announceNetwork(page);
  await expect(titles(page)).toHaveText(["Back"]);
});

test("a tab that begins the first sync again leaves no gap in the stored copy", async ({
  page,
  site,
}) => {
  const member = withDiary(await signIn(page, site));
  await importInto(member, madeUpSheet(600));
  const other = await page.context().newPage();
  await other.route(/DiaryChanges/, (route) => route.abort());
  await visit(other, "/coffee-diary");
  await visit(page, "/coffee-diary");
  await expect(page.getByText("600 entries", { exact: true })).toBeVisible();

  await other.unrouteAll();
  await other.route(/DiaryChanges.*after%22/, () => undefined);
  const secondPage = other.waitForRequest(/DiaryChanges.*after%22/);
  await announceNetwork(other);
  await secondPage;
  await other.close();
  await member.entries.create({ title: "Later" });
  await announceNetwork(page);
  await expect(titles(page).first()).toHaveText("Later");
  await reload(page);
  await expect(page.getByText("601 entries", { exact: true })).toBeVisible();
});

test("the first sync leaves the page usable and resumes, and a later one is one small request", async ({
  page,
  line,
  site,
}) => {
  const member = withDiary(await signIn(page, site));
  await importInto(member, madeUpSheet(600));
  let pages = 0;
  await page.route(/DiaryChanges/, (route) => (++pages > 2 ? undefined : route.continue()));
  await visit(page, "/coffee-diary");
  await expect(page.getByText("100 entries so far")).toBeVisible();
  await expect(titles(page).first()).toHaveText("Lot 199");
  await button(page, "Add an entry").click();
  await field(page, "Title").fill("Meanwhile");
  await button(page, "Add to diary").click();
  await expect(titles(page).first()).toHaveText("Meanwhile");

  await page.unrouteAll({ behavior: "ignoreErrors" });
  const feedRequests = () =>
    line.requests.splice(0).filter((request) => request.includes("DiaryChanges"));
  feedRequests();
  await reload(page);
  await expect(page.getByText("601 entries", { exact: true })).toBeVisible();
  await untilQuiet(page);
  expect(feedRequests().filter((request) => !request.includes("after%22"))).toEqual([]);

  // So that no late request of that page is taken for the next one's.
  await page.goto("about:blank");
  feedRequests();
  const sent = page.waitForRequest(/DiaryChanges/);
  await visit(page, "/coffee-diary");
  await expect(page.getByText("601 entries", { exact: true })).toBeVisible();
  await untilQuiet(page);
  expect(feedRequests()).toHaveLength(1);
  // Sent again, because the browser does not always keep a body for us to read.
  const answer = await (await page.request.fetch(await sent)).text();
  expect(answer).toContain(member.id);
  expect(answer.length).toBeLessThan(500);
});

test("a second tab follows the first, and a restored backup replaces the copy", async ({
  page,
  site,
}) => {
  const member = withDiary(await signIn(page, site));
  const { id } = await member.entries.create({ title: "Undone" });
  const other = await page.context().newPage();
  for (const tab of [other, page]) await visit(tab, "/coffee-diary");
  await editEntry(page, "Undone", { Title: "Renamed" });
  await expect(titles(other)).toHaveText(["Renamed"]);

  await site.sql(`WITH gone AS (DELETE FROM diary_entries WHERE id = '${id}') SELECT 1`);
  await site.sql(`DELETE FROM diary_changes WHERE user_id = '${member.id}'`);
  await site.sql(`UPDATE users SET diary_feed_id = DEFAULT WHERE id = '${member.id}'`);
  await reload(page);
  await expect(page.getByText("No coffee records yet.")).toBeVisible();
});
