/** How a sheet is read: what the answer shows, what it asks, and what it remembers. */
import { expect, test } from "vitest";
import { caseFile } from "#tests/support/cases.ts";
import { viewerOf } from "#tests/support/diary/drafts.ts";
import { importInto, record, unzipped } from "#tests/support/diary/files.ts";
import { diarist } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";
import { date, workbookOf } from "#tests/support/diary/workbook.ts";

const site = await sharedSite();

const entriesOf = async (member, fields: string) =>
  (await viewerOf(member, `diaryEntries { nodes { ${fields} } }`)).diaryEntries.nodes;

test("an answer is remembered for its member once imported, and forgotten by an undo", async () => {
  const [member, other] = [await diarist(site), await diarist(site)];
  const file = caseFile("diary-time-or-duration.csv");
  const asked = { status: 422, code: "AMBIGUOUS_COLUMN", columnQuestion: { header: "Time" } };

  const preview = await importInto(member, file, "?preview&column=seconds=Time&column==Rating");
  expect(preview.columns.slice(-2)).toEqual([
    { header: "Time", field: "seconds", values: ["8:00", "6:00", "4:00"] },
    { header: "Rating", field: null, values: ["3", "4", "5"] },
  ]);
  expect(preview.sample[0]).toMatchObject({ seconds: 480, rating: null, notes: "Rating: 3" });
  expect(await importInto(member, file, "?preview")).toMatchObject(asked);

  const done = await importInto(member, file, "?column=seconds=Time&column==Rating");
  expect({ ...done, importId: undefined }).toEqual(preview);
  expect(await importInto(member, file, "?preview")).toMatchObject({
    unchanged: 3,
    isRemembered: true,
  });
  const again = await importInto(member, file);
  await member.request(`/api/diary/imports/${again.importId}/undo`, { method: "POST" });
  expect(await importInto(other, file, "?preview")).toMatchObject(asked);

  const download = await member.request("/api/account/export");
  const files = await unzipped(Buffer.from(await download.arrayBuffer()));
  expect(JSON.parse(String(files["account.json"])).importChoices).toMatchObject([
    { choices: { columns: [{ header: "Time", field: "seconds" }, { field: null }] } },
  ]);

  await member.request(`/api/diary/imports/${done.importId}/undo`, { method: "POST" });
  expect(await importInto(member, file, "?preview")).toMatchObject(asked);
});

test("a wrong option is named", async () => {
  const member = await diarist(site);
  const refusal = (search: string) => importInto(member, "Coffee,Dose\nA,15\n", search);
  expect(await refusal("?column=Dose")).toMatchObject({ status: 400, code: "INVALID_OPTION" });
  expect(await refusal("?column=dosis=Dose")).toMatchObject({
    status: 400,
    code: "UNKNOWN_CHOICE",
    message: expect.stringContaining("doseGrams"),
  });
});

test("a workbook's grinder is the one that the member has under that name", async () => {
  const member = await diarist(site);
  await importInto(member, {
    ...{ format: "beanbelt-diary", version: 1, entries: [] },
    gear: [{ id: "g", kind: "GRINDER", name: "Hand Mill" }],
  });
  const rows = [
    ["Date", "Coffee", "Grinder"],
    [date("2026-03-14T08:00"), "Vetch", "hand mill"],
  ];
  expect(await importInto(member, await workbookOf({ Log: rows }))).toMatchObject({
    ...{ added: 1, gearAdded: 0, sheet: "Log" },
  });
  expect(await entriesOf(member, "grinder { name }")).toEqual([{ grinder: { name: "Hand Mill" } }]);
});

test("a sheet that the first release misread is mended by importing it again", async () => {
  const member = await diarist(site);
  const file = caseFile("diary-longer-headers.csv");
  const [headers, cells] = String(file)
    .split("\n")
    .map((line) => line.trim().split(","));
  const lines = headers.map((header, index) => `${header}: ${cells[index]}`);
  // As that release stored it, but for the title.
  const entry = {
    id: "content:3d81aec7593cec1c3c15de919adc2b90:1",
    ...{ title: "My best cup", coffeeType: "Willow Lot", brewedAt: "2026-03-14T12:00:00Z" },
    notes: [lines[1], ...lines.slice(3)].join("\n"),
  };
  const { importId } = await importInto(member, {
    format: "beanbelt-diary",
    version: 1,
    entries: [entry],
  });
  await site.sql("UPDATE diary_entries SET import_id = NULL WHERE import_id = $1", [importId]);

  expect(await importInto(member, file)).toMatchObject({ added: 0, updated: 1, bagsAdded: 1 });
  expect(await entriesOf(member, "title notes brewedAt doseGrams bag { roastDate }")).toEqual([
    {
      ...{ title: "My best cup", notes: null, brewedAt: "2026-03-14T07:40:00.000Z" },
      ...{ doseGrams: 16, bag: { roastDate: "2026-03-01" } },
    },
  ]);
  expect(await importInto(member, file)).toMatchObject({ added: 0, updated: 0, unchanged: 1 });
});

test("Beanconqueror's brews are the same with their ids and without", async () => {
  const member = await diarist(site);
  const brew = { coffee_type: "Guji", grind_weight: 15 };
  await importInto(member, { BREWS: [record("1", brew, 1000)] });
  const BREWS = [record("", brew, 1000), record("", brew, 2000), record("2", brew, 1000)];
  expect(await importInto(member, { BREWS })).toMatchObject({ added: 2, unchanged: 1 });
});
