/** The server's side of an outage is in tests/cluster. Here its answers are played to the pages. */
import { UNAVAILABLE } from "#server/platform/outage.ts";
import { EntryPhotosDocument } from "#tests/operations/diary.generated.ts";
import { expect, field, signIn, test, toast, visit } from "#tests/support/browser.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";

const { code, status, headers } = UNAVAILABLE;
const message = "Unavailable.";

test("a member is told of an outage, stays signed in, and loses neither text nor photo", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 503/);
  const member = withDiary(await signIn(page, site));
  const notice = page.getByRole("alert").filter({ hasText: "unavailable for the moment" });

  const database = /\/healthz|\/graphql\?.*viewer/;
  const errors = [{ message, extensions: { code } }];
  await page.route(database, (route) => route.fulfill({ status, headers, json: { errors } }));
  await visit(page, "/coffee-diary?new");
  await expect(notice).toBeVisible();
  await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
  await page.unroute(database);
  await expect(notice).toBeHidden({ timeout: 30_000 });

  const store = "/api/photos";
  await page.route(store, (route) => route.fulfill({ status, headers, json: { code, message } }));
  await field(page, "Title").fill("Patience");
  const buffer = await picture().jpeg().toBuffer();
  await page.locator("summary", { hasText: "Photos" }).click();
  await page
    .locator("input[type=file][multiple]")
    .setInputFiles({ name: "cup.jpg", mimeType: "image/jpeg", buffer });
  await expect(page.getByRole("form").getByRole("alert")).toContainText(
    "cup.jpg: Photos cannot be stored at the moment",
  );

  await page.unroute(store);
  await page.getByRole("button", { name: "Add to diary" }).click();
  await expect(toast(page)).toContainText("added");
  const { diaryEntries } = await member.run(EntryPhotosDocument);
  expect(diaryEntries.nodes).toEqual([{ title: "Patience", photos: [{ width: 80, height: 40 }] }]);
});

test("a member on a network that has asked too much waits, and is not logged out", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 429/);
  await signIn(page, site);
  const api = /\/graphql\?/;
  const errors = [{ message: "Too many.", extensions: { code: "RATE_LIMITED" } }];
  const refusal = { status: 429, headers: { "retry-after": "2" }, json: { errors } };
  await page.route(api, (route) => route.fulfill(refusal));
  await visit(page, "/coffee-diary?new");
  await expect(page.getByRole("alert")).toContainText("unavailable for the moment");

  await page.unroute(api);
  await expect(field(page, "Title")).toBeVisible();
});

test("a full disk is named as the cause", async ({ page, site, allowConsoleErrors }) => {
  allowConsoleErrors(/status of 503/);
  await signIn(page, site);
  await visit(page, "/coffee-diary?new");
  await field(page, "Title").fill("Patience");

  const errors = [{ message, extensions: { code, reason: "DISK_FULL" } }];
  await page.route(/\/(graphql|healthz)$/, (route) =>
    route.fulfill({ status, headers, json: { errors } }),
  );
  await page.getByRole("button", { name: "Add to diary" }).click();
  await expect(page.getByRole("alert").filter({ hasText: "run out of storage" })).toBeVisible();
});
