import type { SkippedEntry } from "#server/domain/diary/files.ts";
import { isObject } from "#server/domain/json.ts";
import type { ENTRY_VALUE_FIELDS } from "#server/modules/diary/transfer/format.ts";
import {
  type EveryField,
  type IncomingEntry,
  joined,
  starsOf,
} from "#server/modules/diary/transfer/read/incoming.ts";
import { listOf, objectOf } from "#server/modules/diary/transfer/read/json.ts";
import type { Context } from "./context.ts";
import { formerBrew, liquidsOf } from "./first-release.ts";
import { readFlavors } from "./flavors.ts";
import { methodOf, toolsOf } from "./gear.ts";
import { linesOf, readCupping, readRating, restOf } from "./notes.ts";
import { instantOf, keyOf, sourceOf, textOf } from "./source.ts";

// prettier-ignore
const BOOKKEEPING = [
  "config", "bean", "mill", "method_of_preparation", "method_of_preparation_tools", "water",
  "attachments", "flow_profile", "reference_flow_profile", "customInformation",
  // Usually the person's home.
  "coordinates",
];

const TIMES = ["coffee_first_drip_time", "brew_temperature_time", "mill_timer"];

export function readBrew(
  brew: unknown,
  row: number,
  context: Context,
): IncomingEntry | SkippedEntry {
  if (!isObject(brew)) return { row, reason: "INVALID_RECORD" };
  const brewedAt = instantOf(brew);
  if (!brewedAt) return { row, reason: "INVALID_DATE" };

  const { locale } = context;
  const source = sourceOf(brew, BOOKKEEPING);
  const former = formerBrew(brew, source, context);
  const { title, coffeeType, brewingMethod, doseGrams, celsius, seconds } = former.draft;
  const preparation = context.preparation(brew.method_of_preparation);
  const methodId = preparation.config ? methodOf(preparation) : undefined;
  const { rating, lines: ratingLines } = readRating(source, context.brewScale, locale);
  const flavors = readFlavors(source, locale);
  const values = {
    ...liquidsOf(source, methodId === "espresso" || preparation.style_type === "ESPRESSO"),
    grinderSetting: source.text("grind_size"),
    tdsPercent: source.number("tds"),
    bloomSeconds: source.seconds("coffee_blooming_time"),
  };

  const details = {
    ...Object.fromEntries(TIMES.map((key) => [key, withUnit(source.seconds(key))])),
    water: textOf(context.water(brew.water).name),
    tools: toolsOf(preparation, listOf(brew.method_of_preparation_tools)),
  };
  source.take("preparationDeviceBrew", (device) => objectOf(device).type === "NONE" || undefined);
  const lines = [
    former.draft.notes,
    ...readCupping(source, locale),
    ...linesOf({ flavors: flavors.otherTicked }, locale),
    ...ratingLines,
    ...linesOf(details, locale),
    ...restOf(source, locale),
  ];

  return {
    row,
    key: former.key,
    former,
    draft: {
      ...values,
      title,
      brewedAt,
      coffeeType,
      brewingMethod,
      methodId,
      doseGrams,
      celsius,
      seconds,
      rating: rating && starsOf(rating),
      flavorIds: flavors.ids,
      notes: joined(lines, "\n"),
      // Beanconqueror has nothing like these.
      location: undefined,
      grindId: undefined,
      tasteIds: undefined,
      iceGrams: undefined,
      bypassGrams: undefined,
    } satisfies EveryField<typeof ENTRY_VALUE_FIELDS>,
    bagKey: former.bagKey,
    grinderKey: keyOf(context.mill(brew.mill), "MILL"),
    brewerKey: keyOf(preparation, "PREPARATION"),
    isKnownByName: true,
    importedRating: rating,
    absentPhotos: listOf(brew.attachments).length,
    warnings: source.warnings,
  };
}

function withUnit(seconds: number | undefined): string | undefined {
  return seconds === undefined ? undefined : `${seconds} s`;
}
