/** Finds our origins, varietals and processes in what a member copies from a bag's label. */
import {
  ORIGIN_IDS,
  type OriginId,
  PROCESSES,
  VARIETAL_IDS,
} from "#server/domain/school/coffees.ts";
import { foldText } from "#server/domain/search-text.ts";
import { ORIGIN_ALIASES, ORIGIN_REGIONS, PROCESS_ALIASES, VARIETAL_ALIASES } from "./aliases.ts";

type Recognizer<Id> = (text: string | null | undefined) => Id[];

/**
 * Finds any of the names in a folded text, with or without its spaces. A name in Latin letters
 * must be a whole word; Chinese and Japanese have no spaces to go by.
 */
export function patternOf(names: readonly string[]): RegExp {
  const alternatives = names
    .map((name) => foldText(name).replaceAll(" ", " ?"))
    .map((name) => (/^[a-z]/u.test(name) ? `(?<![a-z])${name}(?![a-z])` : name));
  return new RegExp(alternatives.join("|"), "u");
}

export function namesOfOrigin(id: OriginId): string[] {
  return [...ORIGIN_ALIASES[id], ...ORIGIN_REGIONS[id]];
}

function recognizer<Id>(
  ids: readonly Id[],
  namesOf: (id: Id) => readonly string[],
): Recognizer<Id> {
  const patterns = ids.map((id) => ({ id, pattern: patternOf(namesOf(id)) }));
  return (text) => {
    const folded = foldText(text ?? "");
    return patterns.filter(({ pattern }) => pattern.test(folded)).map(({ id }) => id);
  };
}

export const originsIn = recognizer(ORIGIN_IDS, namesOfOrigin);
export const varietalsIn = recognizer(VARIETAL_IDS, (id) => VARIETAL_ALIASES[id]);
export const processesIn = recognizer(PROCESSES, (id) => PROCESS_ALIASES[id]);

/** Null for none, and for a blend of several. */
export function soleOf<Id>(ids: readonly Id[]): Id | null {
  return ids.length === 1 ? (ids[0] ?? null) : null;
}
