import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import { expect, signIn, test, visit } from "#tests/support/browser.ts";
import { viewerOf } from "#tests/support/diary/drafts.ts";
import { importInto, madeUpSheet } from "#tests/support/diary/files.ts";
import { choose } from "#tests/support/browser/diary-page.ts";
import { withDiary } from "#tests/support/diary/diary.ts";

test("imports are listed as they finish, and can be undone", async ({ page, site }) => {
  const member = withDiary(await signIn(page, site));
  const sheet = madeUpSheet(3);
  await importInto(member, sheet);
  const { bags, diaryEntries } = await viewerOf(
    member,
    "bags { nodes { id } } diaryEntries { nodes { id } }",
  );
  await member.entries.update(diaryEntries.nodes[2].id, { title: "Edited" });
  await member.bags.remove(bags.nodes[0].id);
  await visit(page, "/coffee-diary?view=transfer");
  const imports = page.getByRole("list", { name: "Recent imports" }).getByRole("listitem");
  await expect(imports).toContainText(["New entries: 3 · Bags: 3"]);

  const file = { name: "log.csv", mimeType: "text/csv", buffer: Buffer.from(sheet) };
  await choose(page, "Choose a file", file);
  await page.getByRole("button", { name: "Add to my diary" }).click();
  await expect(imports).toContainText(["Updated entries: 1 · Bags: 1", "New entries: 3"]);

  await imports.last().getByRole("button").click();
  await page.getByRole("button", { name: "Undo the import", exact: true }).click();
  await expect(imports.last().getByRole("status")).toContainText("Entries kept: 1 · Bags kept: 1");
  await expectAccessible(page);
  expect(await member.titles()).toEqual(["Edited"]);
});
