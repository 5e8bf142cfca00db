/** The feed of a diary's changes. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { DiaryChangesDocument } from "#tests/operations/brewing.generated.ts";
import { importInto, madeUpSheet } from "#tests/support/diary/files.ts";
import { diarist, feedReader } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();

test("it begins with the diary as it is, the latest entries first, and then tells only of changes", async () => {
  const member = await diarist(site);
  const empty = feedReader(member);
  expect(await empty.readAll()).toEqual([]);

  const bag = await member.bags.create({ name: "Lot" });
  const late = await member.entries.create({ title: "Late", bagId: bag.id });
  const early = await member.entries.create({ title: "Early", brewedAt: "2020-01-01T00:00:00Z" });
  await member.entries.remove((await member.entries.create({ title: "Gone" })).id);
  await member.gear.create({ kind: "GRINDER", name: "Mill" });
  await (await diarist(site)).entries.create({ title: "Another member's" });

  const reader = feedReader(member, 1);
  expect(await reader.readAll()).toEqual(["Mill", "Lot", "Late", "Early"]);
  expect(await empty.readAll()).toEqual(["Lot", "Late", "Early", "deleted", "Mill"]);
  expect(await reader.readAll()).toEqual([]);

  await member.entries.update(early.id, { title: "Early" });
  expect(await reader.readAll()).toEqual([]);
  await member.bags.remove(bag.id);
  expect((await reader.readAll()).sort()).toEqual(["Late", "deleted"]);
  expect(reader.copy.get(late.id)).toEqual({ name: "Late", bagId: null });
});

test("an import arrives whole, and only once it is done", async () => {
  const member = await diarist(site);
  const reader = feedReader(member, 70);
  await reader.readAll();
  const importing = importInto(member, madeUpSheet(300));
  let isDone = false;
  void importing.finally(() => (isDone = true));
  const sizes = new Set<number>();
  while (!isDone) {
    await reader.readAll();
    sizes.add(reader.copy.size);
  }
  const { added, bagsAdded } = await importing;
  await reader.readAll();
  expect(sizes.add(reader.copy.size)).toEqual(new Set([0, added + bagsAdded]));
});

test("a copy ends up equal to the diary, however writes fall between its pages", async () => {
  const step = fc.record({
    act: fc.constantFrom("read", "read", "create", "create", "redate", "remove"),
    pick: fc.nat(),
  });
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 25, maxLength: 30 }),
    async (steps) => {
      const member = await diarist(site);
      const dateOf = (pick: number) => new Date(Date.UTC(2020, 0, 1 + (pick % 5))).toISOString();
      const titles = new Map<string, string>();
      const reader = feedReader(member, 2);
      const first = Array.from({ length: 6 }, (_, pick) => ({ act: "create", pick }));
      for (const [index, { act, pick }] of [...first, ...steps].entries()) {
        const input = { title: `Cup ${index}`, brewedAt: dateOf(pick) };
        const id = [...titles.keys()][pick % titles.size];
        if (act === "read") await reader.readPage();
        else if (act === "create" || !id)
          titles.set((await member.entries.create(input)).id, input.title);
        else if (act === "redate") titles.set(id, (await member.entries.update(id, input)).title);
        else titles.delete((await member.entries.remove(id)).id);
      }
      await reader.readAll();
      expect(new Map([...reader.copy].map(([id, { name }]) => [id, name]))).toEqual(titles);
    },
  );
  await fc.assert(property, { seed: 14, numRuns: 5 });
});

test("a cursor of another diary, or no cursor at all, is refused", async () => {
  const [member, other] = [await diarist(site), await diarist(site)];
  const { endCursor } = (await other.run(DiaryChangesDocument)).diaryChanges.pageInfo;
  const codeFor = async (after) =>
    (await member.send(DiaryChangesDocument, { after })).errors[0].extensions.code;
  expect([await codeFor(endCursor), await codeFor("soon")]).toEqual(["CONFLICT", "INVALID_INPUT"]);
});
