import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { BAG_FIELDS } from "#server/domain/diary/bags.ts";
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { UpdateProfileDocument } from "#tests/operations/accounts.generated.ts";
import { anyDraft, selectionOf, viewerOf } from "#tests/support/diary/drafts.ts";
import { exportOf, importInto, unzipped } from "#tests/support/diary/files.ts";
import { diarist } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();

const SHEET_BAG_FIELDS = Object.fromEntries(
  Object.entries(BAG_FIELDS).filter(([, field]) => "csvHeader" in field),
);

/** A sheet keeps a time to the second, and a duration to a tenth of one. */
function coarse(draft) {
  const rounded = (value) => {
    if (value instanceof Date) return new Date(value.setMilliseconds(0)).toISOString();
    return typeof value === "number" ? Math.round(value * 10) / 10 : value;
  };
  return Object.fromEntries(Object.entries(draft).map(([name, value]) => [name, rounded(value)]));
}

async function entriesOf(member, bagFields) {
  const fields = `${selectionOf(ENTRY_FIELDS)} bag { ${selectionOf(bagFields)} }`;
  return (await viewerOf(member, `diaryEntries { nodes { ${fields} } }`)).diaryEntries.nodes;
}

test.each(["EN", "FR"])("every field survives the JSON and the CSV (%s)", async (locale) => {
  const full = (table) => anyDraft(table, { isFull: true }).map(coarse);
  const drafts = fc.sample(fc.tuple(full(ENTRY_FIELDS), full(BAG_FIELDS)), {
    seed: 1,
    numRuns: 12,
  });
  const owner = await diarist(site, "America/New_York");
  expect(await owner.run(UpdateProfileDocument, { input: { locale } })).toMatchObject({ locale });
  for (const [entry, bag] of drafts) {
    await owner.entries.create({ ...entry, bagId: (await owner.bags.create(bag)).id });
  }
  const stored = await entriesOf(owner, BAG_FIELDS);
  expect(stored).toHaveLength(drafts.length);
  for (const [entry, bag] of drafts) expect(stored).toContainEqual({ ...entry, bag });

  const files = await unzipped(await exportOf(owner));
  for (const [name, bagFields] of [
    ["diary.json", BAG_FIELDS],
    ["diary.csv", SHEET_BAG_FIELDS],
  ] as const) {
    const copier = await diarist(site);
    expect(await importInto(copier, files[name])).toMatchObject({ warningCount: 0, skipped: [] });
    expect(await entriesOf(copier, bagFields), name).toEqual(await entriesOf(owner, bagFields));
  }
});

test("the files keep the first release's keys and headers, in their order", async () => {
  const owner = await diarist(site);
  await owner.entries.create({
    title: "Cup",
    bagId: (await owner.bags.create({ name: "Lot" })).id,
  });
  const files = await unzipped(await exportOf(owner));
  const { entries, bags } = JSON.parse(files["diary.json"].toString());
  const headers = files["diary.csv"].toString().slice(1).split("\r\n")[0].split(",");

  for (const [names, released] of [
    [
      Object.keys(entries[0]),
      "id,title,brewedAt,notes,rating,importedRating,coffeeType,brewingMethod,location,methodId,doseGrams,waterGrams,yieldGrams,grindId,grinderSetting,celsius,seconds,flavorIds,tasteIds,bagId,shop,photos,createdAt,updatedAt",
    ],
    [
      Object.keys(bags[0]),
      "id,name,roaster,origin,varietal,process,roastDate,gramsBought,notes,finished,createdAt",
    ],
    [
      headers,
      "Date,Title,Rating,Coffee type,Brewing method,Method key,Dose (g),Water (g),Yield (g),Grind,Grinder setting,Temperature (°C),Brew time (s),Flavors,Taste,Notes,Location,Shop,Bag,Roaster,Origin,Varietal,Process,Roast date,Photos,Time zone,Beanbelt ID,Beanbelt bag ID",
    ],
  ] as const) {
    expect(names.filter((name) => released.split(",").includes(name)).join()).toBe(released);
  }
});

test("a sheet is read in the encoding that its owner names, and an unknown name is refused", async () => {
  const member = await diarist(site);
  const sheet = iconv.encode("Date,Coffee\n2026-01-02,Кения\n", "windows-1251");

  expect(await importInto(member, sheet, "?encoding=klingon")).toMatchObject({
    status: 415,
    code: "UNKNOWN_ENCODING",
    message: expect.stringContaining("Shift_JIS"),
  });
  const guessed = await importInto(member, sheet, "?preview=true");
  expect(guessed.sample[0].title).not.toBe("Кения");

  expect(await importInto(member, sheet, "?encoding=windows-1251")).toMatchObject({ added: 1 });
  expect(await member.titles()).toEqual(["Кения"]);
});
