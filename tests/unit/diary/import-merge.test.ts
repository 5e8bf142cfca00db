import fc from "fast-check";
import { expect, test } from "vitest";
import { merged, unmerged } from "#server/modules/diary/transfer/import/amend/merge.ts";

const notes = fc
  .subarray(["a", "b", "c", "d"])
  .map((lines) => (lines.length > 0 ? lines.join("\n") : null));
const columns = fc.record({ notes, doseGrams: fc.constantFrom(null, 15, 16) });

test("a merge keeps every edit, and can be taken back", () => {
  const property = fc.property(columns, columns, columns, (row, former, wanted) => {
    const after = merged(row, { before: former, after: wanted });
    const amended = { ...row, ...after };
    expect(amended.doseGrams).toBe((row.doseGrams === former.doseGrams ? wanted : row).doseGrams);
    if (row.notes !== former.notes) expect(amended.notes ?? "").toContain(row.notes ?? "");
    expect({ ...amended, ...unmerged(amended, { before: row, after: amended }) }).toEqual(row);
  });
  fc.assert(property, { seed: 16, numRuns: 300 });
});

test("notes that are full gain only the lines that fit", () => {
  const row = { notes: "x".repeat(9990) };
  const change = { before: { notes: null }, after: { notes: "far too long a line\nshort" } };
  expect(merged(row, change)).toEqual({ notes: `${row.notes}\nshort` });
});
