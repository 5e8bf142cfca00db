/** What a member does with no network, and how it reaches the server later. */
import type { Page } from "@playwright/test";
import {
  CreateDiaryEntryDocument,
  DiaryDocument,
  PhotoQuotaDocument,
} from "#tests/operations/diary.generated.ts";
import { isSignedIn } from "#tests/support/accounts/accounts.ts";
import { button, expect, field, signIn, toast, untilQuiet, visit } from "#tests/support/browser.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";
import type { Line } from "#tests/support/browser/line.ts";
import { announceNetwork, storedIn, test, untilKept } from "#tests/support/browser/offline.ts";

const title = (page: Page) => field(page, "Title");
const waiting = (page: Page) => page.getByRole("listitem").filter({ hasText: "Waiting for a" });

/** Every address in the worker's caches. */
function cached(page: Page) {
  return page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => url.replace(location.origin, ""));
  });
}

async function addPhoto(page: Page) {
  const buffer = await picture().jpeg().toBuffer();
  const file = { name: "cup.jpg", mimeType: "image/jpeg", buffer };
  await page.locator("input[type=file][multiple]").setInputFiles(file);
  await expect(page.getByRole("alert")).toContainText("It will go along");
}

test("a brew logged offline is saved once, with its photo and its time", async ({
  page,
  line,
  site,
}) => {
  const member = withDiary(await signIn(page, site));
  await visit(page, "/about-us");
  await untilKept(page);

  line.cut();
  await visit(page, "/brew/espresso");
  await button(page, "Start the timer").click();
  const log = page.getByRole("link", { name: "Log this brew" });
  const onward = page.getByRole("button", { name: /^(Skip|Finish)/ });
  await expect(async () => {
    if (await onward.isVisible()) await onward.click({ timeout: 2000 });
    await expect(log).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await log.click();
  await expect(page.getByText("You are offline")).toBeVisible();
  await title(page).fill("In the mountains");
  await addPhoto(page);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cup.jpg");
  await button(page, "Add to diary").click();
  await expect(waiting(page)).toContainText("In the mountains");

  await button(page, "Add an entry").click();
  await title(page).fill("Second");
  await button(page, "Add to diary").click();
  await button(page, "Second").click();
  await button(page, "Edit").click();
  await title(page).fill("Second cup");
  await button(page, "Save").click();
  await expect(waiting(page)).toHaveCount(2);
  const writtenBy = Date.now();

  // Two tabs are open, and the first answer never arrives.
  const other = await page.context().newPage();
  await visit(other, "/dictionary");
  line.mend({ cutsAfter: /CreateDiaryEntry/ });
  await announceNetwork(other);
  await expect.poll(() => member.titles(), { timeout: 60_000 }).toEqual(["In the mountains"]);
  await expect(waiting(page)).toHaveCount(2);
  line.mend();
  await announceNetwork(page);
  await expect(waiting(page)).toHaveCount(0, { timeout: 60_000 });
  await expect(page.getByRole("listitem").getByRole("heading", { level: 3 })).toHaveCount(2);

  const { diaryEntries } = await member.run(DiaryDocument);
  const brew = diaryEntries.nodes.find((entry) => entry.title === "In the mountains");
  expect((await member.titles()).sort()).toEqual(["In the mountains", "Second cup"]);
  expect(brew).toMatchObject({ methodId: "espresso", photos: [expect.anything()] });
  expect(Date.parse(brew.brewedAt)).toBeLessThan(writtenBy);
  expect(line.requests.filter((each) => each === "POST /api/photos")).toHaveLength(1);

  // The list has shown the photo, and a download goes past the worker as well.
  const download = page.waitForEvent("download");
  await page.evaluate(() => location.assign("/api/account/export"));
  expect(await (await download).failure()).toBeNull();
  expect((await cached(page)).join()).not.toMatch(/\/api\/|\/graphql\?/);
});

test.describe("a waiting entry", () => {
  test.use({ serviceWorkers: "block" });

  async function writeOffline(page: Page, line: Line) {
    await visit(page, "/coffee-diary?new");
    await title(page).fill("Secret cup");
    await page.locator("summary", { hasText: "Photos" }).click();
    await untilQuiet(page);
    line.cut();
    await addPhoto(page);
    await button(page, "Add to diary").click();
    await expect(waiting(page)).toContainText("with its photos");
  }

  test("asks to be kept, and waits on as it was after Edit and Cancel", async ({
    page,
    line,
    site,
  }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => Boolean((document.body.dataset.persist = "asked"));
    });
    const member = await signIn(page, site);
    await writeOffline(page, line);
    await expect(page.locator("body")).toHaveAttribute("data-persist");
    await button(page, "Secret cup").click();
    await button(page, "Edit").click();
    await title(page).fill("Second thoughts");
    await button(page, "Cancel").click();
    await expect(waiting(page)).toContainText(/Secret cup.*with its photos/);

    line.mend();
    await announceNetwork(page);
    await expect(waiting(page)).toHaveCount(0, { timeout: 60_000 });
    expect((await member.run(DiaryDocument)).diaryEntries.nodes).toMatchObject([
      { title: "Secret cup", photos: [expect.anything()] },
    ]);
  });

  test("outlasts its session, and goes to no other member", async ({
    page,
    line,
    site,
    allowConsoleErrors,
  }) => {
    allowConsoleErrors(/401/);
    const author = withDiary(await signIn(page, site));
    await writeOffline(page, line);
    await page.context().clearCookies();
    line.mend();
    await announceNetwork(page);
    await expect(page.getByText("Changes to your diary are waiting")).toBeVisible();

    // The author is back, and the cookie changes hands just as the entry is sent.
    const next = withDiary(await site.member("Next Member"));
    const becomeSignedIn = ({ jar }) => {
      const [name, value] = jar.cookie.split("=");
      return page.context().addCookies([{ name, value, url: site.url }]);
    };
    await page.route("/healthz", async (route) => {
      await becomeSignedIn(next);
      await route.continue();
    });
    await becomeSignedIn(author);
    await announceNetwork(page);

    await expect(page.getByRole("banner")).toContainText("Next Member");
    await expect.poll(() => storedIn(page)).not.toContain(author.id);
    expect([await author.titles(), await next.titles()]).toEqual([[], []]);
    expect((await next.run(PhotoQuotaDocument)).photoQuota.usedBytes).toBe(0);

    const mistaken = site.visitor({ cookie: next.jar.cookie, "beanbelt-member": author.id });
    expect(await mistaken.run(CreateDiaryEntryDocument, { input: { title: "x" } })).toMatchObject({
      code: "UNAUTHENTICATED",
    });
  });

  test("is held if its photo is refused, and a logout asks before it discards one", async ({
    page,
    line,
    site,
    allowConsoleErrors,
  }) => {
    allowConsoleErrors(/413/);
    const member = await signIn(page, site, "Ada Fictive");
    await writeOffline(page, line);
    const full = { status: 413, json: { code: "QUOTA_EXCEEDED" } };
    await page.route("/api/photos", (route) => route.fulfill(full));
    line.mend();
    await announceNetwork(page);
    await expect(toast(page)).toContainText("“Secret cup” could not be saved");
    await expect(page.getByRole("group", { name: "Secret cup" })).toContainText("storage is full");
    await page.route("/api/photos", (route) => route.abort());
    await button(page, "Try again").click();
    await expect(waiting(page)).toContainText("with its photos");

    const question = page.waitForEvent("dialog").then(async (dialog) => {
      await dialog.accept();
      return dialog.message();
    });
    await page.getByRole("banner").getByText("Ada Fictive").first().click();
    await button(page, "Log out everywhere").click();
    expect(await question).toContain("logging out discards it");
    await expect.poll(() => storedIn(page)).not.toContain(member.id);
  });
});

test("a logout works offline, and reaches the server later", async ({ page, line, site }) => {
  const member = await signIn(page, site, "Ada Fictive");
  await visit(page, "/about-us");
  await untilKept(page);
  line.cut();
  await page.getByRole("banner").getByText("Ada Fictive").first().click();
  await button(page, "Log out everywhere").click();
  await expect(toast(page)).toContainText("You are logged out here.");
  await visit(page, "/coffee-diary");
  await expect(page.getByRole("heading", { name: "Login required" })).toBeVisible();
  expect(await isSignedIn(member)).toBe(true);

  line.mend();
  await announceNetwork(page);
  await expect.poll(() => isSignedIn(member)).toBe(false);
  await expect(page.getByRole("heading", { name: "Login required" })).toBeVisible();
});
