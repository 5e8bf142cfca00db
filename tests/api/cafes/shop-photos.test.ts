import sharp from "sharp";
import { expect, test } from "vitest";
import { DeleteAccountDocument } from "#tests/operations/accounts.generated.ts";
import { MergeShopsDocument } from "#tests/operations/admin.generated.ts";
import {
  AddShopPhotoDocument,
  AnswerShopDocument,
  DeleteShopPhotoDocument,
  ShopPhotosDocument,
} from "#tests/operations/answers.generated.ts";
import { RequestCityDocument } from "#tests/operations/cities.generated.ts";
import {
  EraseContentDocument,
  HideContentDocument,
  RestoreContentDocument,
} from "#tests/operations/moderation.generated.ts";
import { newCafe } from "#tests/support/cafes/cafes.ts";
import { unzipped } from "#tests/support/diary/files.ts";
import { filesOf, picture, withDiary } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const JPEG = await picture()
  .withExif({ IFD0: { Copyright: "Secret" }, IFD3: { GPSLatitudeRef: "N" } })
  .jpeg()
  .toBuffer();

const site = await sharedSite();
const [admin, other, visitor] = [await site.admin(), await site.member(), site.visitor()];

const add = (member, shopId, photoId) =>
  member.outcomeOf(AddShopPhotoDocument, { input: { shopId, photoId } });
const photosOf = async (id) => (await visitor.run(ShopPhotosDocument, { id })).photos.nodes;
const statusOf = async (client, id, headers = {}) =>
  (await client.request(`/api/shop-photos/${id}`, { headers })).status;

async function published() {
  const [member, shop] = [await site.member("Ada"), await newCafe(site)];
  const { id } = await withDiary(member).upload(JPEG);
  expect(await statusOf(visitor, id)).toBe(404);
  expect(await add(member, shop.id, id)).toBe("ShopPhoto");
  return { member, shopId: shop.id, id };
}

test("a photo is public only once it is added, with its author's name and no metadata", async () => {
  const { member, shopId, id } = await published();
  expect(await add(member, shopId, id)).toBe("ShopPhoto");
  const [photo, ...more] = await photosOf(shopId);
  expect([photo.author, more]).toEqual([{ fullName: "Ada" }, []]);
  for (const url of [photo.url, photo.thumbnailUrl]) {
    const { format, exif } = await sharp(
      await (await visitor.request(url)).arrayBuffer(),
    ).metadata();
    expect([format, exif]).toEqual(["jpeg", undefined]);
  }
});

test("neither another member's upload nor a diary's photo can be published, nor a seventh", async () => {
  const { member, shopId } = await published();
  const diary = withDiary(member);
  const [loose, inEntry] = [await diary.upload(JPEG), await diary.upload(JPEG)];
  await diary.entries.create({ title: "Cup", photoIds: [inEntry.id] });
  expect([await add(other, shopId, loose.id), await add(member, shopId, inEntry.id)]).toEqual([
    "NOT_FOUND",
    "NOT_FOUND",
  ]);
  expect(await statusOf(admin, inEntry.id)).toBe(404);
  expect(
    await admin.outcomeOf(HideContentDocument, { input: { kind: "PHOTO", id: inEntry.id } }),
  ).toBe("NOT_FOUND");

  for (let n = 2; n <= 6; n++) await add(member, shopId, (await diary.upload(JPEG)).id);
  expect(await add(member, shopId, loose.id)).toBe("INVALID_INPUT");
});

test("a hidden photo is gone at once, also for a cache, and an erased one takes its files", async () => {
  const { shopId, id } = await published();
  const [moderator, input] = [await site.moderator(), { kind: "PHOTO", id } as const];
  const { headers } = await visitor.request(`/api/shop-photos/${id}`);
  const cached = { "if-none-match": headers.get("etag") };
  expect([headers.get("cache-control"), await statusOf(visitor, id, cached)]).toEqual([
    "public, no-cache",
    304,
  ]);
  await moderator.run(HideContentDocument, { input });
  expect(await photosOf(shopId)).toEqual([]);
  expect([
    await statusOf(visitor, id, cached),
    await statusOf(other, id),
    await statusOf(moderator, id),
  ]).toEqual([404, 404, 200]);
  await moderator.run(RestoreContentDocument, { input });
  expect(await photosOf(shopId)).toHaveLength(1);
  await moderator.run(EraseContentDocument, { input });
  expect([await statusOf(moderator, id), filesOf(site, id)]).toEqual([404, []]);
});

test("only its member deletes a photo, and its files go with it", async () => {
  const { member, id } = await published();
  expect(await other.outcomeOf(DeleteShopPhotoDocument, { id })).toBe("NOT_FOUND");
  expect(await member.outcomeOf(DeleteShopPhotoDocument, { id })).toBe("Deleted");
  expect([await statusOf(visitor, id), filesOf(site, id)]).toEqual([404, []]);
});

test("a photo follows a merge, is in its member's download with their answers and requests, and goes with the account", async () => {
  const { member, shopId, id } = await published();
  const survivor = await newCafe(site);
  await admin.run(MergeShopsDocument, { input: { duplicateId: shopId, survivorId: survivor.id } });
  expect(await photosOf(survivor.id)).toMatchObject([{ id }]);
  await member.run(AnswerShopDocument, { input: { shopId, specialty: true } });
  await member.run(RequestCityDocument, { input: { name: "Lima" } });

  const files = await unzipped(
    Buffer.from(await (await member.request("/api/account/export")).arrayBuffer()),
  );
  const account = JSON.parse(files["account.json"]);
  expect(account).toMatchObject({
    shopPhotos: [{ id }],
    shopAnswers: [{ question: "SPECIALTY", value: "YES" }],
    cityRequests: [{ name: "Lima" }],
  });
  expect((await sharp(files[account.shopPhotos[0].file]).metadata()).format).toBe("jpeg");

  await member.run(DeleteAccountDocument, { input: { password: member.password } });
  expect([await photosOf(survivor.id), filesOf(site, id)]).toEqual([[], []]);
});

test("the sweep of abandoned uploads leaves a shop's photo", async () => {
  const { member, id } = await published();
  const loose = await withDiary(member).upload(JPEG);
  await site.sql("UPDATE photos SET created_at = now() - interval '15 days'");
  await site.restart();
  await expect.poll(() => filesOf(site, loose.id)).toEqual([]);
  expect(await statusOf(visitor, id)).toBe(200);
});
