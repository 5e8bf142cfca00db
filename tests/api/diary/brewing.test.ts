/** Gear, recipes, what follows from a bag, and its advice. */
import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { addDays, utcDay } from "#server/domain/days.ts";
import {
  BagStatesDocument,
  BestByBrewerDocument,
  BuiltInRecipesDocument,
  KitDocument,
  NextBrewDocument,
  RecipeDocument,
} from "#tests/operations/brewing.generated.ts";
import { scriptOf } from "#tests/support/accounts/access-tokens.ts";
import { invalid } from "#tests/support/client.ts";
import { exportOf, importInto } from "#tests/support/diary/files.ts";
import { diarist, filesOf, picture, withDiary } from "#tests/support/diary/diary.ts";
import { sharedSite } from "#tests/support/shared-site.ts";

const site = await sharedSite();

const STEPS = [
  { title: "Bloom", seconds: 45, toGrams: 50 },
  { title: "Pour", seconds: 30, toGrams: 250 },
  { title: "Drain", seconds: null, toGrams: null },
];
const RECIPE = {
  name: "Mine",
  methodId: "pour-over",
  doseGrams: 15,
  waterGrams: 250,
  steps: STEPS,
};
const daysAgo = (days: number) => addDays(utcDay(new Date()), -days);
const bagsOf = async (member) => (await member.run(BagStatesDocument)).bags.nodes;

test("the built-in recipes are there for anyone, in every language", async () => {
  const [en, ja] = await Promise.all(
    (["EN", "JA"] as const).map((locale) => site.visitor().run(BuiltInRecipesDocument, { locale })),
  );
  expect(en).toHaveLength(16);
  for (const [index, recipe] of en.entries()) {
    expect(ja[index].name).not.toBe(recipe.name);
    expect(ja[index].steps[0].title).not.toBe(recipe.steps[0].title);
    const weights = recipe.steps.flatMap(({ toGrams }) => toGrams ?? []);
    expect([undefined, recipe.waterGrams], recipe.id).toContain(weights.at(-1));
  }
  expect(await site.visitor().run(RecipeDocument, { id: "iced-filter" })).toMatchObject({
    isBuiltIn: true,
    waterGrams: 180,
    iceGrams: 120,
  });
});

test("a recipe is its writer's alone, and no entry changes with it", async () => {
  const [owner, other] = [withDiary(await site.member()), await diarist(site)];
  const { id, ...recipe } = await owner.recipes.create(RECIPE);
  expect(recipe).toMatchObject({ ...RECIPE, isBuiltIn: false });
  const reader = await scriptOf(site, owner, { scopes: ["DIARY_READ"] });
  for (const client of [owner, reader]) {
    expect(await client.run(RecipeDocument, { id })).toMatchObject({ id });
  }
  for (const client of [other, site.visitor()]) {
    expect(await client.run(RecipeDocument, { id })).toBeNull();
  }
  expect(await other.recipes.update(id, { name: "x" })).toMatchObject({ code: "NOT_FOUND" });
  expect(await owner.recipes.update("espresso", { name: "x" })).toMatchObject({
    code: "NOT_FOUND",
  });
  expect(await other.entries.create({ title: "x", recipeId: id })).toEqual(
    invalid("recipeId", "UNKNOWN_VALUE"),
  );

  const entry = await owner.entries.create({ title: "Cup", doseGrams: 15, recipeId: id });
  const before = await owner.brews();
  expect(await owner.recipes.update(id, { doseGrams: 30 })).toMatchObject({
    steps: STEPS,
    revision: 2,
  });
  expect(await owner.recipes.remove(id, 1)).toMatchObject({ code: "CONFLICT" });
  expect(await owner.recipes.remove(id, 2)).toEqual({ id });
  expect(await owner.brews()).toEqual(before);
  expect(await owner.entries.update(entry.id, { recipeId: id, rating: 3 })).toMatchObject({
    rating: 3,
  });
});

test.each([
  [{ steps: [] }, ["steps"], "REQUIRED"],
  [{ steps: Array(31).fill(STEPS[0]) }, ["steps"], "TOO_LONG"],
  [{ steps: [STEPS[0], { title: " " }] }, ["steps", "1", "title"], "REQUIRED"],
  [{ steps: [{ title: "Wait", seconds: 0 }] }, ["steps", "0", "seconds"], "OUT_OF_RANGE"],
  [{ steps: [STEPS[1], STEPS[2], STEPS[0]] }, ["steps", "2", "toGrams"], "OUT_OF_RANGE"],
  [{ methodId: "sock" }, ["methodId"], "UNKNOWN_VALUE"],
])("a recipe with %j is refused", async (change, path, code) => {
  const answer = await (await diarist(site)).recipes.create({ ...RECIPE, ...change });
  expect(answer.issues).toEqual([{ path, code }]);
});

test("gear keeps its last setting and its own best recipe, and its entries outlive it", async () => {
  const member = await diarist(site);
  const add = async (kind, name) => (await member.gear.create({ kind, name })).id;
  const [grinderId, cone, flask] = [
    await add("GRINDER", "Mill"),
    await add("BREWER", "Cone"),
    await add("BREWER", "Flask"),
  ];
  const brew = { methodId: "pour-over", doseGrams: 15, grinderId };
  await member.entries.create({
    ...brew,
    title: "Fine",
    brewerId: cone,
    grinderSetting: "20",
    rating: 5,
  });
  await member.entries.create({
    ...brew,
    title: "Coarse",
    brewerId: flask,
    grinderSetting: "28",
    rating: 3,
  });
  await member.entries.create({ ...brew, title: "Unset" });

  const { gear } = await member.run(KitDocument);
  expect(gear.nodes.map(({ name, lastSetting }) => `${name} ${lastSetting}`)).toEqual([
    "Flask 28",
    "Cone 20",
    "Mill 28",
  ]);
  expect((await member.run(BestByBrewerDocument)).diaryInsights.bestByBrewer).toEqual([
    { entry: { title: "Coarse" } },
    { entry: { title: "Fine" } },
  ]);
  expect(await member.titles({ search: "flask" })).toEqual(["Coarse"]);

  expect(await member.entries.create({ title: "x", grinderId: cone })).toEqual(
    invalid("grinderId", "UNKNOWN_VALUE"),
  );
  expect(await member.gear.update(cone, { kind: "GRINDER" })).toEqual(
    invalid("kind", "UNKNOWN_VALUE"),
  );
  await member.gear.remove(grinderId);
  expect((await member.brews())[1]).toMatchObject({ grinder: null, grinderSetting: "28" });
});

test("a client may choose an id, once", async () => {
  const [member, other] = [await diarist(site), await diarist(site)];
  for (const [kind, input] of [
    ["bags", { name: "Lot" }],
    ["entries", { title: "Cup" }],
  ] as const) {
    const id = randomUUID();
    expect(await member[kind].create({ ...input, id })).toMatchObject({ id });
    expect(await member[kind].create({ ...input, id })).toMatchObject({ id });
    expect(await other[kind].create({ ...input, id })).toMatchObject({ code: "CONFLICT" });
    expect(await other[kind].create({ ...input, id: "espresso" })).toEqual(
      invalid("id", "UNKNOWN_VALUE"),
    );
  }
  expect([await member.titles(), await other.titles()]).toEqual([["Cup"], []]);
});

test("a bag's age leaves the freezer out, and its portions and cups leave it", async () => {
  const member = await diarist(site);
  const bag = { roastDate: daysAgo(40), gramsBought: 250, price: 20, roastLevel: "light" };
  const freezes = [{ from: daysAgo(35), until: daysAgo(5) }];
  const { id } = await member.bags.create({ ...bag, name: "Thawed", freezes });
  await member.bags.create({
    name: "Portion",
    roastDate: bag.roastDate,
    gramsBought: 180,
    parentId: id,
    freezes: [{ from: daysAgo(37) }],
  });
  await member.bags.create({ ...bag, name: "Fresh", roastDate: daysAgo(9) });
  await member.entries.create({ title: "Cup", bagId: id, doseGrams: 20 });

  expect(await bagsOf(member)).toMatchObject([
    { daysOfAge: 9, freshness: "RESTING", isRunningLow: false, costPerCup: null },
    { daysOfAge: 3, freshness: "FROZEN", gramsLeft: 180 },
    {
      daysSinceRoast: 40,
      daysOfAge: 10,
      freshness: "READY",
      gramsLeft: 50,
      isRunningLow: true,
      costPerCup: 1.6,
    },
  ]);
  const overlapping = await member.bags.update(id, { freezes: [...freezes, { from: daysAgo(6) }] });
  expect(overlapping.issues).toEqual([{ path: ["freezes", "1", "from"], code: "OUT_OF_RANGE" }]);
  expect(await member.bags.update(id, { parentId: id })).toEqual(
    invalid("parentId", "UNKNOWN_VALUE"),
  );
});

test("a bag's photo outlasts an edit, and goes with the bag", async () => {
  const member = await diarist(site);
  const photo = await member.upload(await picture().jpeg().toBuffer());
  const { id } = await member.bags.create({ name: "Lot", photoIds: [photo.id] });
  await member.bags.update(id, { name: "Lot 1" });
  expect(await member.entries.create({ title: "x", photoIds: [photo.id] })).toEqual(
    invalid("photoIds", "UNKNOWN_VALUE"),
  );
  expect((await bagsOf(member))[0].photos).toEqual([{ url: photo.url }]);
  await member.bags.remove(id);
  expect(filesOf(site, photo.id)).toEqual([]);
});

test("the advice reads a bag's brews on one grinder, and starts a new bag from the nearest success", async () => {
  const member = withDiary(await site.member());
  const { id: grinderId } = await member.gear.create({
    kind: "GRINDER",
    name: "Mill",
    settingStep: 1,
  });
  const bag = async (name, roastLevel) => (await member.bags.create({ name, roastLevel })).id;
  const [light, dark, next] = [
    await bag("A", "light"),
    await bag("B", "dark"),
    await bag("C", "light"),
  ];
  const shot = { title: "Shot", methodId: "espresso", doseGrams: 18, yieldGrams: 36, grinderId };
  const pull = (bagId, grinderSetting, taste, more = {}) =>
    member.entries.create({ ...shot, bagId, grinderSetting, tasteIds: [taste], ...more });
  const advice = async (id, client = member) =>
    (await client.run(NextBrewDocument, { id, methodId: "espresso", grinderId })).bag.nextBrew;

  expect(await advice(light)).toBeNull();
  await pull(light, "16", "sour");
  await pull(light, "12", "bitter");
  await pull(light, "3", "sour", { grinderId: null });
  await pull(light, "30", "sour", { methodId: "pour-over" });
  expect(await advice(light)).toEqual({
    grinderSetting: "14",
    doseGrams: 18,
    yieldGrams: 36,
    isDialedIn: false,
    reason: "BRACKET",
  });

  await pull(light, "14", "balanced");
  await pull(dark, "19", "balanced");
  expect(await advice(light)).toMatchObject({ grinderSetting: "14", isDialedIn: true });
  expect(await advice(next)).toMatchObject({
    grinderSetting: "14",
    isDialedIn: false,
    reason: "LIKE_ANOTHER_BAG",
  });

  // It tells of other entries, which a token that may only write must not learn of.
  const writer = await scriptOf(site, member, { scopes: ["DIARY_WRITE"] });
  const { errors } = await writer.sendText(
    `mutation { createBag(input: { name: "D" }) { ... on Bag { nextBrew(methodId: "espresso") { fromEntryId } } } }`,
  );
  expect(errors[0].extensions.code).toBe("FORBIDDEN");
});

test("TDS gives the extraction, from the drink's weight or else from the water", async () => {
  const member = await diarist(site);
  await member.entries.create({ title: "Shot", doseGrams: 18, yieldGrams: 36, tdsPercent: 10 });
  await member.entries.create({
    title: "Filter",
    doseGrams: 15,
    waterGrams: 250,
    tdsPercent: 1.35,
  });
  await member.entries.create({ title: "No dose", yieldGrams: 36, tdsPercent: 10 });
  expect((await member.brews()).map((brew) => brew.extractionPercent)).toEqual([null, 19.8, 20]);
});

test("an export carries gear, recipes, portions and a bag's photo, with their links", async () => {
  const [owner, copier] = [await diarist(site), await diarist(site)];
  const grinder = await owner.gear.create({
    kind: "GRINDER",
    name: "Mill",
    settingStep: 0.1,
    higherIsFiner: true,
  });
  const brewer = await owner.gear.create({ kind: "BREWER", name: "Cone" });
  const recipe = await owner.recipes.create(RECIPE);
  const photo = await owner.upload(await picture().jpeg().toBuffer());
  const portion = await owner.bags.create({ name: "Portion", gramsBought: 50 });
  const bag = await owner.bags.create({ name: "Lot", gramsBought: 250, photoIds: [photo.id] });
  await owner.bags.update(portion.id, { parentId: bag.id });
  await owner.entries.create({ title: "Built in", recipeId: "five-pour" });
  await owner.entries.create({
    title: "Own",
    recipeId: recipe.id,
    grinderId: grinder.id,
    brewerId: brewer.id,
  });

  const zip = await exportOf(owner);
  const counts = { added: 2, bagsAdded: 2, gearAdded: 2, recipesAdded: 1, photosAdded: 1 };
  expect(await importInto(copier, zip)).toMatchObject({ ...counts, warningCount: 0 });
  const { gear, recipes } = await copier.run(KitDocument);
  expect(gear.nodes).toMatchObject([{ name: "Cone" }, { settingStep: 0.1, higherIsFiner: true }]);
  expect(recipes.nodes).toMatchObject([RECIPE]);
  expect(await copier.brews()).toMatchObject([
    { recipeId: recipes.nodes[0].id, grinder: { name: "Mill" }, brewer: { name: "Cone" } },
    { recipeId: "five-pour" },
  ]);
  expect(await bagsOf(copier)).toMatchObject([
    { gramsLeft: 200, photos: [{}] },
    { name: "Portion" },
  ]);
  for (const member of [owner, copier]) {
    expect(await importInto(member, zip)).toMatchObject({
      added: 0,
      gearAdded: 0,
      recipesAdded: 0,
    });
  }
});

test("an import names a recipe that it cannot take, and keeps a bag without its impossible dates", async () => {
  const member = await diarist(site);
  const report = await importInto(member, {
    format: "beanbelt-diary",
    version: 1,
    recipes: [{ ...RECIPE, id: "r1", steps: "stir" }],
    bags: [{ id: "b1", name: "Lot", freezes: [{ from: "2025-02-02", until: "2025-01-01" }] }],
    entries: [{ id: "e1", title: "Cup", brewedAt: "2026-01-02T08:00:00Z", recipeId: "r1" }],
  });
  expect(report).toMatchObject({ added: 1, bagsAdded: 1, recipesAdded: 0 });
  expect(report.warnings).toMatchObject([
    { list: "recipes", reason: "INVALID_VALUE", field: "steps" },
    { list: "recipes", reason: "LEFT_OUT", value: "Mine" },
    { isBag: true, reason: "INVALID_VALUE", field: "freezes" },
  ]);
});
