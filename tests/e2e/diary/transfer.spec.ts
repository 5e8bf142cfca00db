import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import { button, expect, signIn, test, visit } from "#tests/support/browser.ts";
import { importInto, madeUpSheet } from "#tests/support/diary/files.ts";
import { choose } from "#tests/support/browser/diary-page.ts";
import { withDiary } from "#tests/support/diary/diary.ts";

const csv = (text: string) => ({
  name: "log.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(text),
});

test("a sheet is asked about, previewed and imported @journey", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/422/);
  const member = withDiary(await signIn(page, site));
  await visit(page, "/coffee-diary?view=transfer");

  await choose(page, "Choose a file", csv("Rent,Month\n900,May\n"));
  await expect(page.getByRole("alert").filter({ hasText: "No row names" })).toBeVisible();
  await page.getByRole("button", { name: "Choose another file" }).click();

  await choose(
    page,
    "Choose a file",
    csv("Date,Coffee,Dose\n03/04/2026,Lot 1,lots\nsoon,Lot 2,15\n"),
  );
  await page.getByRole("button", { name: "April 3, 2026" }).click();
  await expect(page.getByRole("heading", { name: "Preview" })).toBeFocused();
  await expect(page.getByText("Apr 3, 2026")).toBeVisible();
  await expect(page.getByText("Row 2: “lots” does not fit Dose")).toBeVisible();
  await expect(page.getByText("Row 3: its date is not a full date")).toBeVisible();
  await expectAccessible(page);
  expect(await member.titles()).toEqual([]);

  await page.getByRole("button", { name: "Add to my diary" }).click();
  await page.getByRole("link", { name: "See my entries" }).click();
  await expect(page.getByRole("heading", { name: "Lot 1" })).toBeVisible();
});

test("a member answers questions, and gives a column another field", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/422/);
  const member = withDiary(await signIn(page, site));
  await visit(page, "/coffee-diary?view=transfer");
  await choose(page, "Choose a file", csv("Date,Coffee,Time,Wumpf\n3/14,Lot 1,4:00,15\n"));
  await button(page, "How long the brew took").click();
  await page.getByLabel("Year of the first date").selectOption("2025");
  await button(page, "Continue").click();
  await expect(page.getByText("Mar 14, 2025")).toBeVisible();
  await expect(page.getByText("These columns go to the notes: Wumpf.")).toBeVisible();

  await page.getByLabel("Wumpf").selectOption({ label: "Dose" });
  await expect(button(page, "Add to my diary")).toBeHidden();
  await button(page, "Update the preview").dblclick();
  await expect(page.getByText("15 g", { exact: true })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Add to my diary").click();
  await expect(page.getByRole("heading", { name: "Import complete" })).toBeVisible();
  expect(await member.titles()).toEqual(["Lot 1"]);
});

test("a downloaded diary, dropped on the page, has nothing new", async ({ page, site }) => {
  await withDiary(await signIn(page, site)).entries.create({ title: "First cup" });
  await visit(page, "/coffee-diary?view=transfer");

  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download my diary" }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^beanbelt-diary-\d{4}-\d\d-\d\d\.zip$/);

  const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], "diary.zip"));
      return transfer;
    },
    [...bytes],
  );
  await page.getByText("or drop it here").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByText("This file has nothing new")).toBeVisible();
  await expect(page.getByRole("button", { name: "Add to my diary" })).toBeHidden();
});

test("a long import shows its progress, is found again after a reload, and can be canceled", async ({
  page,
  site,
}) => {
  const member = withDiary(await signIn(page, site));
  await importInto(member, madeUpSheet(30_000), "?background");
  await visit(page, "/coffee-diary?view=transfer");
  await expect(page.getByRole("progressbar", { name: /of 30,400/ })).toBeVisible({
    timeout: 30_000,
  });

  await button(page, "Cancel the import").click();
  await expect(page.getByRole("heading", { name: "Import canceled" })).toBeFocused();
  await expectAccessible(page);
  expect(await member.titles()).toEqual([]);
});
