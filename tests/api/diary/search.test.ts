import { describe, expect, test } from "vitest";
import { EntryTitlesDocument } from "#tests/operations/diary.generated.ts";
import { addCafe } from "#tests/support/cafes/cafes.ts";
import { diarist } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();

describe("a search", async () => {
  const { entries, bags, titles } = await diarist(site);
  const bag = await bags.create({ name: "Lot 7", origin: "Guji", process: "Washed" });
  await entries.create({
    title: "Chosen",
    methodId: "pour-over",
    grindId: "coarse",
    tasteIds: ["sour"],
    flavorIds: ["hazelnut"],
    bagId: bag.id,
    shopId: await addCafe(site, "L’Arbre Fictif"),
  });
  await entries.create({
    title: "Typed",
    brewingMethod: "法壓壺",
    coffeeType: "日曬",
    notes: "朝のiced latte",
  });
  await entries.create({
    title: "Other",
    methodId: "espresso",
    notes: "Spiced peaches. No plunger.",
  });

  test.each([
    [
      "a method",
      ["pourover", "café filtre", "filtre manuel", "手沖咖啡", "ドリップコーヒー"],
      "Chosen",
    ],
    ["a taste", ["sour", "aigre", "尖酸", "酸っぱい"], "Chosen"],
    ["a grind", ["coarse", "grossière", "粗研磨", "粗挽き"], "Chosen"],
    ["a flavor", ["hazelnuts", "nuts", "noisette"], "Chosen"],
    ["a bag's process", ["washed", "lavé", "水洗", "ウォッシュド", "ウォッシュト"], "Chosen"],
    ["a bag's origin", ["guji", "Éthiopie", "エチオピア"], "Chosen"],
    ["a café", ["arbre fictif"], "Chosen"],
    ["several at once", ["水洗手沖", "sour pour-over from Ethiopia"], "Chosen"],
    ["a method that was typed", ["french press", "フレンチプレス"], "Typed"],
    ["a process that was typed", ["natural", "ナチュラル"], "Typed"],
    ["a word, and not the end of another", ["iced"], "Typed"],
    ["a word in another form", ["peach", "spices"], "Other"],
  ])("finds %s", async (_, searches, title) => {
    for (const search of searches) expect(await titles({ search }), search).toEqual([title]);
  });

  test.each(["sour espresso", "chemex", "sidama"])("finds nothing for %s", async (search) => {
    expect(await titles({ search })).toEqual([]);
  });
});

test("a search's pages go by date, and miss nothing among equal times", async () => {
  const { entries, run } = await diarist(site);
  for (const [title, day] of Object.entries({ b: 2, c: 2, x: 2, d: 2, e: 3, a: 1 })) {
    const tasteIds = title === "x" ? [] : ["bitter"];
    await entries.create({ title, tasteIds, brewedAt: `2025-01-0${day}T08:00:00Z` });
  }
  let [seen, after] = ["", null];
  for (let page = 0; page < 3; page++) {
    const filter = { search: "amer" };
    const { diaryEntries } = await run(EntryTitlesDocument, { first: 2, after, filter });
    expect(diaryEntries.totalCount).toBe(5);
    seen += diaryEntries.nodes.map(({ title }) => title).join("");
    after = diaryEntries.pageInfo.endCursor;
  }
  expect(seen).toBe("edcba");
});
