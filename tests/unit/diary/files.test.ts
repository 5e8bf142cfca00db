import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { ImportError } from "#server/modules/diary/transfer/import/import-error.ts";
import { csvRows, unguarded } from "#server/platform/tables/write.ts";
import { zipStream } from "#server/platform/formats/zip-writer.ts";
import { beanconquerorFiles, readWhole, record, zipOf } from "#tests/support/diary/files.ts";

const SETTINGS = { locale: "en", timezone: "Asia/Tokyo", now: new Date("2026-06-01") } as const;

const read = (content, options = {}) => readWhole(content, { ...SETTINGS, ...options });

const drafts = async (content, options = {}) =>
  (await read(content, options)).entries.map(({ draft }) => draft);

/** The draft of a sheet with one row. */
async function cell(header: string, value: string, method = "V60") {
  const [draft] = await drafts(
    csvRows([
      ["Title", "Method", header],
      ["Cup", method, value],
    ]),
  );
  return draft;
}

describe("a sheet", () => {
  test.each([
    [
      "English",
      "Date,Time,Coffee,Method,Dose (g),Water,Temp (°F),Brew time,Rating,Notes\n" +
        "Jan 2 2026,8:30 AM,Lot 1,French Press,15.5,250 ml,201.2,4:00,8/10,Fine\n",
    ],
    [
      "French",
      iconv.encode(
        "Mon journal\n\nDate;Heure;Café;Méthode;Dose;Eau;Température;Temps;Note;Commentaire\n" +
          "2 janvier 2026;8h30;Lot 1;Cafetière à piston;15,5 g;25 cl;94°C;4 min;16/20;Fine\n",
        "Windows-1252",
      ),
    ],
    [
      "Chinese",
      "日期,咖啡豆,沖煮方式,粉量,水量,水溫,時間,評分,備註\n" +
        "2026/1/2 上午 08:30,Lot 1,法式濾壓壺,15.5克,250,94度,4分,4顆星,Fine\n",
    ],
    [
      "Japanese",
      iconv.encode(
        "日時,豆,淹れ方,粉量（g）,湯量,湯温,抽出時間,評価,メモ\n" +
          "2026年1月2日(金) 8時30分,Lot 1,フレンチプレス,１５．５,250,94℃,4分00秒,★★★★☆,Fine\n",
        "Shift_JIS",
      ),
    ],
  ])("in %s", async (_, content) => {
    expect(await drafts(content)).toMatchObject([
      {
        title: "Lot 1",
        brewedAt: new Date("2026-01-01T23:30Z"),
        methodId: "french-press",
        doseGrams: 15.5,
        waterGrams: 250,
        celsius: 94,
        seconds: 240,
        rating: 4,
        notes: "Fine",
      },
    ]);
  });

  test.each([
    ["Date", "46024", { brewedAt: new Date("2026-01-02T03:00Z") }],
    ["Date", "46024.25", { brewedAt: new Date("2026-01-01T21:00Z") }],
    ["Date", "2026-01-02T08:00:00-05:00", { brewedAt: new Date("2026-01-02T13:00Z") }],
    ["Date", "1/13/26 12:05 am", { brewedAt: new Date("2026-01-12T15:05Z") }],
    ["Time", "2:30", { seconds: 150 }],
    ["Brew time", "02:30:00", { seconds: 150 }],
    ["Brew time", "0:02:30", { seconds: 150 }],
    ["Brew time", "2'30\"", { seconds: 150 }],
    ["Time (min)", "2.5", { seconds: 150 }],
    ["Coffee (oz)", "1", { doseGrams: 28.4 }],
    ["dose_grams", "18", { doseGrams: 18 }],
    ["Water", "1,250", { waterGrams: 1250 }],
    ["Water (°C)", "93", { celsius: 93, waterGrams: undefined }],
    ["Water °F", "212", { celsius: 100, waterGrams: undefined }],
    ["Temperature", "212", { celsius: 100 }],
    ["Score /10", "4", { rating: 2 }],
    ["Rating", "0", { rating: undefined, notes: undefined }],
    ["Grind", "中細挽き", { grindId: "medium-fine" }],
    ["Grind", "極細挽き", { grindId: "fine" }],
    ["Grind", "細挽き", { grindId: "fine" }],
    ["Grind", "24 clicks", { grinderSetting: "24 clicks" }],
    ["Flavors", "Citron, wet dog", { flavorIds: ["lemon"], notes: "Flavors: wet dog" }],
    ["Weather", "Rain", { notes: "Weather: Rain" }],
  ])("reads %s: %s", async (header, value, expected) => {
    expect(await cell(header, value)).toMatchObject(expected);
  });

  test("takes units from a row of their own, and its decimal mark from any column", async () => {
    const sheet = "Coffee\tDose\tWater\tBrew time\n\tg\tml\tmin\nA\t60,5\t1.250\t12\n";
    expect(await drafts(sheet)).toMatchObject([
      { doseGrams: 60.5, waterGrams: 1250, seconds: 720 },
    ]);
  });

  test.each(["Origin", "Process"])("tells bags of one name apart by %s", async (header) => {
    const { entries } = await read(`Coffee,${header}\nLot 1,A\nLot 1,B\nLot 1,A\n`);
    expect(new Set(entries.map(({ bagKey }) => bagKey)).size).toBe(2);
  });

  test.each(["Taste", "Flavors", "Weather"])("tells rows apart by %s", async (header) => {
    const top = `Title,Method,${header}\n`;
    const before = await read(`${top}Cup,V60,lemon\n`);
    const after = await read(`${top}Cup,V60,peach\nCup,V60,lemon\n`);
    expect(after.entries[1].key).toBe(before.entries[0].key);
  });

  test("times cold brew in hours", async () => {
    expect(await cell("Brew time", "12:00", "冷萃")).toMatchObject({ seconds: 43_200 });
  });

  test("takes a rating's scale from its column, and keeps the original", async () => {
    const { entries } = await read("Coffee,Rating\nA,7\nB,4\nC,9.5\n");
    expect(entries.map(({ draft }) => draft.rating)).toEqual([4, 2, 5]);
    expect(entries[2].importedRating).toEqual({ value: 9.5, scale: 10 });
  });

  test("asks about the order of a date unless another date proves it", async () => {
    const sheet = "Date,Coffee\n01/01/2026,A\n03/04/2026,B\n";
    const readings = [
      { order: "DMY", day: "2026-04-03" },
      { order: "MDY", day: "2026-03-04" },
    ];
    await expect(read(sheet)).rejects.toMatchObject({
      code: "AMBIGUOUS_DATES",
      details: { question: { written: "03/04/2026", readings } },
    });
    expect((await drafts(sheet, { dateOrder: "MDY" }))[1].brewedAt.getUTCMonth()).toBe(2);
    expect((await drafts(`${sheet}25/04/2026,C\n`))[1].brewedAt.getUTCMonth()).toBe(3);
    await expect(read("日付,豆\n26/01/02,A\n")).rejects.toThrow("2026-01-02 (dateOrder=YMD)");
  });

  test("keeps a row with a bad value, and says why it skips others", async () => {
    const { entries, skipped } = await read(
      "Date,Coffee,Dose\n2026-01-02,A,lots\n\n2026-02-30,B,15\n,,30\n1960-01-01,C,15\n,Total,60\n",
    );
    expect(entries).toMatchObject([
      {
        draft: { title: "A", notes: "Dose: lots" },
        warnings: [{ reason: "INVALID_VALUE", field: "Dose", value: "lots" }],
      },
    ]);
    expect(skipped).toEqual([
      { row: 4, reason: "INVALID_DATE" },
      { row: 5, reason: "NO_TITLE" },
      { row: 6, reason: "INVALID_DATE" },
      { row: 7, reason: "TOTAL_ROW" },
    ]);
  });

  test("gives a row the same key however it is saved, and twins two keys", async () => {
    const keys = async (...args: [string, object?]) =>
      (await read(...args)).entries.map(({ key }) => key);
    const twins = await keys("Date,Coffee,Dose\n2026-01-20,A,15.5\n2026-01-20,A,15.5\n");
    // Diaries hold these keys, so a change to how they are made would double old imports.
    expect(twins).toEqual([
      "row:content:2afa5b29560fd70277054b564a334b12:1",
      "row:content:2afa5b29560fd70277054b564a334b12:2",
    ]);
    const resaved = "Dose;Café;Date\n15,5;A;20/01/2026\n";
    expect(await keys(resaved, { timezone: "UTC", locale: "fr" })).toEqual([twins[0]]);
  });

  test("is read or refused, whatever its cells hold", async () => {
    const headers = ["Date", "Time", "Coffee", "Dose", "Temp", "Rating", "Roast date", "Notes"];
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: fc.constantFrom(..."0123459:/.,- h年★") }),
    );
    const rows = fc.array(fc.array(text, { minLength: 8, maxLength: 8 }));
    await fc.assert(
      fc.asyncProperty(rows, (cells) =>
        read(csvRows([headers, ...cells])).then(
          () => true,
          (error) => error instanceof ImportError,
        ),
      ),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe("a Beanconqueror export", () => {
  test("gives brews their recipes, and beans their bags", async () => {
    const { entries, bags } = await read({
      SETTINGS: [{ brew_rating: 10 }],
      MILL: [record("m", { name: "Hand mill" })],
      PREPARATION: [
        record("p", { name: "My cone", type: "KALITA_WAVE" }),
        record("e", { name: "Espresso" }),
      ],
      BEANS: [
        record("b", {
          name: "Lot 1",
          weight: "250",
          roastingDate: "2025-12-19T15:00:00.000Z",
          bean_information: [{ country: "Kenya", region: "Nyeri", variety: "SL28" }],
        }),
        record("old", {
          name: "Lot 2",
          country: "Peru",
          roastingDate: "2020-05-01T23:00:00-08:00",
        }),
      ],
      BREWS: [
        record("1", {
          bean: "b",
          method_of_preparation: "p",
          mill: "m",
          grind_size: 24,
          rating: 7,
          grind_weight: "15,5",
          brew_quantity: 250,
          brew_temperature: 201.2,
          brew_time: 150,
          brew_time_milliseconds: 500,
          attachments: ["a.jpg", "b.jpg"],
          cupped_flavor: { custom_flavors: ["Lemon", "wet dog"] },
        }),
        record("2", {
          bean: "gone",
          method_of_preparation: "e",
          grind_weight: 0,
          bean_weight_in: 18,
          brew_quantity: 36,
          brew_temperature: 0,
          rating: -1,
        }),
        record("3", { rating: 40 }),
      ],
    });
    expect(entries).toMatchObject([
      {
        draft: {
          title: "Lot 1",
          brewedAt: new Date("2026-01-02T08:00Z"),
          methodId: "pour-over",
          doseGrams: 15.5,
          waterGrams: 250,
          celsius: 94,
          seconds: 150.5,
          rating: 4,
          grinderSetting: "24",
          flavorIds: ["lemon"],
          notes: "wet dog",
        },
        bagKey: bags[0].key,
        importedRating: { value: 7, scale: 10 },
        absentPhotos: 2,
      },
      {
        draft: { title: "Espresso", doseGrams: 18, yieldGrams: 36, rating: null },
        warnings: [],
      },
      { draft: { title: "Coffee", rating: null, notes: "Rating: 40" }, importedRating: null },
    ]);
    expect(bags.map(({ draft }) => draft)).toMatchObject([
      { origin: "Kenya, Nyeri", varietal: "SL28", gramsBought: 250, roastDate: "2025-12-20" },
      { origin: "Peru", roastDate: "2020-05-01" },
    ]);
  });

  test("is read from every chunk of its zip", async () => {
    const brews = Array.from({ length: 1001 }, (_, n) => record(`${n}`, { bean: "late" }));
    const { entries } = await read(
      await zipOf({
        "__MACOSX/._Beanconqueror.json": "junk",
        "Beanconqueror_Beans_1.json": [record("late", { name: "Lot 501" })],
        ...beanconquerorFiles(brews),
      }),
    );
    expect(entries).toHaveLength(1001);
    expect(entries.at(-1)).toMatchObject({ row: 1001, draft: { title: "Lot 501" } });
  });
});

test("each refusal of a file has its code", async () => {
  const lying = await zipOf({ "diary.json": "{}" });
  lying.writeUInt32LE(3 * 2 ** 30, lying.indexOf("PK\x01\x02") + 24);
  const files = {
    EMPTY_FILE: "",
    UNKNOWN_FORMAT: { shops: [] },
    UNKNOWN_COLUMNS: "Rent,Month\n900,May\n",
    WORKBOOK: await zipOf({ "content.xml": "" }),
    DAMAGED_FILE: (await zipOf({ "diary.json": "{}" })).subarray(0, 60),
    NEWER_VERSION: { format: "beanbelt-diary", version: 2 },
    FILE_TOO_LARGE: lying,
    TOO_MANY_ROWS: `{"BREWS":[${"{},".repeat(100_000)}{}]}`,
  };
  for (const [code, content] of Object.entries(files)) {
    await expect(read(content), code).rejects.toMatchObject({ code });
  }
});

test("a guarded cell never starts a formula, and can be restored", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."'=+-@＝a") }), (text) => {
      const guarded = csvRows([[text]]).trimEnd();
      return !/^[=+\-@＝]/.test(guarded) && unguarded(guarded) === text;
    }),
    { seed: 1 },
  );
});

test("a zip is packed no faster than it is read, and stops when its reader goes", async () => {
  let count = 0;
  let stop;
  const stopped = new Promise((resolve) => (stop = resolve));
  async function* endless() {
    try {
      for (;;) yield { path: `${++count}`, content: Buffer.alloc(100_000) };
    } finally {
      stop();
    }
  }
  const zip = zipStream(endless());
  await setTimeout(100);
  zip.destroy();
  await stopped;
  expect(count).toBeLessThan(5);
});
