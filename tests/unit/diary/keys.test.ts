/** Diaries store these values. Each was computed by the first release, and must never change. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { digestOf } from "#server/modules/diary/entries/digest.ts";
import { anyDraft } from "#tests/support/diary/drafts.ts";
import { readWhole } from "#tests/support/diary/files.ts";

async function keysOf(content) {
  const { entries, bags } = await readWhole(content, {
    locale: "en",
    timezone: "UTC",
    now: new Date(),
    hasFirstImports: true,
  });
  return [...entries, ...bags].map(({ former }) => former.key);
}

test("an entry keeps its idempotency digest", () => {
  expect(digestOf({ title: "Cup" })).toBe("e3mYUkyMPBbGXxcLJOKKf33oU9Tb7PXoJbs4i5l4Is4");
  expect(
    digestOf({
      title: " Guji ",
      notes: "Sweet\r\nÉtonnant",
      rating: 4,
      coffeeType: "Lot 1",
      brewingMethod: "V60",
      location: "Home",
      methodId: "pour-over",
      doseGrams: 15.5,
      waterGrams: 250,
      yieldGrams: 220,
      grindId: "medium",
      grinderSetting: "24 clicks",
      celsius: 0,
      seconds: 150,
      flavorIds: ["peach", "lemon"],
      tasteIds: ["sour", "balanced"],
      bagId: "bag",
      shopId: "shop",
      photoIds: ["b", "a", "b"],
      brewedAt: new Date("2026-01-02T08:00:00Z"),
    }),
  ).toBe("pUQw6n44WO35pGGiEb5s_nXbZ_AcLptYTe9TSjxnGxU");
});

test("every field counts in the digest", () => {
  const [sample] = fc.sample(anyDraft(ENTRY_FIELDS, { isFull: true }), { seed: 2, numRuns: 1 });
  // The earliest date, which a sample often has, is the digest's stand-in for none.
  const draft = { ...sample, brewedAt: new Date("2026-01-02T08:00:00Z") };
  for (const name of Object.keys(draft)) {
    expect(digestOf({ ...draft, [name]: null }), name).not.toBe(digestOf(draft));
  }
});

test("a sheet's row and its bag keep their keys, with columns that were unknown then", async () => {
  const sheet =
    "Date,Time,Title,Coffee,Method,Dose,Water,Yield,Grind,Setting,Temp,Brew time,Rating,Flavors,Taste,Notes,Location,Bag,Roaster,Origin,Varietal,Process,Roast date,Weather,TDS (%)\n" +
    "2026-01-20,8:30,Cup,Guji,V60,15.5,250,220,fine,24,94,2:30,4,Lemon,sour,Sweet,Home,Lot 1,Ada,Kenya,SL28,Washed,2026-01-13,Rain,1.35\n";
  expect(await keysOf(sheet)).toEqual([
    "content:76495559bc55dc87000728e781a8e401:1",
    "content:e1bbda768d0c1caeafe782bd895af71d",
  ]);
});

test("Beanconqueror's records without ids keep their keys", async () => {
  const brew = { grind_weight: 15, coffee_type: "Guji", note: "Sweet", tds: 1.35 };
  const file = {
    BREWS: [{ config: { unix_timestamp: 1_767_340_800 }, ...brew }],
    BEANS: [{ name: "Lot 1", roaster: "Ada" }],
  };
  expect(await keysOf(file)).toEqual([
    "content:e823df16de89011b34cc7d47da5cbef4:1",
    "content:a618202cb6a43577c9e62280f00b5d71:1",
  ]);
});

test.each([
  ["細挽き", "content:c7183d25b6ea8582b80ad30fad51220f:1"],
  ["極細挽き", "content:c4f159a3b4da6b6f7d2f2deb075e14ed:1"],
])("a row ground %s keeps its key", async (grind, key) => {
  expect(await keysOf(`Title,Grind\nCup,${grind}\n`)).toEqual([key]);
});
