import { shapeOf, type Word } from "./words.ts";

/** The words of one clause. */
export interface Phrase {
  readonly words: readonly Word[];
  readonly isBracketed: boolean;
}

const r = String.raw;

/*
 * Shapes, in the characters of `Word.kind`. No repeated part can match the same words in two ways,
 * which would make a failure take exponential time.
 */
const DAYS = "n?d(?:-d)?(?:,?n?d(?:-d)?)*";
/** "8-17", "8-17+", "8-late", "8-" or "from 8". */
export const RANGE = r`(?:f?t-t(?:-?\+)?|f?t-?\+|f?t-(?![t+])|ft(?![-+]))`;
const TIMES = `${RANGE}(?:,?${RANGE})*`;
/** Times that may have the name of a service before or after them. */
const SERVICES = r`(?:s;?)*${RANGE}(?:(?:[,;]?|[,;()]*s[s,;()]*)${RANGE})*(?:\(?s(?=[,;()]|$))?`;

/** The list of closing days in "closed Mon, Tue-Sun 9-17" ends before the range. */
const CLOSED_DAYS = `[xev];?${DAYS}(?=[;()i]|,(?!n|d(?!-))|$)`;
const DAYS_CLOSED = `${DAYS}(?:[xev]|[;(]x(?![nd])|;v)`;
const IRREGULAR = `(?:x|${DAYS},?)?i`;
const INSTEAD = "x?[adl]x?";
const HOLIDAY_NOTE = `(?:u[,;]?|h,?)${INSTEAD}(?=[;)]|$)|${INSTEAD}h|u`;
const NOTES = [HOLIDAY_NOTE, IRREGULAR, CLOSED_DAYS];

/** Days that plainly belong to what follows them, unlike those of "8-17, Mon-Fri, Sat 9-14". */
const NEXT_DAYS = "(?:(?:n?d(?:-d)?)+|n?d(?:,?n?d)*)(?:[tfsxevi)]|;[tx]|-t)";
/** Times with no days hold for every day, unless the days after them may be theirs. */
const EVERY_DAY = `(?<![dx])${SERVICES}(?=[;()xeis]|$|dx$|,(?:[^nd]|$|${NEXT_DAYS}))`;

const DAYS_FIRST = anyOf(
  ...NOTES,
  r`(?:s[;(]?|e)?${DAYS}(?:\(?e${DAYS})?[;()]?(?:,?${SERVICES}|;?-t)`,
  DAYS_CLOSED,
  r`${TIMES}(?:\(${DAYS}\)|${DAYS}(?=[;(]))`,
  EVERY_DAY,
  `-t${DAYS}(?=[;)]|$)`,
);
const TIMES_FIRST = anyOf(...NOTES, `s?${TIMES}[,;(]?${DAYS}`, DAYS_CLOSED, r`^${TIMES}(?=\()`);

function anyOf(...shapes: string[]): RegExp {
  return new RegExp(`${shapes.join("|")}|[,;()]`, "gy");
}

const UNTIL: Word = { kind: "-", value: "" };
const CLOSED: Word = { kind: "x", value: "" };
const LATE: Word = { kind: "+", value: "" };

type Replace = (times: Word[], shape: string) => (Word | undefined)[];

/** Runs of words, and the plainer ones that take their place, in order. */
const REWRITES: readonly (readonly [RegExp, Replace?])[] = [
  // Remarks on the whole text, and "(next day)" after a closing time.
  [/[~*]|(?<=-t)\(a\)/g],
  // Last orders. Where one is the only end given, the shop closes some time after it.
  [/(?<![-ds])s?(?:os?t(?!-)(?:,?st(?![-o]))*|(?<!o)to)/g],
  [/(?<=t-)(?:ot|to|t\(o\))/g, ([time]) => [time, LATE]],
  // "11-18 (break 14-15)" and "8-17, bar until 22". After a later clause they could qualify all.
  [/(?<=^[^t]*t-)t\((?:[bx]t-t|t-t[bx];?)\)/g, ([closing, from, to]) => [from, to, UNTIL, closing]],
  [/(?<=^[^t]*t-)t[,;]?s-t/g, ([, closing]) => [closing]],
  [/(?<=^[^t]*t-t)(?:\(s\))?[,;(]\+/g, () => [LATE]],
  // The list of closing days goes on after a note in "Closed Mon (Tue if a holiday), New Year".
  [/(?<=x[nd,-]+\([^()t]*\)),(?=[nd,-]+$)/g, () => [CLOSED]],
  // The punctuation that is left.
  [/\([,;]*\)|(?<=\()[,;]+/g],
  [/[,;]{2,}/g, (_, shape) => [{ kind: shape.includes(";") ? ";" : ",", value: "" }]],
];

/** Null if any word is left over. */
export function splitPhrases(written: readonly Word[]): Phrase[] | null {
  const words = REWRITES.reduce((all, [shape, replace]) => rewrite(all, shape, replace), written);
  const shape = shapeOf(words);
  const shapes = [DAYS_FIRST, TIMES_FIRST].find((one) => shape.replace(one, "") === "");
  if (!shapes) return null;
  return Array.from(shape.matchAll(shapes))
    .filter(([match]) => /\w/.test(match))
    .map(({ 0: match, index }) => ({
      words: words.slice(index, index + match.length),
      isBracketed: shape[index - 1] === "(",
    }));
}

function rewrite(words: readonly Word[], shape: RegExp, replace?: Replace): Word[] {
  const result = [...words];
  for (const { 0: match, index } of [...shapeOf(words).matchAll(shape)].reverse()) {
    const times = words.slice(index, index + match.length).filter(({ kind }) => kind === "t");
    const plainer = replace?.(times, match).filter((word) => word !== undefined) ?? [];
    result.splice(index, match.length, ...plainer);
  }
  return result;
}
