import { isObject, type JsonObject } from "#server/domain/json.ts";
import type { Locale } from "#server/domain/locales.ts";
import { FLAVOR_NAMES } from "#server/domain/school/flavor-names/all.ts";
import type { FlavorId } from "#server/domain/school/flavors.ts";
import { joined } from "#server/modules/diary/transfer/read/incoming.ts";
import { flavorsAmong } from "#server/modules/diary/transfer/read/words.ts";
import { OTHER_FLAVORS, OUR_FLAVORS } from "./flavor-numbers.ts";
import { wordIn } from "./labels.ts";
import { restOf } from "./notes.ts";
import { type Source, sourceOf, textOf } from "./source.ts";

interface Flavors {
  /** Those that our wheel has, whether they were ticked or typed. */
  readonly ids: FlavorId[];
  /** The names of the ticked ones that it lacks, and whatever could not be read. */
  readonly otherTicked: string | undefined;
  readonly all: string | undefined;
}

export function readFlavors({ take }: Source, locale: Locale): Flavors {
  const flavors = sourceOf(take("cupped_flavor", recordIn) ?? {});
  const typed = flavors.take("custom_flavors", namesIn) ?? [];
  const ticked = flavors.take("predefined_flavors", ticksIn) ?? [];
  const ids = ticked.flatMap((number) => OUR_FLAVORS[number] ?? []);
  const others = ticked
    .filter((number) => !OUR_FLAVORS[number])
    .map((number) => wordIn(OTHER_FLAVORS[number] ?? `#${number}`, locale))
    .concat(restOf(flavors, locale));
  return {
    ids: [...ids, ...flavorsAmong(typed).ids],
    otherTicked: joined(others, ", "),
    all: joined([...ids.map((id) => FLAVOR_NAMES[locale].flavors[id]), ...others, ...typed], ", "),
  };
}

function recordIn(value: unknown): JsonObject | undefined {
  return isObject(value) ? value : undefined;
}

function namesIn(value: unknown): string[] | undefined {
  return Array.isArray(value) ? value.flatMap((name) => textOf(name) ?? []) : undefined;
}

/** A flavor that was ticked and then unticked stays in the record, as false. */
function ticksIn(value: unknown): number[] | undefined {
  if (!isObject(value)) return undefined;
  const numbers = Object.keys(value)
    .filter((number) => value[number])
    .map(Number);
  return numbers.every(Number.isInteger) ? numbers : undefined;
}
