/** The other ways in which a name or an address may write a word in Latin letters. */
import type { Word } from "#server/domain/search-words.ts";

interface Spelling {
  /** Part of a term's `pattern`. */
  readonly source: string;
  /** What a text that it finds must hold, once its spaces are taken out. */
  readonly form: string;
}

/** The words of a group stand for each other. "st" is in two, yet a street is no saint. */
const ABBREVIATIONS = `
  street/st/str road/rd avenue/ave/av boulevard/blvd/bvd/bld/bd lane/ln drive/dr place/pl square/sq
  court/ct crescent/cres terrace/ter/terr gardens/gdns highway/hwy parkway/pkwy building/bldg
  centre/center/ctr station/stn section/sec saint/st sainte/ste mount/mt fort/ft
  north/n south/s east/e west/w northeast/ne northwest/nw southeast/se southwest/sw
  faubourg/fbg/fg route/rte impasse/imp docteur/doctor/dr strasse/str platz/pl sankt/st`
  .trim()
  .split(/\s+/u)
  .map((group) => group.split("/"));

/** German joins it to the name, and it may be half typed. */
const STRASSE = /(?<=[a-z]str)a(?:s|ss|sse)?$/u;
const BETWEEN_LETTERS = /(?<=[a-z])(?=[a-z\d])|(?<=\d)(?=[a-z])/gu;

export function latinSpellingsOf({ text, compounds }: Word): Spelling[] {
  if (!/^[a-z\d]+$/u.test(text)) return [];
  const streets = [text, ...compounds]
    .filter((spelling) => STRASSE.test(spelling))
    .map((spelling) => spelling.replace(STRASSE, ""));
  return [startOfWords(text), ...streets.map(startOfWords), ...synonymsOf(text).map(wholeWord)];
}

/** The start of a word counts too, so that "Rd" stays found while "road" is typed. */
function synonymsOf(start: string): string[] {
  const isBegun = (word: string): boolean => word.startsWith(start);
  const groups = ABBREVIATIONS.filter((group) => group.some(isBegun));
  return [...new Set(groups.flat())].filter((word) => !isBegun(word));
}

/** "bluew" is the start of "blue wren". */
function startOfWords(form: string): Spelling {
  const edge = /^\d/u.test(form) ? "(?<![0-9])" : "(?<![a-z])";
  return { form, source: edge + form.replace(BETWEEN_LETTERS, " ?") };
}

/** There is no road in "23rd", and no west in "W1". */
function wholeWord(form: string): Spelling {
  return { form, source: `(?<![a-z0-9])${form}(?![a-z0-9])` };
}
