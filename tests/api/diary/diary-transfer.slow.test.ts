import fc from "fast-check";
import { expect, test } from "vitest";
import { BAG_FIELDS } from "#server/domain/diary/bags.ts";
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { addCafe } from "#tests/support/cafes/cafes.ts";
import { anyDraft, selectionOf, viewerOf } from "#tests/support/diary/drafts.ts";
import { exportOf, importInto, record, unzipped, zipOf } from "#tests/support/diary/files.ts";
import { diarist, picture } from "#tests/support/diary/diary.ts";
import { PHOTO_QUOTA_BYTES, sharedSite } from "#tests/support/shared-site.ts";

const JPEG = await picture().jpeg().toBuffer();
const SHEET = "Date,Coffee,Rating\n2026-01-02,Lot 1,4\n2026-01-02,Lot 1,4\nsoon,Lot 2,3\n";

const site = await sharedSite();
const shopId = await addCafe(site);

const BAG = `${selectionOf(BAG_FIELDS)} createdAt`;

/** Everything that a member can see of their diary, but for its ids. */
async function diaryOf(member) {
  const { diaryEntries, bags } = await viewerOf(
    member,
    `bags { nodes { ${BAG} } }
    diaryEntries(first: 100) { nodes {
      ${selectionOf(ENTRY_FIELDS)} importedRating { value scale }
      bag { ${BAG} } shop { id } photos { url } createdAt updatedAt } }`,
  );
  for (const entry of diaryEntries.nodes) {
    entry.photos = await Promise.all(
      entry.photos.map(async ({ url }) =>
        Buffer.from(await (await member.request(url)).arrayBuffer()).toString("latin1"),
      ),
    );
  }
  return { entries: diaryEntries.nodes, bags: bags.nodes };
}

function ourFile(...entries: object[]) {
  const brewedAt = "2026-01-02T08:00:00.000Z";
  const complete = (entry, n) => ({ id: `e${n}`, title: "Cup", brewedAt, ...entry });
  return { format: "beanbelt-diary", version: 1, entries: entries.map(complete) };
}

const [anyBag, anyEntry] = [anyDraft(BAG_FIELDS), anyDraft(ENTRY_FIELDS)];

test("an export gives another account the same diary, and adds nothing to its own", async () => {
  const owner = await diarist(site, "America/New_York");
  await importInto(owner, { BREWS: [record("1", { rating: 3.5 }), record("2")] });

  // The diary grows with every run, and is copied whole each time.
  const additions = fc.tuple(anyBag, fc.array(anyEntry, { minLength: 4, maxLength: 6 }));
  const property = fc.asyncProperty(additions, async ([bag, [first, second, ...rest]]) => {
    const bagId = (await owner.bags.create(bag)).id;
    const photos = [
      await owner.upload(JPEG),
      await owner.upload(await picture(9).png().toBuffer()),
    ];
    const { id } = await owner.entries.create({ ...first, bagId });
    await owner.entries.update(id, { photoIds: photos.map((photo) => photo.id) });
    await owner.entries.create({ ...second, shopId });
    for (const entry of rest) await owner.entries.create(entry);

    const [diary, zip, copier] = [await diaryOf(owner), await exportOf(owner), await diarist(site)];
    const count = diary.entries.length;
    expect(await importInto(copier, zip)).toMatchObject({ added: count, warningCount: 0 });
    expect(await diaryOf(copier)).toEqual(diary);

    const nothingNew = { added: 0, unchanged: count, skipped: [], bagsAdded: 0, photosAdded: 0 };
    const files = await unzipped(zip);
    for (const file of [zip, files["diary.json"], files["diary.csv"], await exportOf(copier)]) {
      expect(await importInto(owner, file)).toMatchObject(nothingNew);
    }
    expect(await importInto(copier, zip)).toMatchObject(nothingNew);
    expect(await diaryOf(owner)).toEqual(diary);
  });
  await fc.assert(property, { seed: 1, numRuns: 3, endOnFailure: true });
});

test("the CSV opens in Excel, runs no formula, and imports alone", async () => {
  const [owner, other] = [await diarist(site, "Asia/Tokyo"), await diarist(site)];
  const entry = { title: "=1+1", notes: "- 酸味\n- b", doseGrams: 15.5, seconds: 4, rating: 2 };
  await owner.entries.create({ ...entry, brewedAt: "2026-01-01T23:30:00Z" });
  await other.entries.create({ title: "Not the owner’s" });

  const csv = (await unzipped(await exportOf(owner)))["diary.csv"];
  expect(csv.toString()).toMatch(
    /^\ufeffDate,Title,.*\r\n2026-01-02 08:30:00,'=1\+1,2,[^\r]*\r\n$/,
  );
  await importInto(other, csv);
  expect((await diaryOf(other)).entries[1]).toMatchObject({
    ...entry,
    brewedAt: "2026-01-01T23:30:00.000Z",
  });
});

test("a preview writes nothing, and a second run, even at once, adds nothing", async () => {
  const member = await diarist(site);
  const report = { added: 2, unchanged: 0, skipped: [{ row: 4, reason: "INVALID_DATE" }] };
  expect(await importInto(member, SHEET, "?preview=true")).toMatchObject({
    ...report,
    sample: [{ title: "Lot 1", day: "2026-01-02", rating: 4 }, { title: "Lot 1" }],
  });
  expect(await member.titles()).toEqual([]);

  const runs = await Promise.all([importInto(member, SHEET), importInto(member, SHEET)]);
  expect(runs.map(({ added }) => added).sort()).toEqual([0, 2]);
  expect(await member.titles({ search: "lot" })).toEqual(["Lot 1", "Lot 1"]);
});

test("a zip's photos keep no metadata, and a bad one or a strange shop costs no entry", async () => {
  const member = await diarist(site);
  const comment = Buffer.from("\xff\xfe\x00\x08secret", "latin1");
  const zip = await zipOf({
    "My diary/diary.json": ourFile({
      photos: ["photos/a.jpg", "photos/b.jpg", "photos/c.jpg", "../../etc/hostname"],
      shop: { id: "elsewhere", name: "Café Ailleurs" },
    }),
    "My diary/photos/a.jpg": Buffer.concat([JPEG.subarray(0, 2), comment, JPEG.subarray(2)]),
    "My diary/photos/b.jpg": Buffer.concat([JPEG, Buffer.from("secret")]),
    "My diary/photos/c.jpg": "<script>",
    "__MACOSX/My diary/._diary.json": "junk",
  });
  expect(await importInto(member, zip)).toMatchObject({ photosAdded: 2, photosLeftOut: 2 });
  const [{ photos, location }] = (await diaryOf(member)).entries;
  expect(location).toBe("Café Ailleurs");
  expect(photos.map((photo) => photo.includes("secret"))).toEqual([false, false]);
});

test("an import that fails part of the way leaves nothing", async () => {
  const member = await diarist(site);
  const file = ourFile({ photos: ["a.jpg"] }, { photos: ["b.jpg"] });
  const zip = await zipOf(
    { "diary.json": file, "a.jpg": JPEG, "b.jpg": "intact" },
    { compress: false },
  );
  zip.write("broken", zip.indexOf("intact"));
  expect(await importInto(member, zip)).toMatchObject({ status: 422, code: "DAMAGED_FILE" });
  expect(await member.titles()).toEqual([]);
  expect((await member.quota()).usedBytes).toBe(0);
});

test("each refusal has its status and code", async () => {
  const member = await diarist(site);
  const heavy = {
    "diary.json": ourFile({ photos: ["a"] }),
    a: Buffer.alloc(PHOTO_QUOTA_BYTES + 1),
  };
  const answers = [
    await site.visitor().request("/api/diary/export"),
    await member.request("/api/diary/export", { headers: { "sec-fetch-site": "cross-site" } }),
    await importInto(site.visitor(), SHEET),
    await importInto(member, SHEET, "", { origin: "https://elsewhere.example" }),
    await importInto(member, SHEET, "?dateOrder=sideways"),
    await member.request("/api/diary/import", { method: "POST", body: SHEET }),
    await importInto(member, await zipOf(heavy), "?preview=true"),
    await importInto(member, JPEG),
    await importInto(member, "Date,Coffee\n03/04/2026,Lot 1\n"),
  ];
  const said = async (answer) => `${answer.status} ${answer.code ?? (await answer.json()).code}`;
  expect(await Promise.all(answers.map(said))).toEqual([
    "401 UNAUTHENTICATED",
    "401 UNAUTHENTICATED",
    "401 UNAUTHENTICATED",
    "403 FORBIDDEN",
    "400 INVALID_OPTION",
    "400 INVALID_UPLOAD",
    "413 QUOTA_EXCEEDED",
    "415 UNKNOWN_FORMAT",
    "422 AMBIGUOUS_DATES",
  ]);
  expect(await member.titles()).toEqual([]);
});
