/** A list is read as JSON and one entry by Prisma, and each loads only the columns that are asked for. */
import { expect, test } from "vitest";
import { viewerOf } from "#tests/support/diary/drafts.ts";
import { picture, withDiary } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";
import { wholeSelection } from "#tests/support/whole-query.ts";

const site = await sharedSite();
const member = withDiary(await site.member());
const upload = async () => (await member.upload(await picture().jpeg().toBuffer())).id;
const photoIds = [await upload(), await upload(), await upload()].reverse();
const bag = await member.bags.create({
  name: 'Lot "1" \\ 珈琲',
  origin: "Kenya",
  varietal: "Geisha",
  process: "Washed",
  roastDate: "2020-01-01",
  gramsBought: 50,
  price: 0.1 + 0.2,
  freezes: [{ from: "2020-02-01", until: "2020-03-01" }],
  photoIds: [await upload()],
});
const bare = await member.entries.create({ title: "Bare", brewedAt: "2020-01-01T00:00:00Z" });
const full = await member.entries.create({
  title: "Full",
  methodId: "espresso",
  tasteIds: ["sour"],
  doseGrams: 18.1,
  yieldGrams: 100 / 3,
  tdsPercent: 9,
  brewedAt: "2020-06-01T23:59:59.999+09:00",
  bagId: bag.id,
  grinderId: (await member.gear.create({ kind: "GRINDER", name: "Mill" })).id,
  brewerId: (await member.gear.create({ kind: "BREWER", name: "Lever" })).id,
  photoIds,
});

const EVERYTHING = wholeSelection("DiaryEntry", 2);

const listed = async (selection: string) =>
  (await viewerOf(member, `diaryEntries(first: 2) { nodes ${selection} }`)).diaryEntries.nodes;

test("a listed entry has in every field what it has when it is read alone", async () => {
  const alone = async ({ id }) =>
    (await viewerOf(member, `diaryEntry(id: "${id}") ${EVERYTHING}`)).diaryEntry;
  const entries = await listed(EVERYTHING);
  expect(entries).toEqual([await alone(full), await alone(bare)]);
  expect(entries[0].photos.map(({ id }) => id)).toEqual(photoIds);
});

test("a field that is asked for alone is what it is among all the others", async () => {
  const [entry] = await listed(EVERYTHING);
  const leavesOf = (object) =>
    Object.entries(object).filter(([, value]) => value !== null && typeof value !== "object");

  for (const [name, value] of leavesOf(entry)) {
    expect((await listed(`{ ${name} }`))[0]).toEqual({ [name]: value });
  }
  for (const [name, value] of leavesOf(entry.bag)) {
    expect((await listed(`{ bag { ${name} } }`))[0]).toEqual({ bag: { [name]: value } });
  }
});

test("the count is there under an alias, in a fragment and past the last entry", async () => {
  const { endCursor } = (await viewerOf(member, "diaryEntries { pageInfo { endCursor } }"))
    .diaryEntries.pageInfo;
  const fields = "nodes { id } ... on DiaryEntryConnection { all: totalCount }";
  expect(await viewerOf(member, `diaryEntries(after: "${endCursor}") { ${fields} }`)).toEqual({
    diaryEntries: { nodes: [], all: 2 },
  });
});
