import fc from "fast-check";
import { expect, test } from "vitest";
import { afterOwnWrites, rebase, resolve } from "#web/lib/drafts/merge.ts";

const value = fc.constantFrom("", "a", "b", ["a"], ["a", "b"]);
const form = fc.record(
  {
    title: value,
    name: fc.record({ en: value, fr: value }, { requiredKeys: [], noNullPrototype: true }),
  },
  { noNullPrototype: true },
);
const PATHS = [["title"], ["name", "en"], ["name", "fr"]];
const at = (values, path) => JSON.stringify(path.reduce((part, name) => part[name], values));
const options = { seed: 13, numRuns: 500 };

test("a merge loses no change of either side without naming it as a conflict", () => {
  fc.assert(
    fc.property(form, form, form, (base, mine, theirs) => {
      const { values, conflicts } = rebase({ base, values: mine }, theirs);
      const conflicting = PATHS.filter(
        (path) => new Set([base, mine, theirs].map((side) => at(side, path))).size === 3,
      );
      expect(conflicts.map(({ path }) => path).sort()).toEqual(conflicting.sort());
      for (const path of PATHS) {
        expect(at(values, path)).toBe(at(at(mine, path) === at(base, path) ? theirs : mine, path));
      }
    }),
    options,
  );
});

test("a conflict lasts until it is resolved, and then has the side that was chosen", () => {
  fc.assert(
    fc.property(form, form, form, fc.constantFrom("mine", "theirs"), (base, mine, theirs, side) => {
      const merged = rebase({ base, values: mine }, theirs);
      expect(rebase(merged, theirs).conflicts).toEqual(merged.conflicts);

      const resolved = merged.conflicts.reduce((edit, each) => resolve(edit, each, side), merged);
      const { values, conflicts } = rebase(resolved, theirs);
      expect(conflicts).toEqual([]);
      for (const { path } of merged.conflicts) {
        expect(at(values, path)).toBe(at({ mine, theirs }[side], path));
      }
    }),
    options,
  );
});

test("a draft from before a field was added takes that field as it is saved", () => {
  const draft = { base: { title: "" }, values: { title: "Typed" } };
  expect(rebase(draft, { title: "", notes: "Saved" }).values).toEqual({
    title: "Typed",
    notes: "Saved",
  });
});

test("after its own unanswered write, an edit saves what it shows and keeps others' changes", () => {
  const base = { undone: "a", redone: "a", kept: "a", theirs: "a", both: "a" };
  const sent = { undone: "b", redone: "b", kept: "b", theirs: "a", both: "b" };
  const saved = { ...sent, theirs: "x", both: "x" };
  const shown = { ...sent, undone: "a", redone: "c" };

  const { values, conflicts } = rebase(
    afterOwnWrites({ base, values: shown }, [sent], saved),
    saved,
  );
  expect(values).toEqual({ ...shown, theirs: "x" });
  expect(conflicts).toEqual([{ path: ["both"], mine: "b", theirs: "x" }]);
});
