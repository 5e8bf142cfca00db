import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { expectAccessible } from "#tests/support/browser/accessibility.ts";
import { EntryPhotosDocument } from "#tests/operations/diary.generated.ts";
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
import { choose, jpeg, unfold } from "#tests/support/browser/diary-page.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a photo that cannot be uploaded holds its entry back", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  const member = withDiary(await signIn(page, site));
  await page.route("**/api/photos", (route) => route.abort());
  await visit(page, "/coffee-diary?new");
  await field(page, "Title").fill("Cup");
  await unfold(page, "Photos");
  await expect(page.getByRole("form")).toContainText("JPG, PNG");
  await choose(page, "Choose photos", await jpeg());
  await button(page, "Add to diary").click();
  await expectErrorToast(page, "ErrorCould not add the coffee entry");
  expect(await member.titles()).toEqual([]);
});

test("photos are refused in words, shrunk upright, and shown in a carousel", async ({
  page,
  site,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/api\/photos/);
  const member = withDiary(await signIn(page, site));
  await visit(page, "/coffee-diary/zh?new");
  await field(page, "標題").fill("照片");
  await unfold(page, "照片");

  const raw = { width: 3000, height: 2000, channels: 3 } as const;
  const noise = sharp(randomBytes(3000 * 2000 * 3), { raw }).withMetadata({ orientation: 6 });
  const large = await jpeg("large.jpg", noise);
  expect(large.buffer.length).toBeGreaterThan(5 * 1024 * 1024);
  await choose(
    page,
    "選擇照片",
    { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from("text") },
    { name: "b.jpg", mimeType: "image/jpeg", buffer: Buffer.alloc(6 * 1024 * 1024) },
    { ...large, name: "c.jpg", buffer: large.buffer.subarray(0, 5000) },
    large,
    await jpeg(),
  );
  await expect(page.getByAltText("第 2 張照片，共 2 張")).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole("form").getByRole("alert")).toHaveText(
    "a.txt：請選擇圖片檔案 b.jpg：圖片檔案不能超過 5MB c.jpg：圖片已損壞，無法讀取",
  );

  const bytes = [...(await jpeg("dropped.jpg", picture(30, 10))).buffer];
  await page.getByRole("form").evaluate((form, content) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(content)], "cup.jpg", { type: "image/jpeg" }));
    form.dispatchEvent(new DragEvent("drop", { dataTransfer: data, bubbles: true }));
    form.dispatchEvent(new ClipboardEvent("paste", { clipboardData: data, bubbles: true }));
  }, bytes);
  await button(page, "移除第 4 張照片").click();
  await choose(page, "更換第 2 張照片", await jpeg("other.jpg", picture(50, 50)));
  await button(page, "加入日記").click();
  await expect(toast(page)).toContainText("咖啡紀錄已新增");
  const { diaryEntries } = await member.run(EntryPhotosDocument);
  expect(diaryEntries.nodes[0].photos).toEqual([
    { width: 1707, height: 2560 },
    { width: 50, height: 50 },
    { width: 30, height: 10 },
  ]);

  await expect(page.getByRole("listitem").getByAltText("第 1 張照片，共 3 張")).toBeVisible();
  await button(page, "照片").click();
  await button(page, "上一張照片").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("第 3 張照片，共 3 張");
  await expectAccessible(page);
});
