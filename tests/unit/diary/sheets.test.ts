import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { SHEET_FIELDS } from "#server/domain/diary/sheet-fields.ts";
import { HEADERS } from "#server/modules/diary/transfer/read/sheet/first-columns.ts";
import { guesser } from "#server/modules/diary/transfer/read/sheet/vocabulary.ts";
import { csvRows } from "#server/platform/tables/write.ts";
import { caseFile } from "#tests/support/cases.ts";
import { drafts, read, UMBER } from "#tests/support/diary/sheets.ts";
import { date, workbookOf } from "#tests/support/diary/workbook.ts";

const days = async (content, options = {}) =>
  (await drafts(content, options)).map(({ brewedAt }) => brewedAt.toISOString().slice(0, 10));
const sample = (name: string) => caseFile(`diary-${name}.csv`);

describe("columns", () => {
  test.each([
    ["beanconqueror-sheet", { ...UMBER, yieldGrams: 215 }],
    ["beanconqueror-sheet-fr", UMBER],
    ["grind-seconds", { grinderSetting: "4.2", seconds: 28, notes: "grind_s: 6.8" }],
    [
      "longer-headers",
      {
        brewedAt: new Date("2026-03-14T07:40Z"),
        doseGrams: 16,
        waterGrams: 260,
        celsius: 94,
        seconds: 175,
        yieldGrams: 225,
        rating: 4,
        notes: undefined,
      },
    ],
    ["ratio-and-shop", { location: "Shibuya", notes: "Ratio: 1:16\nShop: Plover Coffee" }],
  ])("of %s", async (name, expected) => {
    expect(await drafts(sample(name))).toMatchObject([expected]);
  });

  test.each([
    ["slurry_temp_c", "90", "celsius"],
    ["water_poured_g", "250", "waterGrams"],
    ["Total Brew Time (mm:ss)", "3:10", "seconds"],
    ["brewtime", "3:10", "seconds"],
    ["Brew time", "2026-03-14 08:10", "brewedAt"],
    ["bean_roast_date", "2026-03-01", "roastDate"],
    ["Coffee Out (g)", "36", "yieldGrams"],
    ["Poids de café", "15", "doseGrams"],
    ["咖啡粉重量(克)", "15", "doseGrams"],
    ["お湯の温度", "92", "celsius"],
    ["Grind", "fine", "grindId"],
    ["Grind", "22", "grinderSetting"],
    ["Bean (roaster)", "Guji", "coffeeType"],
    ["Time (incl. bloom)", "3:10", "seconds"],
    ["coffee_grinder", "Hand mill", "grinderId"],
    ["tds_pct", "1.35", "tdsPercent"],
    ["Bloom (s)", "40", "bloomSeconds"],
    ["Payment method", "Card", undefined],
    ["Room temp", "21", undefined],
    ["Water hardness", "80", undefined],
    ["Grind time (s)", "6", undefined],
    ["Target yield", "36", undefined],
    ["Extraction yield (%)", "20", undefined],
    ["Roast", "Light", undefined],
    ["酸味", "3", undefined],
  ])("%s holding %s is %s", (header, value, field) => {
    expect(guesser.guess(header, [value])[0]?.field).toBe(field);
  });

  test("keep the meanings that the first release gave them", () => {
    const values = {
      ...{ brewedAt: "2026-01-20", roastDate: "2026-01-20", clock: "8:30", seconds: "2:30" },
      ...{ doseGrams: "15", waterGrams: "250", yieldGrams: "36", celsius: "93", ratio: "1:16" },
      ...{ rating: "4", grindId: "fine", counter: "1" },
    };
    const lost = Object.entries(HEADERS).flatMap(([meaning, headers]) =>
      headers.split(", ").filter((header) => {
        const guesses = guesser.guess(header, [values[meaning] ?? "Some words"]);
        return !guesses.some(({ field }) => field === meaning);
      }),
    );
    // It is a shop now, which fills the location too.
    expect(lost).toEqual(["coffee shop"]);
  });

  test("are reported with their values, and follow the person's choices", async () => {
    const sheet = "My log\nWann,Bohne,Dose,Mill\n2026-03-14,Vetch,18,Hand mill\n";
    const columns = [
      { header: "wann", field: "brewedAt" },
      { header: "Bohne", field: "coffeeType" },
      { header: "Dose", field: null },
    ];
    const { entries, gear, reading } = await read(sheet, { columns });
    expect(entries).toMatchObject([
      { draft: { title: "Vetch", notes: "Dose: 18" }, grinderKey: gear[0].key },
    ]);
    expect(reading.titles).toEqual(["My log"]);
    expect(reading.columns).toEqual([
      { header: "Wann", field: "brewedAt", values: ["2026-03-14"] },
      { header: "Bohne", field: "coffeeType", values: ["Vetch"] },
      { header: "Dose", field: null, values: ["18"] },
      { header: "Mill", field: "grinderId", values: ["Hand mill"] },
    ]);
  });

  test("that nobody can guess come with the refusal", async () => {
    await expect(read("Wann,Bohne\n2026-03-14,Vetch\n")).rejects.toMatchObject({
      code: "UNKNOWN_COLUMNS",
      details: { reading: { columns: [{ header: "Wann" }, { header: "Bohne" }] } },
    });
  });

  test("read a unit only from a whole word, and leave Café to the place beside Coffee", async () => {
    expect(await drafts("Café,Coffee,Water (incl. rinse)\nFlore,Guji,250\n")).toMatchObject([
      { location: "Flore", coffeeType: "Guji", waterGrams: 250 },
    ]);
  });

  test("never fall back on a meaning that their values rule out", async () => {
    const { reading } = await read(
      "Cafe_Name,Coffee_Name,extraction_time,total_time\nA,B,12.2,225\n",
    );
    expect(reading.columns.map(({ field }) => field)).toEqual([
      "shopId",
      "coffeeType",
      null,
      "seconds",
    ]);
  });

  test("take a zero for a quantity that was not entered", async () => {
    const { entries } = await read("Date,Coffee,Dose,Temp,Brew time\n2026-03-14,Vetch,0,0,0\n");
    expect(entries).toMatchObject([
      { draft: { celsius: undefined, notes: undefined }, warnings: [] },
    ]);
  });
});

test("a row keeps its key whatever its columns are taken for, and however it is saved", async () => {
  const keyOf = async (...args: [unknown, object?]) => (await read(...args)).entries[0].key;
  const key = await keyOf("No,Date,Time,Coffee,Stuff\n1,2026-03-14,7:40 AM,Guji,15.5\n");
  const columns = [{ header: "Stuff", field: "doseGrams" }];
  const workbook = await workbookOf({
    Log: [
      ["Date", "Coffee", "Stuff"],
      [date("2026-03-14T07:40"), "Guji", 15.5],
    ],
  });
  expect(
    await keyOf("No;Café;Date;Heure;Stuff\n7;Guji;14/03/2026;07:40;15,5 g\n", { columns }),
  ).toBe(key);
  expect(await keyOf(workbook)).toBe(key);
  expect(await keyOf("Date,Time,Coffee,Stuff\n2026-03-14,7:41 AM,Guji,15.5\n")).not.toBe(key);
});

test.each([
  ["a total", "Coffee,Rating\nA,4\nB,5\nTotal,9\n"],
  ["percent cells", "Coffee,Rating (%)\nA,0.85\nB,1\n"],
])("ratings keep their scale with %s", async (_, sheet) => {
  expect((await drafts(sheet)).map(({ rating }) => rating)).toEqual([4, 5]);
});

describe("a column called Time", () => {
  const sheet = (method: string, ...times: string[]) =>
    `Date,Method,Time\n${times.map((one) => `2026-09-02,${method},${one}\n`).join("")}`;

  test.each([
    [sheet("V60", "2:30", "3:10", "4:00"), "seconds"],
    [sheet("V60", "7:40", "14:00"), "brewedAt"],
    [sheet("French press", "7:40", "8:15"), "brewedAt"],
    [sheet("French press", "4:00 PM", "8:00 AM"), "brewedAt"],
    ["Coffee,Time\nKenya,4:00\n", "seconds"],
    ["Date,Coffee,Time\n2026-09-02 08:00,Kenya,4:00\n", "seconds"],
    ["Date,Brew time,Time\n2026-09-02,2:30,4:00\n", "brewedAt"],
  ])("in %j is %s", async (content, field) => {
    expect((await read(content)).reading.columns.at(-1).field).toBe(field);
  });

  test.each([sample("time-or-duration"), sheet("V60", "4:00"), sheet("Cold brew", "12:00")])(
    "is asked about when it could be either",
    async (content) => {
      await expect(read(content)).rejects.toMatchObject({
        code: "AMBIGUOUS_COLUMN",
        details: { columnQuestion: { header: "Time", fields: ["seconds", "brewedAt"] } },
      });
    },
  );

  test("is what the answer says", async () => {
    const as = (field) =>
      drafts(sample("time-or-duration"), { columns: [{ header: "Time", field }] });
    expect((await as("seconds")).map(({ seconds }) => seconds)).toEqual([480, 360, 240]);
    expect((await as("brewedAt"))[2].brewedAt).toEqual(new Date("2026-09-04T04:00Z"));
  });
});

describe("dates without a year", () => {
  test.each([
    ["Date,Coffee\n12/30,A\n1/2,B\n", ["2025-12-30", "2026-01-02"]],
    ["Date,Coffee\n2 janv.,A\n30 déc.,B\n", ["2025-01-02", "2024-12-30"]],
    ["Date,Coffee\nMar 14 8:30 AM,A\n15-Mar,B\n", ["2025-03-14", "2025-03-15"]],
    ["Date,Coffee\n14.03.,A\n15.03,B\n", ["2025-03-14", "2025-03-15"]],
    ["Date,Coffee\n14 Jan,A\n20 Feb,B\n1 Oct,C\n", ["2025-01-14", "2025-02-20", "2025-10-01"]],
    ["日付,豆\n3/4(火),A\n3月5日,B\n", ["2025-03-04", "2025-03-05"]],
  ])("%j are asked about, and run on from the first", async (sheet, expected) => {
    await expect(read(sheet)).rejects.toMatchObject({ code: "MISSING_YEAR" });
    expect(await days(sheet, { year: 2025 })).toEqual(expected);
  });

  test("follow a whole date above them, and a roast date comes before its brew", async () => {
    const { entries, bags } = await read("Date,Coffee,Roasted\n2026-01-20,A,12/28\n1/21,A,12/28\n");
    expect(entries[1].draft.brewedAt).toEqual(new Date("2026-01-21T12:00Z"));
    expect(bags).toMatchObject([{ draft: { roastDate: "2025-12-28" } }]);
  });
});

describe("choices of last time", () => {
  test("hold for the same headers, and yield to new ones and to what the dates prove", async () => {
    const sheet = (day: string) => `Date,Coffee,Time\n${day},Kenya,4:00\n`;
    const columns = [{ header: "Time", field: "seconds" }];
    const memories = [(await read(sheet("03/04/2026"), { columns, dateOrder: "MDY" })).memory];

    const again = await read("TIME;coffee;date\n4:00;Kenya;05/06/2026\n", { memories });
    expect(again.reading).toMatchObject({ isRemembered: true, dateOrder: "MDY" });
    expect(again.entries[0].draft.seconds).toBe(240);
    expect(await days(sheet("25/06/2026"), { memories })).toEqual(["2026-06-25"]);
    const changed = { memories, columns: [{ header: "Time", field: null }] };
    expect(await drafts(sheet("05/06/2026"), changed)).toMatchObject([{ notes: "Time: 4:00" }]);
    await expect(read(sheet("25/06/2026"), { memories, forget: true })).rejects.toMatchObject({
      code: "AMBIGUOUS_COLUMN",
    });
  });

  test("name the encoding, unless the file has become Unicode", async () => {
    const text = "Coffee,Dose\nКения,15\n";
    const bytes = iconv.encode(text, "windows-1251");
    const memories = [(await read(bytes, { encoding: "windows-1251" })).memory];
    for (const file of [bytes, text]) {
      expect(await drafts(file, { memories })).toMatchObject([{ title: "Кения" }]);
    }
  });
});

test("no value vanishes, whatever its column is taken for", async () => {
  /** As a cell has it, and as a field would. */
  const values = fc.oneof(
    fc.integer({ min: 1000, max: 4999 }).map((n) => [String(n), String(n)]),
    fc.integer({ min: 11, max: 29 }).map((n) => [`${n}.25`, `${n}.25`]),
    fc.nat(9999).map((n) => [`word${n}x`, `word${n}x`]),
    fc.integer({ min: 13, max: 28 }).map((n) => [`${n}/03/2026`, `2026-03-${n}`]),
  );
  // A row's number is left out, and the report says so. Ids are keys, and not values.
  const fields = SHEET_FIELDS.filter((field) => !["counter", "id", "bagKey"].includes(field));
  const columns = fc.array(fc.tuple(fc.option(fc.constantFrom(...fields)), values), {
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(columns, fc.option(values), async (given, beyond) => {
      const headers = ["Title", "Memo", ...given.map((_, index) => `h${index}`)];
      const cells = [...given.map(([, value]) => value), ...(beyond ? [beyond] : [])];
      const { entries, bags, gear, skipped } = await read(
        csvRows([headers, ["Cup", "-", ...cells.map(([written]) => written)]]),
        { columns: given.map(([field], index) => ({ header: `h${index}`, field })) },
      );
      if (skipped.length > 0) {
        expect(skipped).toEqual([{ row: 2, reason: "INVALID_DATE" }]);
        return;
      }
      const stored = JSON.stringify(
        [...entries, ...bags, ...gear].map((one) => ({ ...one, key: undefined })),
      );
      const fromRatio = given.some(([field]) => field === "ratio") && entries[0].draft.waterGrams;
      // A list of flavors is kept with commas between its parts.
      const isStored = (form) =>
        stored.includes(form) || stored.includes(form.replaceAll("/", ", "));
      const lost = cells.filter((forms) => !forms.some(isStored));
      // A ratio lives on in the water that it gave, and seconds are rounded to tenths.
      const isRounded = ([written]) => stored.includes(`econds":${Math.round(written * 10) / 10}`);
      expect(lost.filter((one) => !isRounded(one)).length).toBeLessThanOrEqual(fromRatio ? 1 : 0);
    }),
    { seed: 1, numRuns: 150 },
  );
});
