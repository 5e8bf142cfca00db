import sharp from "sharp";
import type { Api } from "./api.ts";

/** What an entry says, without its links and ids. */
export const ENTRY_FIELDS = `title notes rating coffeeType brewingMethod location methodId doseGrams
  waterGrams yieldGrams ratio bloomSeconds bypassGrams iceGrams tdsPercent grindId grinderSetting celsius seconds flavorIds tasteIds brewedAt
  importedRating { value scale }`;

export const DIARY = `{ viewer {
  diaryEntries { totalCount nodes { id ${ENTRY_FIELDS} createdAt updatedAt bag { id } shop { id }
    photos { id url thumbnailUrl width height } } }
  bags { nodes { id name roaster origin originId varietal varietalId process processId roastDate
    farm price rating decaf roasterNotes freezes { from until } gramsBought gramsLeft notes finished entryCount createdAt } } } }`;

export const FULL_ENTRY = "朝の一杯";

export function photo(background: string, width: number) {
  return sharp({ create: { width, height: 40, channels: 3, background } })
    .jpeg()
    .toBuffer();
}

/** `keyed` has the requests that carried an idempotency key. Their entries are edited afterwards. */
export async function fillDiary(member: Api, shopId: string) {
  const upload = async (color: string, width: number) =>
    (await member.upload("/api/photos", await photo(color, width))).id;

  const bag = await member.mutate(
    "createBag",
    {
      name: "測試豆 Lot № 1",
      roaster: "Torréfaction Fictive",
      origin: "Ethiopia",
      varietal: "Geisha",
      process: "Washed",
      roastDate: "2025-12-20",
      gramsBought: 250.5,
      notes: "架空の豆。\nSecond line",
      finished: true,
      farm: "Ferme fictive",
      price: 18.5,
      rating: 4,
      decaf: false,
      roasterNotes: "Jasmin",
      freezes: [{ from: "2025-12-22", until: "2025-12-30" }],
    },
    "... on Bag { id }",
  );
  await member.mutate("createBag", { name: "Unopened test bag" });

  const gear = async (input: object) =>
    (await member.mutate("createGear", input, "... on Gear { id }")).id;
  const recipe = await member.mutate(
    "createRecipe",
    {
      name: "試験レシピ",
      notes: "Note privée",
      methodId: "pour-over",
      doseGrams: 15,
      waterGrams: 250,
      steps: [
        { title: "蒸らし", seconds: 40, toGrams: 50 },
        { title: "Verser", toGrams: 250 },
      ],
    },
    "... on Recipe { id }",
  );

  const full = {
    title: FULL_ENTRY,
    notes: '花香，很甜 ☕\n=1+1; "quoted", très bon',
    rating: 4,
    coffeeType: "耶加雪菲",
    brewingMethod: "Test dripper",
    location: "試験台所",
    methodId: "pour-over",
    doseGrams: 15.5,
    waterGrams: 250,
    yieldGrams: 215.5,
    grindId: "medium-fine",
    grinderSetting: "22 クリック",
    celsius: 93.5,
    seconds: 185,
    flavorIds: ["jasmine", "lemon"],
    tasteIds: ["sour", "weak"],
    brewedAt: "2026-01-01T23:30:00.000Z",
    bloomSeconds: 40,
    bypassGrams: 20,
    iceGrams: 30,
    tdsPercent: 1.35,
    grinderId: await gear({
      kind: "GRINDER",
      name: "Moulin",
      settingStep: 0.5,
      higherIsFiner: true,
    }),
    brewerId: await gear({ kind: "BREWER", name: "Cône", methodId: "pour-over" }),
    recipeId: recipe.id,
    bagId: bag.id,
    shopId,
    photoIds: [await upload("saddlebrown", 80), await upload("tan", 60)],
  };
  const keyed = [];
  for (const [index, entry] of [full, { title: "A title alone" }].entries()) {
    const input = { ...entry, idempotencyKey: `test-key-${index}` };
    const created = await member.mutation("createDiaryEntry", input, "... on DiaryEntry { id }");
    await member.call(`updateDiaryEntry(id: "${created.data.result.id}", input: { rating: 5 })`);
    keyed.push(created);
  }

  // Only an import gives an entry a rating on another scale.
  await member.upload(
    "/api/diary/import",
    "Date,Title,Rating\n2025-11-03 08:15,Café importé,7/10\n",
  );
  // A photo that no entry has yet, as a draft holds it.
  await upload("black", 50);
  return { keyed, recipeId: recipe.id };
}

/** Importing a deleted bag again links its entries to it, which the import notes for its undoing. */
export async function importTwice(other: Api, exported: Buffer) {
  await other.upload("/api/diary/import", exported);
  const { nodes } = (await other.exchange("{ viewer { bags { nodes { id } } } }")).data.viewer.bags;
  for (const { id } of nodes) await other.call(`deleteBag(id: "${id}")`);
  await other.upload("/api/diary/import", exported);
}
