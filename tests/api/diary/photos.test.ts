import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import sharp from "sharp";
import { expect, test } from "vitest";
import { ViewerIdDocument } from "#tests/operations/accounts.generated.ts";
import { diarist, filesOf, picture, withDiary } from "#tests/support/diary/diary.ts";
import { PHOTO_QUOTA_BYTES, sharedSite } from "#tests/support/shared-site.ts";

const HEIC = readFileSync(new URL("../../support/files/red-blue.heic", import.meta.url));
const JPEG = await picture().jpeg().toBuffer();

const site = await sharedSite();

test("a photo comes back upright, without metadata, and is never cached", async () => {
  const member = await diarist(site);
  const tagged = picture(800, 400)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: "Nobody" } });
  const photo = await member.upload(await tagged.jpeg().toBuffer());
  expect(photo).toMatchObject({ status: 201, width: 400, height: 800 });

  for (const [url, height] of [
    [photo.url, 800],
    [photo.thumbnailUrl, 640],
  ]) {
    const response = await member.request(url);
    expect(response.headers.get("cache-control")).toBe("no-store");
    const metadata = await sharp(await response.arrayBuffer()).metadata();
    expect(metadata).toMatchObject({ format: "jpeg", height });
    expect(metadata.exif ?? metadata.icc ?? metadata.xmp).toBeUndefined();
  }
});

test("PNG, WebP and HEIC are known by their bytes", async () => {
  const member = await diarist(site);
  const png = await picture(64, 48).png().toBuffer();
  for (const bytes of [png, await sharp(png).webp().toBuffer(), HEIC]) {
    expect(await member.upload(bytes)).toMatchObject({ status: 201, width: 64, height: 48 });
  }
});

test("each refusal has its code", async () => {
  const member = await diarist(site);
  const vast = Buffer.from(JPEG);
  const frame = vast.indexOf(Buffer.from([0xff, 0xc0]));
  vast.writeUInt16BE(20_000, frame + 5);
  vast.writeUInt16BE(20_000, frame + 7);
  const long = await picture(800, 800).jpeg().toBuffer();

  const answers = [
    await withDiary(site.visitor()).upload(Buffer.alloc(4_000_000)),
    await member.upload(JPEG, { origin: "https://foreign.example" }),
    await member.upload(Buffer.alloc(8_000_000)),
    await member.upload(Buffer.alloc(5 * 1024 * 1024 + 1)),
    await member.upload(Buffer.alloc(5 * 1024 * 1024)),
    await member.upload(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')),
    await member.upload(Buffer.alloc(0)),
    await member.upload(long.subarray(0, long.length / 2)),
    await member.upload(HEIC.subarray(0, 200)),
    await member.upload(vast),
  ];
  expect(answers.map(({ status, code }) => `${status} ${code}`)).toEqual([
    "401 UNAUTHENTICATED",
    "403 FORBIDDEN",
    "413 FILE_TOO_LARGE",
    "413 FILE_TOO_LARGE",
    "415 UNSUPPORTED_IMAGE",
    "415 UNSUPPORTED_IMAGE",
    "415 UNSUPPORTED_IMAGE",
    "422 DAMAGED_IMAGE",
    "422 DAMAGED_IMAGE",
    "422 TOO_MANY_PIXELS",
  ]);
  for (const body of [undefined, "text", new FormData()]) {
    const response = await member.request("/api/photos", { method: "POST", body });
    expect([response.status, (await response.json()).code]).toEqual([400, "INVALID_UPLOAD"]);
  }
});

test("an upload that breaks off leaves nothing", async () => {
  const member = await diarist(site);
  const headers = { cookie: member.jar.cookie, "content-type": "multipart/form-data; boundary=b" };
  const upload = request(`${site.url}/api/photos`, { method: "POST", headers });
  upload.write('--b\r\nContent-Disposition: form-data; name="file"; filename="a.jpg"\r\n\r\n');
  await new Promise((sent) => upload.write(JPEG, sent));
  await member.run(ViewerIdDocument);
  upload.destroy();
  await once(upload, "error");
  expect((await member.quota()).usedBytes).toBe(0);
});

test("photos keep their order, belong to one entry, and leave storage with it", async () => {
  const { entries, upload } = await diarist(site);
  const [a, b, c] = (await Promise.all([JPEG, JPEG, JPEG].map((one) => upload(one)))).map(
    ({ id }) => id,
  );
  const entry = await entries.create({ title: "Cup", photoIds: [c, a, b] });
  expect(entry.photos).toEqual([{ id: c }, { id: a }, { id: b }]);
  expect((await entries.create({ title: "Other", photoIds: [a] })).code).toBe("INVALID_INPUT");
  expect((await entries.update(entry.id, { photoIds: [..."1234567"] })).issues).toEqual([
    { path: ["photoIds"], code: "TOO_LONG" },
  ]);

  expect((await entries.update(entry.id, { photoIds: [b, c] })).photos).toEqual([
    { id: b },
    { id: c },
  ]);
  expect([a, b].map((id) => filesOf(site, id).length)).toEqual([0, 2]);
  await entries.remove(entry.id);
  expect([b, c].flatMap((id) => filesOf(site, id))).toEqual([]);
});

test("uploads at the same moment cannot pass the quota", async () => {
  const { upload, quota } = await diarist(site);
  const noise = sharp(randomBytes(640 * 640 * 3), {
    raw: { width: 640, height: 640, channels: 3 },
  });
  const large = await noise.jpeg().toBuffer();
  const answers = await Promise.all(Array.from({ length: 8 }, () => upload(large)));
  expect(new Set(answers.map(({ code }) => code))).toEqual(new Set([undefined, "QUOTA_EXCEEDED"]));
  const photoQuota = await quota();
  expect(photoQuota.limitBytes).toBe(PHOTO_QUOTA_BYTES);
  expect(photoQuota.usedBytes).toBeLessThanOrEqual(PHOTO_QUOTA_BYTES);
});
