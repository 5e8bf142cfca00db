/** Records that a diary has already, under keys that say nothing of it. */
import type { EntryDraft } from "#server/domain/diary/entry.ts";
import type { GearDraft } from "#server/domain/diary/gear.ts";
import { foldText } from "#server/domain/search-text.ts";
import type { Member } from "#server/modules/access/caller.ts";
import { ownedBy } from "#server/modules/diary/fields/own-rows.ts";
import { lastingId } from "#server/modules/diary/transfer/format.ts";
import type { IncomingEntry } from "#server/modules/diary/transfer/read/incoming.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Batch } from "./reader.ts";

/** For gear that the member has already under the same name, the key that the diary has. */
export async function ownedByName(
  db: Tx,
  member: Member,
  gear: Batch["gear"],
): Promise<Map<string, string>> {
  const foreign = gear.filter(({ isKnownByName }) => isKnownByName);
  if (foreign.length === 0) return new Map();
  const nameOf = ({ kind, name }: GearDraft): string => `${kind} ${foldText(name ?? "")}`;
  const rows = await db.gear.findMany({ where: ownedBy(member), orderBy: { createdAt: "desc" } });
  const keys = new Map(rows.map((row) => [nameOf(row), lastingId(row)]));
  return new Map(
    foreign.flatMap(({ key, draft }) => {
      const stored = keys.get(nameOf(draft));
      return stored === undefined ? [] : [[key, stored]];
    }),
  );
}

const WITH_ID = "beanconqueror:";
const WITHOUT_ID = "content:";

/**
 * Gives a function that drops the brews which the diary has from Beanconqueror's other format. Its
 * JSON gives them ids and its workbook does not, so the two meet by time and bean.
 */
export function createTwinFilter(
  db: Tx,
  member: Member,
): (entries: IncomingEntry[]) => Promise<IncomingEntry[]> {
  /** Most diaries have no such rows, and are asked only once. */
  const hasAny = new Map<string, boolean>();

  async function twinsAmong(entries: IncomingEntry[], prefix: string): Promise<IncomingEntry[]> {
    if (entries.length === 0) return [];
    const where = { ...ownedBy(member), importKey: { startsWith: prefix } };
    const select = { brewedAt: true, title: true };
    if (!hasAny.has(prefix)) {
      hasAny.set(prefix, (await db.diaryEntry.findFirst({ where, select })) !== null);
    }
    if (!hasAny.get(prefix)) return [];

    const brewedAt = { in: entries.flatMap(({ draft }) => draft.brewedAt ?? []) };
    const rows = await db.diaryEntry.findMany({ where: { ...where, brewedAt }, select });
    const nameOf = (brew: EntryDraft): string => `${brew.brewedAt?.getTime()} ${brew.title}`;
    const stored = new Set(rows.map(nameOf));
    return entries.filter(({ draft }) => stored.has(nameOf(draft)));
  }

  return async (entries) => {
    const keyed = (prefix: string): IncomingEntry[] =>
      entries.filter(({ key, isKnownByName }) => isKnownByName && key.startsWith(prefix));
    const twins = new Set([
      ...(await twinsAmong(keyed(WITH_ID), WITHOUT_ID)),
      ...(await twinsAmong(keyed(WITHOUT_ID), WITH_ID)),
    ]);
    return entries.filter((entry) => !twins.has(entry));
  };
}
