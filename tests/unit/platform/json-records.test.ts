import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { IMPORT_LIMITS } from "#server/domain/diary/files.ts";
import { recordsOf, surveyJson } from "#server/modules/diary/transfer/read/json.ts";
import { decodeChunks } from "#server/platform/tables/decode.ts";

/** The text's bytes in chunks of this size, which may end in the middle of a character. */
function chunked(text: string, size: number) {
  const bytes = Buffer.from(text);
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
    bytes.subarray(n * size, (n + 1) * size),
  );
  return () => decodeChunks(Readable.from(chunks), "UTF-8");
}

const records = fc.array(fc.jsonValue({ stringUnit: "binary", maxDepth: 3 }), { maxLength: 5 });

test("a list's records are those that JSON.parse gives, wherever the chunks end", async () => {
  const file = fc.record({ a: records, version: fc.integer(), b: records });
  const property = fc.asyncProperty(file, fc.integer({ min: 1, max: 40 }), async (json, size) => {
    const text = JSON.stringify(json, null, size % 3);
    const { a, b, version } = JSON.parse(text);
    const seen = { a: [], b: [] };
    const outline = await surveyJson(chunked(text, size), (list, one) => seen[list].push(one));
    expect([outline, seen]).toEqual([
      { a: [], version, b: [] },
      { a, b },
    ]);

    const again = [];
    for await (const one of recordsOf(chunked(text, size), "b", b.length)) again.push(one);
    expect(again).toEqual(b);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("JSON that is cut short anywhere, or goes on after its end, is refused", async () => {
  const text = '{"a":[{"b":"é\\n"},12,null],"c":true}';
  const cut = Array.from({ length: text.length - 1 }, (_, n) => text.slice(0, n + 1));
  for (const damaged of [...cut, `${text}{}`]) {
    await expect(
      surveyJson(chunked(damaged, 7), () => {}),
      damaged,
    ).rejects.toMatchObject({
      code: "DAMAGED_FILE",
    });
  }
});

test("one record past the limit is refused", async () => {
  const text = `{"a":["${"x".repeat(IMPORT_LIMITS.recordBytes + 200_000)}"]}`;
  await expect(surveyJson(chunked(text, 65_536), () => {})).rejects.toMatchObject({
    code: "FILE_TOO_LARGE",
  });
});
