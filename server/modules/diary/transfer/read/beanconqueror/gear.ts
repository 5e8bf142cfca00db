/** Reads grinders and preparations. */
import type { GearDraft } from "#server/domain/diary/gear.ts";
import type { JsonObject } from "#server/domain/json.ts";
import type { Method } from "#server/domain/school/recipes.ts";
import { type Incoming, joined, warning } from "#server/modules/diary/transfer/read/incoming.ts";
import { listOf, objectOf } from "#server/modules/diary/transfer/read/json.ts";
import { methodIn } from "#server/modules/diary/transfer/read/words.ts";
import type { Context } from "./context.ts";
import { instantOf, keyOf, sourceOf, textOf } from "./source.ts";

// prettier-ignore
const TYPES: Record<Method, readonly string[]> = {
  "pour-over": [
    "APRIL_BREWER", "BLUE_DRIPPER", "CAFEC_FLOWER", "CHEMEX", "DECEMBER_DRIPPER", "DRIPPER",
    "ESPRO_BLOOM", "FELLOW_STAGG", "GINA", "HARIO_SWITCH", "HARIO_WOODNECK", "HSIAO_50",
    "KALITA_WAVE", "KARLSBADER_KANNE", "KONO", "MOCCA_MASTER", "OREA", "ORIGAMI",
    "RATIO_SIX_COFFEE_BREWER", "TORNADO_DUO", "TRICOLATE", "V60",
  ],
  espresso: [
    "CAFELAT", "DECENT_ESPRESSO", "FLAIR", "GAGGIUINO", "HAND_LEVER", "METICULOUS", "MOVE2",
    "PORTAFILTER", "ROK", "SANREMO_YOU", "XENIA",
  ],
  aeropress: ["AEROPRESS", "AEROPRESS_INVERTED"],
  "french-press": ["FRENCH_PRESS"],
  siphon: ["SIPHON"],
  "cold-brew": ["COLD_BREW", "COLD_DRIP"],
  "moka-pot": ["BIALETTI"],
  other: ["DELTER_PRESS", "OXO_RAPID_BREWER", "TURKISH"],
};

const METHOD_OF_TYPE = new Map<unknown, Method>(
  Object.entries(TYPES).flatMap(([method, types]) => types.map((type) => [type, method as Method])),
);

const METHOD_OF_STYLE = new Map<unknown, Method>([
  ["POUR OVER", "pour-over"],
  ["PERCOLATION", "pour-over"],
  ["FULL_IMMERSION", "french-press"],
  ["ESPRESSO", "espresso"],
]);

/** The type is surer than the name, which is the person's own. An old record has only a name. */
export function methodOf({ type, name, style_type: style }: JsonObject): Method {
  const named = methodIn(textOf(type) ?? "") ?? methodIn(textOf(name) ?? "");
  // In an espresso machine's name, "filter" and "piston" are its parts.
  const isMisleading = style === "ESPRESSO" && (named === "pour-over" || named === "french-press");
  return (
    METHOD_OF_TYPE.get(type) ??
    (isMisleading ? undefined : named) ??
    METHOD_OF_STYLE.get(style) ??
    "other"
  );
}

/** The names of a preparation's tools, or of those among `uuids`. */
export function toolsOf({ tools }: JsonObject, uuids?: readonly unknown[]): string | undefined {
  const wanted = uuids && new Set(uuids);
  const names = listOf(tools)
    .map(objectOf)
    .filter(({ config }) => wanted?.has(objectOf(config).uuid) ?? true)
    .map(({ name }) => textOf(name));
  return joined(names, ", ");
}

export function readGear(
  list: "MILL" | "PREPARATION",
  record: JsonObject,
  row: number,
  { keyByContent }: Context,
): Incoming<GearDraft> {
  const source = sourceOf({ ...record, tools: toolsOf(record) }, ["type", "style_type"]);
  const name = source.text("name");
  return {
    row,
    key: keyOf(record, list) ?? keyByContent({ list, name }),
    draft:
      list === "MILL"
        ? { kind: "GRINDER", name }
        : { kind: "BREWER", name, methodId: methodOf(record) },
    isKnownByName: true,
    createdAt: instantOf(record),
    absentPhotos: listOf(record.attachments).length,
    // Gear has no notes. What is neither a text nor a number is a setting of the app.
    warnings: source
      .rest()
      .flatMap(([key, value]) => (textOf(value) ? warning("NO_FIELD", key, value) : [])),
  };
}
