import { gzipSync } from "node:zlib";
import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { decodeText } from "#server/platform/tables/decode.ts";
import { readTable } from "#server/platform/tables/table.ts";

const read = (text) => readTable(text, { isKnownHeader: (cell) => /^(?:bean|note)$/.test(cell) });
const failure = (code, more = {}) => expect.objectContaining({ code, ...more });

describe("decodeText", () => {
  test.each(["UTF-8", "UTF-16LE", "UTF-16BE"])("%s, with and without a mark", async (encoding) => {
    const text = "名稱,note\n虛構一咖啡,Rêvé ☕\n";
    expect(await decodeText(iconv.encode(text, encoding))).toEqual({ text, encoding });
    expect(await decodeText(iconv.encode(text, encoding, { addBOM: true }))).toEqual({
      text,
      encoding: encoding.replace(/[LB]E$/, ""),
    });
  });

  test.each([
    ["Windows-1252", "name\nCafé"],
    ["Windows-1252", "name\nNobody’s"],
    ["Windows-1252", "nom\n«\u00a0Été à l’Œuf\u00a0» – 1 €"],
    ["Shift_JIS", "店名,緯度\n喫茶まぼろし,35"],
    ["Shift_JIS", "name\n珈琲館架空"],
    ["Shift_JIS", "店名,住所\nｶﾌｪ ﾏﾎﾞﾛｼ,東京都"],
    ["Big5", "名稱,地址\n虛構咖啡,中環"],
    ["Big5", "name\n咖啡"],
  ])("%s: %j", async (encoding, text) => {
    expect(await decodeText(iconv.encode(text, encoding))).toEqual({ text, encoding });
  });

  test("one damaged byte leaves the rest of UTF-8 intact", async () => {
    const bytes = Buffer.concat([Buffer.from("été rêvé à "), Buffer.from([0xe9])]);
    expect((await decodeText(bytes)).text).toBe("été rêvé à \ufffd");
  });

  test.each([
    ["EMPTY", Buffer.from("\ufeff\r\n")],
    ["BINARY", Buffer.from("PK\x03\x04")],
    ["BINARY", Buffer.from(Array.from({ length: 256 }, (_, byte) => byte))],
  ])("refuses with %s", async (code, bytes) => {
    await expect(decodeText(bytes)).rejects.toThrow(failure(code));
  });

  test("an accent is found after 300 KB of plain letters", async () => {
    const text = `${"name,note\n".repeat(30_000)}Café,crème\n`;
    expect((await decodeText(iconv.encode(text, "Windows-1252"))).text).toBe(text);
  });

  test.each([
    ["windows-1251", "название,широта\nКофейня,55"],
    ["GB18030", "名称,地址\n虚构咖啡馆,北京"],
    ["UTF-8", "BMI,note\n21,opens as a bitmap does"],
  ])("reads %s once it is named: %j", async (encoding, text) => {
    expect(await decodeText(iconv.encode(text, encoding), encoding)).toEqual({ text, encoding });
  });

  test("damage in the middle of UTF-8 costs one character once the encoding is named", async () => {
    const bytes = Buffer.concat([Buffer.from("été à "), Buffer.from([0xe9]), Buffer.from(" rêvé")]);
    expect((await decodeText(bytes, "UTF-8")).text).toBe("été à \ufffd rêvé");
  });

  test.each(["klingon", "", "constructor"])("refuses the name %j", async (name) => {
    await expect(decodeText(Buffer.from("a,b"), name)).rejects.toThrow(failure("UNKNOWN_ENCODING"));
  });

  test.each([
    [/\.xlsx/, Buffer.from("PK\x03\x04\x14\0")],
    [/\.xls\)/, Buffer.from("d0cf11e0a1b11ae10000", "hex")],
    [/PDF/, Buffer.from("%PDF-1.7")],
    [/gzip/, gzipSync("name,note")],
  ])("names a format that is not text, even with an encoding named: %s", async (cause, bytes) => {
    await expect(decodeText(bytes)).rejects.toThrow(cause);
    await expect(decodeText(bytes, "UTF-8")).rejects.toThrow(cause);
  });
});

describe("readTable", () => {
  test("numbers rows as a spreadsheet does", () => {
    const text = 'sep=;\nMy beans, a, b, c\n\nbean;note\nA;"one\ntwo"\n;\nbean;note\nB; 5" cup \n';
    expect(read(text)).toEqual({
      delimiter: ";",
      titles: ["My beans, a, b, c"],
      headers: ["bean", "note"],
      rows: [
        { row: 4, cells: ["A", "one\ntwo"] },
        { row: 7, cells: ["B", '5" cup'] },
      ],
    });
  });

  test("tells empty and repeated headers apart", () => {
    expect(read(",bean,bean\n1,A,B").headers).toEqual(["Column 1", "bean", "bean (2)"]);
  });

  test.each([
    ["NO_HEADER", "just some words\nand more", undefined],
    ["NO_HEADER", "A,48.86,2.35\nB,48.87,2.36", undefined],
    ["NO_ROWS", "bean,note\n,\n", undefined],
    ["BROKEN_QUOTES", 'bean,note\nA,a\nB,"b\n', 3],
    ["BROKEN_QUOTES", 'bean,note\nA,"a\nB,b\nC,"c"\n', 2],
    ["CUT_SHORT", "bean,note\nA,a\nB", 3],
  ])("refuses with %s: %j", (code, text, row) => {
    expect(() => read(text)).toThrow(failure(code, { row }));
  });

  test("reads back whatever a spreadsheet saves", () => {
    const unit = fc.constantFrom(...'aé咖1,;\t|\n" ');
    const cell = fc.string({ unit }).map((text) => `x${text}x`);
    fc.assert(
      fc.property(
        fc.array(fc.tuple(cell, cell), { minLength: 1 }),
        fc.constantFrom(",", ";", "\t"),
        fc.constantFrom("\n", "\r\n", "\r"),
        (rows, delimiter, lineBreak) => {
          const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
          const saved = [["bean", "note"], ...rows].map((row) => row.map(quoted).join(delimiter));
          expect(read(saved.join(lineBreak)).rows.map(({ cells }) => cells)).toEqual(rows);
        },
      ),
      { seed: 1 },
    );
  });
});
