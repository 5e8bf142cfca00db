/** Carries a change over to a row that its member may have edited. An edit always wins. */
import { isDeepStrictEqual } from "node:util";
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { characterCount, tidy } from "#server/domain/validation.ts";
import { LINKS, LOST_KEYS } from "#server/modules/diary/records/lost-links.ts";

/** Some of a row's columns, as JSON. */
export type Columns = Readonly<Record<string, unknown>>;

export interface Change {
  readonly before: Columns;
  readonly after: Columns;
}

/** A column that describes another changes when that one does, and only then. */
const LEADERS: Partial<Record<string, string>> = {
  importedRating: "rating",
  importedRatingScale: "rating",
  ...Object.fromEntries(LINKS.map((link) => [LOST_KEYS[link], link])),
};

export function asColumns(row: object): Columns {
  return JSON.parse(JSON.stringify(row)) as Columns;
}

/** Whether a member would see these columns change. */
export function isVisible(columns: Columns): boolean {
  return Object.keys(columns).some((name) => name !== "isReread");
}

/** The row's columns that change. Edited notes gain the lines that the change adds. */
export function merged(row: Columns, change: Change): Columns {
  return mergedWith(row, change, linesOf(row.notes));
}

/** Likewise for taking a change back, where edited notes also lose the lines that it added. */
export function unmerged(row: Columns, change: Change): Columns {
  const added = new Set(addedLines(change));
  const staying = linesOf(row.notes).filter((line) => !added.has(line));
  return mergedWith(row, { before: change.after, after: change.before }, staying);
}

function mergedWith(row: Columns, change: Change, staying: readonly string[]): Columns {
  const { before, after } = change;
  const isTaken = (name: string): boolean =>
    isDeepStrictEqual(row[name], before[name]) && !isDeepStrictEqual(row[name], after[name]);
  const taken = Object.fromEntries(
    Object.entries(after).filter(([name]) => isTaken(LEADERS[name] ?? name)),
  );
  if (before.notes === after.notes || "notes" in taken) return taken;

  const notes = withLines(staying, addedLines(change));
  return notes === row.notes ? taken : { ...taken, notes };
}

export function linesOf(notes: unknown): string[] {
  return typeof notes === "string" ? notes.split("\n") : [];
}

export function addedLines({ before, after }: Change): string[] {
  const had = new Set(linesOf(before.notes));
  return linesOf(after.notes).filter((line) => line.trim() !== "" && !had.has(line));
}

/** Leaves out a line that is there already, or for which there is no room. */
function withLines(staying: readonly string[], lines: readonly string[]): string | null {
  const all = [...staying];
  let room = ENTRY_FIELDS.notes.maxLength - characterCount(all.join("\n"));
  const had = new Set(staying);
  for (const line of lines) {
    const size = characterCount(line) + 1;
    if (size > room || had.has(line)) continue;
    room -= size;
    all.push(line);
  }
  return tidy(all.join("\n")) || null;
}
