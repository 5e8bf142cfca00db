/** Records that a diary has already, under keys that say nothing of it. */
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

/** Beanconqueror's JSON gives its brews ids and its workbook does not, so the two meet by time and bean. */
export async function withoutTwins(
  db: Tx,
  member: Member,
  entries: IncomingEntry[],
): Promise<IncomingEntry[]> {
  const times = entries.flatMap(({ isKnownByName, draft }) =>
    isKnownByName ? (draft.brewedAt ?? []) : [],
  );
  if (times.length === 0) return entries;
  const rows = await db.diaryEntry.findMany({
    where: { ...ownedBy(member), brewedAt: { in: times }, importKey: { not: null } },
    select: { brewedAt: true, title: true, importKey: true },
  });
  const hasId = (key: string | null): boolean => key?.startsWith("beanconqueror:") ?? false;
  const twins = new Set(
    rows.map((row) => [!hasId(row.importKey), row.brewedAt.getTime(), row.title].join()),
  );
  return entries.filter(
    ({ key, draft }) => !twins.has([hasId(key), draft.brewedAt?.getTime(), draft.title].join()),
  );
}
