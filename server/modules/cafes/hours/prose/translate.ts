import { WEEKDAYS } from "#server/domain/cafes/weekly-hours.ts";
import { type Clauses, type Closure, type Opening, readClauses } from "./clauses.ts";
import { dayAfter } from "./days.ts";
import { formatHours, formatRule, type Rule, WEEK } from "./format.ts";
import { VAGUE_DAYS } from "./lexicon.ts";
import { combine } from "./overlaps.ts";
import { readWords, shapeOf, type Word } from "./words.ts";

const VARIES = /^(?:(?:hours )?var(?:y|ies)|(?:horaires )?variables?|不定期?|不固定|不定時)$/i;

/** Hours as people write them in our four languages, in OpenStreetMap syntax. */
export function translateProse(text: string): string | null {
  // A quoted comment is the syntax for "unknown", and keeps the writer's words.
  if (VARIES.test(text.trim())) return `"${text.trim()}"`;

  const words = readWords(text.trim());
  const clauses = words && readClauses(words);
  if (!clauses || clauses.openings.length + clauses.closures.length === 0) return null;

  const unknownDays = [...clauses.unknownDays, ...daysLeftOpen(clauses, words, text)];
  const rules = rulesOf({ ...clauses, unknownDays });
  const isDoubtful = /[i~]/.test(shapeOf(words));
  return rules?.map((rule, index) => formatRule(rule, index === 0, isDoubtful)).join("; ") ?? null;
}

/** Days that no clause names are closed, but for these. */
function daysLeftOpen(clauses: Clauses, words: readonly Word[], text: string): string[] {
  const named = [...clauses.openings, ...clauses.closures].flatMap(({ days }) => days);
  return [
    ...(clauses.mayOmitDays || shapeOf(words).includes("*") ? WEEKDAYS : []),
    // Where "weekdays" are set against Sunday alone, they may take in Saturday.
    ...(/weekday|semaine|平日/i.test(text) && named.includes("Su") ? ["Sa"] : []),
    // 平日 leaves out public holidays.
    ...(/(?<!翌)平日/.test(text) ? ["PH"] : []),
  ].filter((day) => !named.includes(day));
}

/** A later rule replaces an earlier one, so they go from the usual to the exceptional. */
function rulesOf({ openings, closures, unknownDays }: Clauses): Rule[] | null {
  const closed = closures.flatMap(({ days }) => days);
  if (openings.some(({ days }) => days.every((day) => closed.includes(day)))) return null;
  const usual = openingRules(openings);
  if (!usual) return null;

  const unknown = [
    ...unknownDays,
    ...openings.flatMap(({ days }) => days.filter((day) => !WEEK.includes(day))),
    ...closed.filter((day) => day in VAGUE_DAYS),
    ...(closures.some(({ ifHoliday }) => ifHoliday === "LATER_DAY") ? ["PH +1 day"] : []),
  ];
  return [
    ...usual,
    ...rulesFor(unknown, "unknown"),
    ...closures.flatMap(({ days }) =>
      rulesFor(
        days.filter((day) => !(day in VAGUE_DAYS)),
        "off",
      ),
    ),
    ...(closed.includes("PH") ? [] : closures.flatMap((closure) => holidayRules(closure, usual))),
  ];
}

/** Dates and the like cannot share a selector with weekdays. */
function rulesFor(days: readonly string[], hours: Rule["hours"]): Rule[] {
  const others = new Set(days.filter((day) => !WEEK.includes(day)));
  return [WEEK.filter((day) => days.includes(day)), ...[...others].map((day) => [day])]
    .filter((group) => group.length > 0)
    .map((group) => ({ days: group, hours }));
}

/** The rules follow the clauses, and the last one to name a day gives it all its hours. */
function openingRules(openings: readonly Opening[]): Rule[] | null {
  const rules: Rule[] = [];
  for (const opening of openings) {
    const groups = new Map<string, Rule>();
    for (const day of WEEK.filter((one) => opening.days.includes(one))) {
      const all = day === "PH" ? onHolidays(openings) : naming(day, openings);
      const hours = combine(naming(day, openings).at(-1) === opening ? all : [opening]);
      if (!hours) return null;
      const key = formatHours("", hours);
      groups.set(key, { days: [...(groups.get(key)?.days ?? []), day], hours });
    }
    rules.push(...groups.values());
  }

  const holiday = rules.slice(0, -1).findLast(({ days }) => days.includes("PH"));
  if (holiday && !rules.at(-1)?.days.includes("PH")) rules.push({ ...holiday, days: ["PH"] });
  return rules.filter(({ days }, index) =>
    days.some((day) => naming(day, rules.slice(index + 1)).length === 0),
  );
}

function naming<Item extends Rule | Opening>(day: string, items: readonly Item[]): Item[] {
  return items.filter(({ days }) => days.includes(day));
}

function onHolidays(openings: readonly Opening[]): Opening[] {
  const daily = openings.filter(({ days }) => WEEKDAYS.every((day) => days.includes(day)));
  return [...new Set([...daily, ...naming("PH", openings)])];
}

/** "Closed Monday (Tuesday if a holiday)" */
function holidayRules({ days, ifHoliday }: Closure, usual: readonly Rule[]): Rule[] {
  if (!ifHoliday) return [];
  return days.flatMap((day): Rule[] => {
    const hours = (naming("PH", usual).at(-1) ?? naming(day, usual).at(-1))?.hours ?? "unknown";
    const instead: Rule = { days: [`PH +1 day ${dayAfter(day) ?? ""}`], hours: "off" };
    return [{ days: [`PH ${day}`], hours }, ...(ifHoliday === "NEXT_DAY" ? [instead] : [])];
  });
}
