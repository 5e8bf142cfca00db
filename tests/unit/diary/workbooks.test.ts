import { describe, expect, test } from "vitest";
import { csvRows } from "#server/platform/tables/write.ts";
import { drafts, read, UMBER } from "#tests/support/diary/sheets.ts";
import { date, time, workbookOf } from "#tests/support/diary/workbook.ts";

describe("a workbook", () => {
  const HEAD = ["Date", "Time", "Coffee", "Dose (g)", "Brew time", "Ratio", "TDS", "Notes"];
  const ROW = [date("2026-03-14T00:00"), time(7, 40), "Vetch, washed", 0.1 + 15.2];

  test("reads as the CSV of its likeliest sheet does", async () => {
    const { entries, reading } = await read(
      await workbookOf({
        Cover: [["My coffee", "2026"]],
        Empty: [],
        Beans: [
          ["Name", "Roaster", "Origin", "Variety", "Process", "Roasted", "Rating", "Notes", "Date"],
        ],
        Log: [["Spring"], [], HEAD, [...ROW, time(0, 2, 50), time(1, 16), 0.0135, "a\nb"]],
      }),
    );
    const saved = await read(
      csvRows([
        HEAD,
        ["2026-03-14", "7:40", "Vetch, washed", 15.3, "2:50", "1:16", "1.35%", "a\nb"],
      ]),
    );
    expect(entries).toMatchObject([{ row: 4, draft: saved.entries[0].draft }]);
    expect(entries[0].draft).toMatchObject({ seconds: 170, waterGrams: 244.8, tdsPercent: 1.35 });
    expect(reading).toMatchObject({ sheet: "Log", sheets: ["Cover", "Empty", "Beans", "Log"] });
  });

  test("reads the sheet that is chosen, now or last time", async () => {
    const file = await workbookOf({
      A: [HEAD, ROW],
      B: [
        ["Coffee", "Dose"],
        ["Umber", 18],
      ],
    });
    const { memory } = await read(file, { sheet: "B" });
    expect(await drafts(file, { memories: [memory] })).toMatchObject([{ title: "Umber" }]);
    await expect(read(file, { sheet: "C" })).rejects.toThrow("“A”, “B”");
  });

  test("is refused for what it would unpack to, whether or not it says so", async () => {
    const file = await workbookOf({ A: [HEAD, ROW] }, { "xl/.more.xml": " ".repeat(100_000) });
    const stating = (size: number) => {
      const copy = Buffer.from(file);
      copy.writeUInt32LE(size, copy.lastIndexOf("PK\x01\x02") + 24);
      return copy;
    };
    await expect(read(stating(2 ** 28))).rejects.toMatchObject({ code: "FILE_TOO_LARGE" });
    await expect(read(stating(1000))).rejects.toMatchObject({ code: "DAMAGED_FILE" });

    const corners = '<row><c r="XFD1"><v>1</v></c></row><row><c r="A20000"><v>1</v></c></row>';
    const sparse = await workbookOf({ A: [HEAD, ROW] }, { "xl/worksheets/far.xml": corners });
    await expect(read(sparse)).rejects.toMatchObject({ code: "FILE_TOO_LARGE" });
  });
});

test("Beanconqueror's workbook is read by the order of its columns, in any language", async () => {
  const headers = (count: number) => Array.from({ length: count }, (_, n) => `抽出量 ${n}`);
  const [bean, cone, mill] = [1, 2, 3].map((n) => `0000000${n}-0000-4000-8000-000000000000`);
  const made = "14.03.2026 08:10:00";
  // prettier-ignore
  const file = await workbookOf({
    抽出: [headers(29), ["22", 15, 0, "My cone", "Umber Lot", "Mill", 0, "0", "", "Paper", "0", "170.5", "40", "0",
      250, "", "", 8, "Sweet", 215, 1.35, "19.3", made, "1 / 16.67", 13, false, bean, cone, mill]],
    豆: [headers(30), ["Umber Lot", "Ada", "01.03.2026", "Filter", 0, "City+ Roast", "", "Single Origin", 250, 14,
      "plum", "", false, "", "", "", 4, made, bean, true, "Peru", "", "Los Umbrales", "", "1900"]],
    抽出方法: [headers(8), ["V60", "My cone", "POUR OVER", "Paper", "", false, made, cone]],
    グラインダー: [headers(5), ["Mill", "", false, made, mill]],
  });
  const { format, entries, bags, gear } = await read(file);
  expect(format).toBe("beanconqueror");
  expect(entries).toMatchObject([
    {
      draft: {
        ...{ ...UMBER, brewingMethod: "My cone", yieldGrams: 215, seconds: 170.5 },
        ...{ bloomSeconds: 40, tdsPercent: 1.35, celsius: undefined, notes: "Sweet\nTools: Paper" },
      },
      importedRating: { value: 8, scale: 10 },
      bagKey: `beanconqueror:${bean}`,
      grinderKey: gear[0].key,
      warnings: [],
    },
  ]);
  expect(bags[0].draft).toMatchObject({
    ...{ roaster: "Ada", roastDate: "2026-03-01", roastLevel: "medium", price: 14, rating: 4 },
    ...{ origin: "Peru", farm: "Los Umbrales", finished: true },
    notes: expect.stringContaining("1900"),
  });
});
