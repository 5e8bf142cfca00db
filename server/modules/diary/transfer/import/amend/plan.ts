/** What a file changes in the entries and bags that a diary has already. */
import { isDeepStrictEqual } from "node:util";
import { recordOf } from "#server/domain/field-table.ts";
import type { Member } from "#server/modules/access/caller.ts";
import { bagColumns } from "#server/modules/diary/bags/rows.ts";
import { entryColumns } from "#server/modules/diary/entries/rows.ts";
import { type Link, LINKS, LOST_KEYS } from "#server/modules/diary/records/lost-links.ts";
import { lastingId } from "#server/modules/diary/transfer/format.ts";
import {
  type Incoming,
  type IncomingBag,
  type IncomingEntry,
  type Warning,
  warning,
} from "#server/modules/diary/transfer/read/incoming.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Bag, DiaryEntry } from "#server/platform/database/generated/client/client.ts";
import { addedLines, asColumns, type Change, type Columns, linesOf, merged } from "./merge.ts";

/** In `after`, a link holds a key, since its record may have no id yet. */
export interface Amendment extends Change {
  readonly id: string;
  /** The record's place in the file. */
  readonly row: number;
  readonly warnings: readonly Warning[];
}

/** Records of the file, by the ids of their rows. */
export type Known<One> = ReadonlyMap<string, One>;

/** The keys under which the diary will have what an entry links to. */
export type LinksOf = (entry: IncomingEntry) => Record<Link, string | null>;

/** Only the first release imported rows without naming their import. */
const NOT_REREAD = { importId: null, importKey: { not: null }, isReread: false } as const;

/** Whether any entry has a key that the first release made of a sheet's row. An export keeps them. */
export async function hasFirstImports(db: Tx, { id: userId }: Member): Promise<boolean> {
  const where = { userId, importKey: { startsWith: "content:" } };
  return (await db.diaryEntry.findFirst({ where, select: { id: true } })) !== null;
}

export async function amendBags(db: Tx, known: Known<IncomingBag>): Promise<Amendment[]> {
  const ids = [...known].flatMap(([id, { former }]) => (former ? id : []));
  if (ids.length === 0) return [];
  const rows = await db.bag.findMany({ where: { id: { in: ids }, ...NOT_REREAD } });
  return amendmentsOf(known, rows, (row, bag) =>
    reread(row, bag, asColumns(row), (draft) => bagColumns(draft)),
  );
}

export async function amendEntries(
  db: Tx,
  known: Known<IncomingEntry>,
  linksOf: LinksOf,
): Promise<Amendment[]> {
  if (known.size === 0) return [];
  const hasLostLink = LINKS.map((link) => ({ [LOST_KEYS[link]]: { not: null } }));
  const rows = await db.diaryEntry.findMany({
    where: { id: { in: [...known.keys()] }, OR: [NOT_REREAD, ...hasLostLink] },
    include: { bag: { select: { id: true, importKey: true } } },
  });

  return amendmentsOf(known, rows, ({ bag, ...row }, entry) => {
    const links = linksOf(entry);
    const formerLinks = { bagId: entry.former?.bagKey ?? null, grinderId: null, brewerId: null };
    const current = asColumns({ ...row, bagId: bag && lastingId(bag) });
    const { after, warnings } = reread(row, entry, current, (draft, isFormer) => ({
      ...entryColumns(draft, row.createdAt),
      ...(isFormer ? formerLinks : links),
      searchText: undefined,
      importedRating: entry.importedRating?.value ?? null,
      importedRatingScale: entry.importedRating?.scale ?? null,
    }));
    const restored = LINKS.filter((link) => {
      const lost = row[LOST_KEYS[link]];
      const isLost = lost !== null && ["", links[link], formerLinks[link]].includes(lost);
      return isLost && row[link] === null && links[link] !== null;
    });
    const linked = LINKS.filter((link) => link in after || restored.includes(link));
    return {
      warnings,
      after: {
        ...after,
        ...recordOf(linked, (link) => links[link]),
        ...Object.fromEntries(linked.map((link) => [LOST_KEYS[link], null])),
      },
    };
  });
}

type Reading = Pick<Amendment, "after" | "warnings">;

/** Merges three ways: the row, what the first release read, and what is read now. */
function reread<Draft extends object>(
  row: Bag | DiaryEntry,
  { former, draft, warnings }: Incoming<Draft>,
  current: Columns,
  columnsOf: (draft: Draft, isFormer: boolean) => object,
): Reading {
  const nothing = { after: {}, warnings: [] };
  if (!former || row.importId !== null || row.isReread || row.importKey !== former.key) {
    return nothing;
  }
  const change = {
    before: asColumns(columnsOf(former.draft, true)),
    after: asColumns(columnsOf(draft, false)),
  };
  if (isDeepStrictEqual(change.before, change.after)) return nothing;

  const after = merged(current, change);
  const lines = new Set(linesOf({ ...current, ...after }.notes));
  const leftOut = addedLines(change).filter((line) => !lines.has(line));
  return {
    after: { ...after, isReread: true },
    warnings: [...warnings, ...leftOut.map((line) => warning("NO_FIELD", "notes", line))],
  };
}

function amendmentsOf<One extends Incoming, Row extends { id: string }>(
  known: Known<One>,
  rows: readonly Row[],
  read: (row: Row, one: One) => Reading,
): Amendment[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  return [...known].flatMap(([id, one]) => {
    const row = byId.get(id);
    if (!row) return [];
    const { after, warnings } = read(row, one);
    const names = Object.keys(after);
    const before = asColumns(recordOf(names, (name): unknown => Reflect.get(row, name)));
    return names.length > 0 ? { id, row: one.row, before, after, warnings } : [];
  });
}
