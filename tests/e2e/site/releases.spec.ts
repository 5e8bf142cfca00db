/** What a release left in a member's browser opens in this one. */
import { DeleteDiaryEntryDocument } from "#tests/operations/diary.generated.ts";
import { RELEASES } from "#tests/releases/releases.ts";
import { button, expect, field, test, toast, visit } from "#tests/support/browser.ts";

for (const release of RELEASES) {
  test(`the drafts, outbox, timer and quizzes of ${release.commit} go on`, async ({ newPage }) => {
    const { localStorage, indexedDB, sessionStorage, draft, delivered, timer } = release.browser;
    const site = await release.openSite();
    try {
      await site.command(["restore", release.pathOf("backup.zip")]);
      const member = site.visitor({ cookie: release.site.cookie });
      const answerTo = async ({ operation }) => (await member.sendText(operation.query)).data;
      // The release sent its waiting entry before it made the backup.
      const [sent, , edited] = release.site.diary.data.viewer.diaryEntries.nodes;
      await member.run(DeleteDiaryEntryDocument, { id: sent.id });

      const origins = [{ origin: site.url, localStorage, indexedDB }];
      const page = await newPage({ baseURL: site.url, storageState: { cookies: [], origins } });
      const [name, value] = release.site.cookie.split("=");
      await page.context().addCookies([{ name, value, url: site.url }]);
      // Every page reads the stored brew, and by today's date would forget it as too old.
      await page.clock.setFixedTime(timer.at);

      await visit(page, "/coffee-diary");
      await expect.poll(() => answerTo(delivered)).toEqual(delivered.data);
      await expect(field(page, "Title")).toHaveValue(draft.title);
      await expect(field(page, "Notes")).toHaveValue(draft.notes);

      await button(page, "Continue").click();
      await expect(field(page, "Location")).toHaveValue("Cuisine d’essai");
      await button(page, "Save").click();
      await expect(toast(page)).toContainText("updated");
      expect((await answerTo(release.site.diary)).viewer.diaryEntries.nodes).toContainEqual({
        ...edited,
        location: "Cuisine d’essai",
        updatedAt: expect.any(String),
      });

      await page.evaluate((items) => Object.assign(window.sessionStorage, items), sessionStorage);
      await visit(page, "/quiz");
      await expect(page.getByRole("radio", { name: "Robusta" })).toBeChecked();
      await visit(page, "/lifestyle-quiz");
      await button(page, "Previous").click();
      await expect(page.getByRole("radio", { name: "With a run" })).toBeChecked();

      await visit(page, "/brew/cold-brew");
      await expect(page.getByRole("timer")).toHaveText(timer.face);
      await page.close();
    } finally {
      await site.close();
    }
  });
}
