import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  OTHER_FLAVORS,
  OUR_FLAVORS,
} from "#server/modules/diary/transfer/read/beanconqueror/flavor-numbers.ts";
import { readWhole, record } from "#tests/support/diary/files.ts";

const read = (content, locale = "en") =>
  readWhole(content, { locale, timezone: "Asia/Tokyo", now: new Date("2026-06-01") });

const CUPPING = { body: 0, brightness: 0, clean_cup: 0, notes: "" };

/** What the app writes when nothing has been entered. */
const BLANK_BREW = {
  grind_size: "",
  mill_speed: 0,
  brew_quantity_type: "GR",
  brew_beverage_quantity_type: "GR",
  rating: -1,
  favourite: false,
  attachments: [],
  cupping: CUPPING,
  cupped_flavor: { predefined_flavors: { 3: false }, custom_flavors: [] },
  coordinates: { latitude: 35.5, longitude: 139.5 },
  flow_profile: "brews/1_flow_profile.json",
  reference_flow_profile: { type: "NONE", uuid: "" },
  preparationDeviceBrew: { type: "NONE" },
  customInformation: { visualizer_id: "v" },
};
const BLANK_BEAN = {
  roast: "UNKNOWN",
  beanMix: "SINGLE_ORIGIN",
  bean_roasting_type: "UNKNOWN",
  frozenStorageType: "UNKNOWN",
  internal_share_code: "abc",
  bean_roast_information: { drop_temperature: 0, bean_uuid: "" },
  bean_information: [{ country: "", percentage: 0 }],
  cupping: CUPPING,
};

const FULL = {
  SETTINGS: [{ brew_rating: 5, bean_rating: 10 }],
  MILL: [record("1", { name: "Hand mill", note: "New burrs", has_timer: true })],
  WATER: [record("w", { name: "Soft", general_hardness: 40 })],
  PREPARATION: [
    record("1", {
      name: "Switch",
      type: "HARIO_SWITCH",
      style_type: "FULL_IMMERSION",
      tools: [record("t", { name: "Paper" }), record("u", { name: "Cloth" })],
    }),
  ],
  BEANS: [
    record("b", {
      ...BLANK_BEAN,
      name: "Lot 1",
      note: "A gift",
      aromatics: "plum, cocoa",
      rating: 7,
      cost: "14,5",
      roast: "CITY_ROAST",
      decaffeinated: true,
      frozenDate: "2026-01-04T15:00:00.000Z",
      unfrozenDate: "2026-02-01T09:00:00+09:00",
      buyDate: "2025-12-30T09:00:00+09:00",
      url: "https://example.com/1",
      cupping_points: "86.5",
      cupped_flavor: { predefined_flavors: { 3: true, 4: true } },
      bean_information: [
        { country: "Peru", farm: "Farm A", elevation: "1800", percentage: 60 },
        { country: "Kenya", farmer: "Farmer B" },
      ],
    }),
  ],
  BREWS: [
    record("r", {
      ...BLANK_BREW,
      bean: "b",
      mill: "1",
      method_of_preparation: "1",
      method_of_preparation_tools: ["t"],
      water: "w",
      grind_size: 22,
      grind_weight: 15,
      bean_weight_in: 15.2,
      brew_quantity: 250,
      rating: 28,
      note: "Sweet",
      tds: 1.35,
      coffee_blooming_time: 40,
      coffee_blooming_time_milliseconds: 500,
      coffee_first_drip_time: 8,
      mill_speed: 600,
      best_brew: true,
      cupping: { ...CUPPING, body: 7, clean_cup: 8.5, notes: "Long finish" },
      cupped_flavor: { predefined_flavors: { 3: true, 4: true }, custom_flavors: ["Plum", "wool"] },
      from_a_later_version: { stirs: [2, 3] },
    }),
  ],
};

test("what was entered reaches a field, or else the notes, or else a warning", async () => {
  const { gear, bags, entries } = await read(FULL);
  expect(gear).toMatchObject([
    {
      draft: { kind: "GRINDER", name: "Hand mill" },
      warnings: [{ reason: "NO_FIELD", field: "note", value: "New burrs" }],
    },
    { draft: { kind: "BREWER", name: "Switch", methodId: "pour-over" } },
    { isLeftOut: true, warnings: [{ reason: "NO_FIELD", field: "WATER", value: "Soft" }] },
  ]);
  expect(bags[0].draft).toMatchObject({
    origin: "Peru / Kenya",
    farm: "Farm A",
    roasterNotes: "plum, cocoa",
    rating: 4,
    price: 14.5,
    roastLevel: "medium",
    decaf: true,
    freezes: [{ from: "2026-01-05", until: "2026-02-01" }],
  });
  expect(bags[0].draft.notes.split("\n")).toEqual([
    "A gift",
    "Rating: 7/10",
    "Flavors: Lemon, lime",
    "Bought: 2025-12-30",
    "1. Peru · Elevation: 1800",
    "1. Peru · Share (%): 60",
    "2. Kenya · Farmer: Farmer B",
    "Website: https://example.com/1",
    "Cupping points: 86.5",
  ]);
  expect(entries[0]).toMatchObject({
    draft: {
      methodId: "pour-over",
      grinderSetting: "22",
      rating: null,
      tdsPercent: 1.35,
      bloomSeconds: 40.5,
      flavorIds: ["lemon", "plum"],
    },
    grinderKey: gear[0].key,
    brewerKey: gear[1].key,
    importedRating: null,
    warnings: [{ reason: "INVALID_VALUE", field: "rating", value: "28/5" }],
  });
  expect(entries[0].draft.notes.split("\n")).toEqual([
    "Sweet",
    "wool",
    "Long finish",
    "Cupping: body: 7, clean cup: 8.5",
    "Flavors: lime",
    "Rating: 28",
    "First drip: 8 s",
    "Water: Soft",
    "Tools: Paper",
    "Grinder speed: 600",
    "Beans before grinding (g): 15.2",
    "Best brew",
    "from_a_later_version: stirs: 2, 3",
  ]);
});

test("the notes are in the member's language", async () => {
  const notesIn = async (locale) => (await read(FULL, locale)).entries[0].draft.notes;
  expect(await notesIn("fr")).toContain("Arômes\u00a0: citron vert");
  expect(await notesIn("zh")).toContain("磨豆機轉速：600");
  expect(await notesIn("ja")).toContain("最初の一滴：8 s");
});

test("defaults, bookkeeping and coordinates leave no trace", async () => {
  const { bags, entries } = await read({
    BEANS: [record("b", BLANK_BEAN)],
    BREWS: [record("r", BLANK_BREW)],
  });
  const blank = { draft: { notes: undefined, rating: null }, warnings: [] };
  expect([...bags, ...entries]).toMatchObject([blank, blank]);
});

test("the former reading is what the first release stored", async () => {
  const { bags, entries } = await read(FULL);
  expect(entries[0].former).toEqual({
    key: "beanconqueror:r",
    bagKey: "beanconqueror:b",
    draft: {
      title: "Lot 1",
      brewedAt: new Date("2026-01-02T08:00Z"),
      brewingMethod: "Switch",
      doseGrams: 15,
      waterGrams: 250,
      grinderSetting: "Hand mill · 22",
      rating: 5,
      flavorIds: ["plum"],
      notes: "Sweet\nwool",
    },
  });
  expect(bags[0].former).toEqual({
    key: "beanconqueror:b",
    draft: { name: "Lot 1", origin: "Peru / Kenya", notes: "A gift", finished: false },
  });
});

test("every preparation has a method", async () => {
  const cases = [
    [{ type: "FLAIR", name: "Filter" }, "espresso"],
    [{ type: "AEROPRESS", style_type: "ESPRESSO" }, "aeropress"],
    [{ type: "TURKISH", style_type: "FULL_IMMERSION" }, "other"],
    [{ type: "CUSTOM_PREPARATION", name: "My moka", style_type: "POUR OVER" }, "moka-pot"],
    [{ type: "CUSTOM_PREPARATION", name: "Piston lever", style_type: "ESPRESSO" }, "espresso"],
    [{ type: "UNHEARD_OF", name: "Jug", style_type: "FULL_IMMERSION" }, "french-press"],
    [{ name: "Sock" }, "other"],
  ] as const;
  const { entries } = await read({
    PREPARATION: cases.map(([fields], n) => record(`p${n}`, fields)),
    BREWS: cases.map((_, n) => record(`r${n}`, { method_of_preparation: `p${n}` })),
  });
  expect(entries.map(({ draft }) => draft.methodId)).toEqual(cases.map(([, method]) => method));
});

test("each of the app's flavor numbers has one meaning, in four languages", () => {
  const numbers = Object.keys(OUR_FLAVORS).concat(Object.keys(OTHER_FLAVORS)).map(Number);
  expect(numbers.sort((a, b) => a - b)).toEqual(Array.from({ length: 140 }, (_, n) => n + 1));
  for (const words of Object.values(OTHER_FLAVORS)) expect(words.split("|")).toHaveLength(4);
});

describe("no value vanishes", () => {
  test("that does not fit its field", async () => {
    const long = `${"x".repeat(200)}end`;
    const { entries, bags } = await read({
      BREWS: [record("r", { grind_weight: 9000, grind_size: long, tds: "high" })],
      BEANS: [record("b", { roastingDate: "early in March", unfrozenDate: "2026-01-01" })],
    });
    expect(entries[0].draft.notes).toBe(`tds: high\nDose (g): 9000\nGrinder setting: ${long}`);
    expect(entries[0].warnings.map(({ field }) => field)).toEqual([
      "tds",
      "doseGrams",
      "grinderSetting",
    ]);
    expect(bags[0].draft.notes).toBe("Roasted: early in March\nThawed: 2026-01-01");
  });

  const keysOf = (names: string) => fc.subarray([...names.split(" "), "unheard_of"]);
  const KEYS = fc.record({
    brew: keysOf(
      "grind_size grind_weight bean_weight_in brew_quantity brew_beverage_quantity brew_time tds note coffee_type coffee_blooming_time coffee_first_drip_time mill_speed mill_timer pressure_profile vessel_name best_brew cupping cupped_flavor preparationDeviceBrew",
    ),
    bean: keysOf(
      "name roaster note weight cost aromatics roast roastingDate frozenDate unfrozenDate buyDate url finished country farm cupping cupped_flavor bean_information",
    ),
    lot: keysOf("country region variety processing farm farmer elevation percentage"),
    cupping: keysOf("notes body"),
    flavors: keysOf("custom_flavors"),
    mill: keysOf("name note"),
  });

  /** Each makes a value that holds the digits, so that it can be found again. */
  const SHAPES = [
    (mark: number) => mark,
    (mark: number) => `${mark}`,
    (mark: number) => `some ${mark}`,
    (mark: number) => `${"long ".repeat(120)}${mark}`,
    (mark: number) => [mark],
    (mark: number) => ({ inner: [{ deeper: mark }] }),
  ];

  test("whatever its key and its shape", async () => {
    const shapes = fc.infiniteStream(fc.constantFrom(...SHAPES));
    const property = fc.asyncProperty(KEYS, shapes, async (keys, stream) => {
      let last = 4100;
      const filled = (names: string[], shape?) =>
        Object.fromEntries(names.map((name) => [name, (shape ?? stream.next().value)(++last)]));
      const inner = (names: string[], key: string, make: () => unknown) =>
        names.includes(key) ? {} : { [key]: make() };

      const { gear, bags, entries } = await read({
        MILL: [record("m", filled(keys.mill, SHAPES[2]))],
        BEANS: [
          record("b", {
            ...filled(keys.bean),
            ...inner(keys.bean, "bean_information", () => [filled(keys.lot), filled(keys.lot)]),
          }),
        ],
        BREWS: [
          record("r", {
            ...filled(keys.brew),
            ...inner(keys.brew, "cupping", () => filled(keys.cupping)),
            ...inner(keys.brew, "cupped_flavor", () => filled(keys.flavors)),
          }),
        ],
      });
      const kept = JSON.stringify(
        [...gear, ...bags, ...entries].map(({ draft, warnings }) => [draft, warnings]),
      );
      const isCut = kept.includes('"SHORTENED","field":"notes"');
      for (let mark = 4101; mark <= last && !isCut; mark++) expect(kept).toContain(`${mark}`);
    });
    await fc.assert(property, { seed: 16, numRuns: 40 });
  });
});
