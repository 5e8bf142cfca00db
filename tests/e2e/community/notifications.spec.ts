import { PostCommentDocument } from "#tests/operations/comments.generated.ts";
import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import { comment } from "#tests/support/accounts/admin.ts";
import {
  button,
  expect,
  field,
  PHONE,
  signIn,
  test,
  toast,
  visit,
} from "#tests/support/browser.ts";
import { newCafe } from "#tests/support/cafes/cafes.ts";
import { inboxOf, skipMailDelay } from "#tests/support/community/notifications.ts";
import { waitForMail } from "#tests/support/outbox.ts";

const bell = (page) => page.getByRole("banner").getByRole("link", { name: /^Notifications/ });

/** Signs in as a member who has commented, and gives a way to answer them. */
async function asker(page, site) {
  const [member, other] = [await signIn(page, site), await site.member("Noa Exemple")];
  const { id: shopId } = await newCafe(site);
  const parentId = await comment(member, shopId, "Is there a socket?");
  const answer = (text) => other.run(PostCommentDocument, { input: { shopId, parentId, text } });
  return { member, shopId, answer };
}

test(
  "a reply rings the bell on a guide, and reading it on one device clears it on another",
  { tag: "@journey" },
  async ({ page, newPage, site }) => {
    const { answer } = await asker(page, site);
    const phone = await newPage({
      viewport: PHONE,
      storageState: await page.context().storageState(),
    });
    await visit(page, "/brewing");
    await visit(phone, `${site.url}/about-us`);
    await expect(bell(page)).toHaveAccessibleName("Notifications");

    await answer("By the window.");
    await expect(bell(page)).toHaveAccessibleName("Notifications, 1 unread");
    await bell(phone).click();
    const lines = phone.getByRole("main").getByRole("listitem");
    await expect(lines).toContainText([/By the window\.New.*Noa Exemple/]);
    await expect(bell(page)).toHaveAccessibleName("Notifications");

    const { id } = await answer("And under the bench.");
    await expect(lines).toContainText(["And under the bench.", "By the window."]);
    await expectAccessible(phone);
    await lines.first().click();
    await expect(phone).toHaveURL(new RegExp(id));
  },
);

test("the bell shares the tab's one stream, and goes with its member", async ({ page, site }) => {
  const { member, shopId, answer } = await asker(page, site);
  const streams = new Set<object>();
  page.on(
    "request",
    (request) => request.postData()?.includes("subscription") && streams.add(request),
  );
  page.on("requestfailed", (request) => streams.delete(request));
  await visit(page, `/shop/${shopId}`);
  await answer("By the window.");
  await expect(page.getByText("By the window.")).toBeVisible();
  await expect(bell(page)).toHaveAccessibleName("Notifications, 1 unread");
  await expect.poll(() => streams.size).toBe(1);

  await page.getByRole("banner").locator("summary", { hasText: "Test Member" }).click();
  await button(page, "Log out everywhere").click();
  await expect(bell(page)).toHaveCount(0);
  await button(page, "Add to a list").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel(/^Email/).fill(member.email);
  await field(dialog, "Password").fill(member.password);
  await field(dialog, "Password").press("Enter");
  await expect(bell(page)).toHaveAccessibleName("Notifications, 1 unread");
  await answer("And under the bench.");
  await expect(bell(page)).toHaveAccessibleName("Notifications, 2 unread");
});

test("mail is stopped from its link with no login, and turned on again by topic", async ({
  page,
  newPage,
  site,
}) => {
  const { member, answer } = await asker(page, site);
  await answer("By the window.");
  await skipMailDelay(site);
  const inbox = await newPage();
  await visit(inbox, (await waitForMail(site, member.email)).links.at(-1));
  await button(inbox, "Stop these emails").click();
  await expect(inbox.getByRole("heading", { level: 1 })).toHaveText("These emails are stopped");

  await visit(page, "/notifications");
  await field(page, "Cafés that I suggested").click();
  await expect(toast(page)).toContainText("Your choice is saved");
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(1);
  expect((await inboxOf(member)).mailedTopics).toEqual(["SUGGESTIONS"]);
});

test("the header fits a phone and a small laptop, with the bell and without", async ({
  page,
  site,
}) => {
  for (const isMember of [false, true]) {
    if (isMember) await signIn(page, site, "Marie-Antoinette de la Tour Exemplaire");
    // The two languages that run longest.
    for (const path of ["/about-us/fr", "/about-us/ja"]) {
      await visit(page, path);
      if (isMember) await page.locator("header a[href^='/notifications']").waitFor();
      for (const width of [320, PHONE.width, 1024, 1280]) {
        await page.setViewportSize({ width, height: 740 });
        const spare = await page
          .locator("header nav + div:empty")
          .evaluate((gap) => gap.clientWidth);
        expect(spare, `${path} at ${width}`).toBeGreaterThan(0);
      }
    }
  }
});
