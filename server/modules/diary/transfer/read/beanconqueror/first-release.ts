/**
 * What Beanbelt's first release read, faults included. Its rows are compared with this to tell what
 * their members have edited, and keys are made of it, so it must never change.
 */
import { dayIn } from "#server/domain/days.ts";
import type { BagDraft } from "#server/domain/diary/bags.ts";
import type { EntryDraft } from "#server/domain/diary/entry.ts";
import type { JsonObject } from "#server/domain/json.ts";
import type { Method } from "#server/domain/school/recipes.ts";
import {
  type Former,
  joined,
  PLAIN_TITLE,
  starsOf,
} from "#server/modules/diary/transfer/read/incoming.ts";
import { listOf, objectOf } from "#server/modules/diary/transfer/read/json.ts";
import { celsiusOf } from "#server/modules/diary/transfer/read/quantities.ts";
import { flavorsAmong, methodIn } from "#server/modules/diary/transfer/read/words.ts";
import type { Context } from "./context.ts";
import { instantOf, keyOf, type Source, textOf } from "./source.ts";

export function formerBrew(brew: JsonObject, source: Source, context: Context): Former<EntryDraft> {
  const { text, number } = source;
  const bean = context.bean(brew.bean);
  const preparation = context.preparation(brew.method_of_preparation);
  const methodId = formerMethod(preparation);
  const temperature = number("brew_temperature");
  const rating = number("rating") ?? 0;
  const flavors = flavorsAmong(
    listOf(objectOf(brew.cupped_flavor).custom_flavors).flatMap((name) => textOf(name) ?? []),
  );

  const facts = {
    brewedAt: instantOf(brew),
    coffeeType: text("coffee_type"),
    doseGrams: number("grind_weight") ?? number("bean_weight_in"),
    notes: joined([text("note"), flavors.others.join(", ")], "\n"),
  };
  const brewingMethod = textOf(preparation.name);
  return {
    key: keyOf(brew) ?? context.keyByContent(facts),
    draft: {
      ...facts,
      ...liquidsOf(source, methodId === "espresso"),
      title: textOf(bean.name) ?? facts.coffeeType ?? brewingMethod ?? PLAIN_TITLE[context.locale],
      brewingMethod,
      methodId,
      grinderSetting: joined([textOf(context.mill(brew.mill).name), text("grind_size")], " · "),
      celsius: temperature && celsiusOf(temperature),
      seconds: source.seconds("brew_time"),
      rating: rating > 0 ? starsOf({ value: rating, scale: context.brewScale }) : null,
      flavorIds: flavors.ids,
    },
    bagKey: keyOf(bean),
  };
}

/** An old record of an espresso has its yield where others have their water. */
export function liquidsOf(
  { number }: Source,
  isEspresso: boolean,
): Record<"waterGrams" | "yieldGrams", number | undefined> {
  const [quantity, beverage] = [number("brew_quantity"), number("brew_beverage_quantity")];
  return isEspresso && beverage === undefined
    ? { waterGrams: undefined, yieldGrams: quantity }
    : { waterGrams: quantity, yieldGrams: beverage };
}

function formerMethod({ type, style_type: style, name }: JsonObject): Method | undefined {
  if (style === "ESPRESSO") return "espresso";
  return [type, name, style].map((text) => methodIn(textOf(text) ?? "")).find(Boolean);
}

export function formerBean(
  bean: JsonObject,
  source: Source,
  lots: readonly Source[],
  context: Context,
): Former<BagDraft> {
  const facts = {
    name: source.text("name") ?? PLAIN_TITLE[context.locale],
    roaster: source.text("roaster"),
  };
  return {
    key: keyOf(bean) ?? context.keyByContent(facts),
    draft: {
      ...facts,
      origin: ofLots(lots, "country", "region"),
      varietal: ofLots(lots, "variety"),
      process: ofLots(lots, "processing"),
      roastDate: ownDayOf(textOf(bean.roastingDate), context.timezone),
      gramsBought: source.number("weight"),
      notes: source.text("note"),
      finished: source.flag("finished"),
    },
  };
}

export function ofLots(lots: readonly Source[], ...keys: string[]): string | undefined {
  return joined(
    lots.map(({ text }) => joined(keys.map(text), ", ")),
    " / ",
  );
}

/** An instant with an offset was written in its owner's own zone; one in UTC was not. */
export function ownDayOf(text: string | undefined, timezone: string): string | undefined {
  const isUtc = text?.endsWith("Z") && !Number.isNaN(Date.parse(text));
  return text && isUtc ? dayIn(timezone, new Date(text)) : text?.slice(0, 10);
}
