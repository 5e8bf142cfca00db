import { checkDay } from "#server/domain/diary/bags.ts";
import { isObject, type JsonObject } from "#server/domain/json.ts";
import type { BAG_VALUE_FIELDS } from "#server/modules/diary/transfer/format.ts";
import {
  type EveryField,
  type IncomingBag,
  joined,
  starsOf,
} from "#server/modules/diary/transfer/read/incoming.ts";
import { listOf } from "#server/modules/diary/transfer/read/json.ts";
import type { Context } from "./context.ts";
import { formerBean, ofLots, ownDayOf } from "./first-release.ts";
import { readFlavors } from "./flavors.ts";
import { linesOf, readCupping, readRating, restOf } from "./notes.ts";
import { instantOf, sourceOf, textOf } from "./source.ts";

// prettier-ignore
const BOOKKEEPING = [
  "config", "attachments", "filePath", "qr_code", "internal_share_code", "shared", "frozenGroupId",
];

// prettier-ignore
const ROASTS = {
  light: [
    "CINNAMON_ROAST", "AMERICAN_ROAST", "NEW_ENGLAND_ROAST", "HALF_CITY_ROAST",
    "MODERATE_LIGHT_ROAST",
  ],
  medium: ["CITY_ROAST", "CITY_PLUS_ROAST", "FULL_CITY_ROAST"],
  dark: ["FULL_CITY_PLUS_ROAST", "ITALIAN_ROAST", "VIEANNA_ROAST", "FRENCH_ROAST"],
};

const ROAST_LEVELS = new Map<unknown, string>(
  Object.entries(ROASTS).flatMap(([level, roasts]) => roasts.map((roast) => [roast, level])),
);

const OTHER_DAYS = ["buyDate", "openDate", "bestDate"];

export function readBean(bean: JsonObject, row: number, context: Context): IncomingBag {
  const { locale, timezone, beanScale } = context;
  const source = sourceOf(bean, BOOKKEEPING);
  const lots = (source.take("bean_information", recordsIn) ?? []).map((lot) => sourceOf(lot));
  // An old record has one lot's facts at its top level.
  const former = formerBean(bean, source, [...lots, source], context);
  const { name, roaster, origin, varietal, process, gramsBought, finished } = former.draft;

  function dayOf(value: unknown, earliest = ""): string | undefined {
    const day = ownDayOf(textOf(value), timezone);
    return day && !checkDay(day) && day >= earliest ? day : undefined;
  }
  const from = source.expect("frozenDate", dayOf);
  const until = from && source.expect("unfrozenDate", (value) => dayOf(value, from));
  const { rating, lines: ratingLines } = readRating(source, beanScale, locale);
  const stars = rating && starsOf(rating);
  const values = {
    roastDate: source.expect("roastingDate", dayOf),
    farm: ofLots([...lots, source], "farm"),
    roastLevel: source.take("roast", (roast) => ROAST_LEVELS.get(roast)),
    decaf: source.flag("decaffeinated"),
    roasterNotes: source.text("aromatics"),
    price: source.number("cost"),
    freezes: from ? [{ from, until }] : [],
  };

  const details = {
    // Unlike an entry, a bag has no field for the rating as it was given.
    rating: rating && (beanScale !== 5 || rating.value !== stars) && `${rating.value}/${beanScale}`,
    flavors: readFlavors(source, locale).all,
    ...Object.fromEntries(OTHER_DAYS.map((key) => [key, source.take(key, dayOf)])),
  };
  const lines = [
    former.draft.notes,
    ...readCupping(source, locale),
    ...ratingLines,
    ...linesOf(details, locale),
    ...lots.flatMap((lot, index) => {
      const which = lots.length > 1 ? `${index + 1}. ${ofLots([lot], "country") ?? ""}`.trim() : "";
      return restOf(lot, locale).map((line) => joined([which, line], " · "));
    }),
    ...restOf(source, locale),
  ];

  return {
    row,
    key: former.key,
    former,
    draft: {
      ...values,
      name,
      roaster,
      origin,
      varietal,
      process,
      gramsBought,
      finished,
      rating: stars,
      notes: joined(lines, "\n"),
    } satisfies EveryField<typeof BAG_VALUE_FIELDS>,
    createdAt: instantOf(bean),
    absentPhotos: listOf(bean.attachments).length + (textOf(bean.filePath) ? 1 : 0),
    warnings: source.warnings,
  };
}

function recordsIn(list: unknown): JsonObject[] | undefined {
  if (!Array.isArray(list)) return undefined;
  return list.map((lot: unknown) => (isObject(lot) ? lot : { bean_information: lot }));
}
