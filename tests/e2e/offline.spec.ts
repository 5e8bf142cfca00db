import type { Page } from "@playwright/test";
import {
  CreateDiaryEntryDocument,
  DiaryDocument,
  PhotoQuotaDocument,
} from "#tests/operations/diary.generated.ts";
import { isSignedIn } from "#tests/support/accounts.ts";
import {
  test as base,
  button,
  expect,
  field,
  hydrated,
  signIn,
  toast,
  visit,
} from "#tests/support/browser.ts";
import { picture, withDiary } from "#tests/support/diary.ts";
import { type Line, openLine } from "#tests/support/line.ts";

const test = base.extend<{ line: Line }>({
  line: async ({ site }, use) => {
    const line = await openLine(site.url);
    await use(line);
    line.close();
  },
  baseURL: ({ line }, use) => use(line.url),
});

test.use({ serviceWorkers: "allow" });
test.beforeEach(({ allowConsoleErrors }) => {
  test.slow();
  allowConsoleErrors(/net::ERR_|Failed to fetch/);
});

const title = (page: Page) => field(page, "Title");
const heading = (page: Page) => page.getByRole("heading", { level: 1 });
const waiting = (page: Page) => page.getByRole("status").filter({ hasText: "Waiting for a" });
const footerLink = (page: Page, href: string) => page.locator(`footer a[href="${href}"]`).first();

/** Every address in the worker's caches. */
function cached(page: Page) {
  return page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(all.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => url.replace(location.origin, ""));
  });
}

async function untilKept(page: Page, release = /./) {
  const latest = () => page.evaluate(async () => (await caches.match("/latest"))?.text());
  await expect.poll(async () => (await latest()) ?? "", { timeout: 90_000 }).toMatch(release);
}

/** What the browser says when it finds a network, which spares the test the wait for a retry. */
function announceNetwork(page: Page) {
  return page.evaluate(() => dispatchEvent(new Event("online")));
}

async function addPhoto(page: Page) {
  const buffer = await picture().jpeg().toBuffer();
  const file = { name: "cup.jpg", mimeType: "image/jpeg", buffer };
  await page.locator("input[type=file][multiple]").setInputFiles(file);
  await expect(page.getByRole("alert")).toContainText("It will go with the entry");
}

test("after one visit the app installs, and its guides open offline in that language", async ({
  page,
  line,
  site,
}) => {
  const worker = await fetch(`${site.url}/service-worker.js`);
  expect(worker.headers.get("cache-control")).toBe("public, no-cache");

  const kit = await (await page.request.get("/offline/ja.json")).json();
  const titles = new Map<string, string>();
  for (const path of kit.pages) {
    const html = await (await fetch(site.url + path)).text();
    titles.set(path, /<title>(.*?)<\/title>/.exec(html)[1].replaceAll("&amp;", "&"));
  }
  expect([...titles.keys()]).toEqual(
    expect.arrayContaining(["/origin/kenya/ja", "/flavor-wheel/ja", "/brew/siphon/ja"]),
  );

  await visit(page, "/about-us/ja");
  await untilKept(page);
  const chromium = await page.context().newCDPSession(page);
  const { installabilityErrors } = await chromium.send("Page.getInstallabilityErrors");
  // A test's browser is a private one, where nothing is installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { data } = await chromium.send("Page.getAppManifest");
  expect(JSON.parse(data)).toMatchObject({ id: "/", lang: "ja", start_url: "/ja" });
  expect(line.requests.join()).not.toMatch(/mapbox|maplibre|admin|graphiql|assets\/(en|fr|zh)-/);

  line.cut();
  for (const [path, expected] of titles) {
    await page.evaluate((to) => {
      history.pushState(null, "", to);
      dispatchEvent(new PopStateEvent("popstate"));
    }, path);
    await expect(page, path).toHaveTitle(expected);
  }

  const response = await visit(page, "/origin/kenya/ja");
  expect(response.headers()["content-security-policy"]).toContain("sha256-");
  await expect(heading(page)).toContainText("ケニア");
  const drawing = page.locator("img[src$='origins/kenya.svg']").first();
  await expect(drawing).not.toHaveJSProperty("naturalWidth", 0);

  // English was never read here.
  await visit(page, "/dictionary");
  await expect(page).toHaveURL("/dictionary/ja");
  await expect(page).toHaveTitle(titles.get("/dictionary/ja"));

  await page.getByRole("banner").getByText("日本語").first().click();
  await page.getByRole("link", { name: "Français" }).click();
  await page.getByRole("link", { name: "Continuer en 日本語" }).click();
  await expect(page).toHaveTitle(titles.get("/dictionary/ja"));

  await visit(page, "/brewing/ja");
  await page.evaluate(() => scrollTo(0, 900));
  line.fallSilent();
  await visit(page, "/flavor-wheel/ja");
  await expect(page).toHaveTitle(titles.get("/flavor-wheel/ja"));
  expect(await page.evaluate(() => scrollY)).toBe(0);

  line.cut();
  await footerLink(page, "/map/paris/ja").click();
  await expect(heading(page)).toHaveText("このページにはインターネット接続が必要です");
  await visit(page, "/map/tokyo/ja");
  await expect(heading(page)).toHaveText("このページにはインターネット接続が必要です");
  line.mend();
  await announceNetwork(page);
  await expect(heading(page)).toContainText("東京", { timeout: 60_000 });
});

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
  await expect(page.getByText("You are offline.")).toBeVisible();
  await title(page).fill("In the mountains");
  await addPhoto(page);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cup.jpg");
  await button(page, "Add to diary").click();
  await expect(waiting(page)).toContainText("In the mountains");

  await button(page, "Add an entry").click();
  await title(page).fill("Second");
  await button(page, "Add to diary").click();
  await waiting(page).filter({ hasText: "Second" }).getByRole("button", { name: "Edit" }).click();
  await title(page).fill("Second cup");
  await button(page, "Add to diary").click();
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
    await page.waitForLoadState("networkidle");
    line.cut();
    await addPhoto(page);
    await button(page, "Add to diary").click();
    await expect(waiting(page)).toContainText("with its photos");
  }

  function kept(page: Page) {
    return page.evaluate(async () => JSON.stringify([localStorage, await indexedDB.databases()]));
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
    await button(waiting(page), "Edit").click();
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
    await expect(page.getByText("An entry written offline is waiting")).toBeVisible();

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
    await expect.poll(() => kept(page)).not.toContain(author.id);
    expect([await author.titles(), await next.titles()]).toEqual([[], []]);
    expect((await next.run(PhotoQuotaDocument)).photoQuota.usedBytes).toBe(0);

    const mistaken = site.visitor({ cookie: next.jar.cookie, "beanbelt-member": author.id });
    expect(await mistaken.run(CreateDiaryEntryDocument, { input: { title: "x" } })).toMatchObject({
      code: "UNAUTHENTICATED",
    });
  });

  test("is a draft again if refused, and a logout asks before it discards one", async ({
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
    await page.route("/api/photos", (route) => route.abort());
    await button(page, "Continue").click();
    await expect(page.getByRole("alert")).toContainText("cup.jpg");

    line.cut();
    await button(page, "Add to diary").click();
    await expect(waiting(page)).toBeVisible();
    line.mend();
    const question = page.waitForEvent("dialog").then(async (dialog) => {
      await dialog.accept();
      return dialog.message();
    });
    await page.getByRole("banner").getByText("Ada Fictive").first().click();
    await button(page, "Log out").click();
    expect(await question).toContain("logging out discards it");
    await expect.poll(() => kept(page)).not.toContain(member.id);
  });
});

test("a logout works offline, and reaches the server later", async ({ page, line, site }) => {
  const member = await signIn(page, site, "Ada Fictive");
  await visit(page, "/about-us");
  await untilKept(page);
  line.cut();
  await page.getByRole("banner").getByText("Ada Fictive").first().click();
  await button(page, "Log out").click();
  await expect(toast(page)).toContainText("You are logged out here.");
  await visit(page, "/coffee-diary");
  await expect(page.getByRole("heading", { name: "Login required" })).toBeVisible();
  expect(await isSignedIn(member)).toBe(true);

  line.mend();
  await announceNetwork(page);
  await expect.poll(() => isSignedIn(member)).toBe(false);
  await expect(page.getByRole("heading", { name: "Login required" })).toBeVisible();
});

test("a release replaces the cache, and a tab of the old one goes on working", async ({
  page,
  line,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/404.*assets/);
  const releases = (tab: Page) =>
    tab.evaluate(async () => (await caches.keys()).filter((name) => name.includes("release")));
  line.deploy("first");
  await visit(page, "/brew/french-press");
  await untilKept(page);
  await button(page, "Start the timer").click();
  await button(page, "Pause").click();
  const time = await page.getByRole("timer").textContent();
  await button(page, "Show the recipe").click();
  await page.evaluate(() => (document.body.dataset.sameDocument = "yes"));

  line.deploy("second");
  const fresh = await page.context().newPage();
  await visit(fresh, "/about-us");
  await untilKept(fresh, /second/);
  expect(await releases(fresh)).toHaveLength(2);

  await footerLink(page, "/privacy").click();
  await expect(heading(page)).toHaveText("Privacy");
  await expect(page.locator("body")).toHaveAttribute("data-same-document");

  // The map's page was never kept, so the tab moves on to the new release.
  await footerLink(page, "/map/tokyo").click();
  await expect(heading(page)).toHaveText("Coffee shops in Tokyo");
  await hydrated(page);
  await expect(page.locator("body")).not.toHaveAttribute("data-same-document");
  await expect.poll(() => releases(page)).toEqual([expect.stringContaining("second")]);

  line.cut();
  await visit(page, "/brew/french-press");
  await expect(page.locator("script[type=module]")).toHaveAttribute("src", /second/);
  await expect(page.getByRole("timer")).toHaveText(time);
});
