/** What an import would add to a diary, and the report of it. */
import { dayIn } from "#server/domain/days.ts";
import type { ImportReport } from "#server/domain/diary/files.ts";
import { ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { checkText, tidy } from "#server/domain/validation.ts";
import type { Member } from "#server/modules/access/caller.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import { isId } from "#server/platform/ids.ts";
import { lastingId } from "./format.ts";
import {
  type IncomingBag,
  type IncomingDiary,
  type IncomingEntry,
  warning,
} from "./read/incoming.ts";
import type { ReadOptions } from "./read/spreadsheet.ts";

const SAMPLE_SIZE = 5;
const MOST_WARNINGS = 100;
const BATCH = 1000;

export interface Plan {
  readonly entries: readonly IncomingEntry[];
  readonly bags: readonly IncomingBag[];
  /** The ids of the member's bags, by their keys. */
  readonly bagIds: ReadonlyMap<string, string>;
}

/** A statement takes only so many values. */
export function* batchesOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += BATCH) yield items.slice(at, at + BATCH);
}

/** What the member already has stays as it is, even where the file says otherwise. */
export async function planImport(tx: Tx, member: Member, diary: IncomingDiary): Promise<Plan> {
  const own = { where: { userId: member.id }, select: { id: true, importKey: true } } as const;
  const known = new Set((await tx.diaryEntry.findMany(own)).map(lastingId));
  const bagIds = new Map((await tx.bag.findMany(own)).map((bag) => [lastingId(bag), bag.id]));
  return {
    entries: await withKnownShops(
      tx,
      diary.entries.filter(({ key }) => !known.has(key)),
    ),
    bags: diary.bags.filter(({ key }) => !bagIds.has(key)),
    bagIds,
  };
}

/** The name of a shop that this site does not have becomes the entry's location. */
async function withKnownShops(tx: Tx, entries: IncomingEntry[]): Promise<IncomingEntry[]> {
  const named = new Set(entries.flatMap(({ shop }) => shop?.id ?? []).filter(isId));
  const known = new Set<string>();
  for (const ids of batchesOf([...named])) {
    const shops = await tx.shop.findMany({ where: { id: { in: ids } }, select: { id: true } });
    for (const { id } of shops) known.add(id);
  }

  return entries.map((entry) => {
    const { shop, draft, warnings } = entry;
    if (!shop || known.has(shop.id)) return entry;
    const fits = !checkText(shop.name, ENTRY_FIELDS.location);
    return {
      ...entry,
      shop: null,
      draft: { ...draft, location: draft.location ?? (fits ? shop.name : null) },
      warnings: [...warnings, warning("UNKNOWN_SHOP", "shop", shop.name)],
    };
  });
}

export function reportOf(
  diary: IncomingDiary,
  { entries, bags }: Plan,
  { timezone, now }: ReadOptions,
): ImportReport {
  const warnings = [
    ...entries.flatMap(({ row, warnings }) => warnings.map((one) => ({ row, ...one }))),
    ...bags.flatMap(({ row, warnings }) => warnings.map((one) => ({ row, isBag: true, ...one }))),
  ];
  return {
    added: entries.length,
    unchanged: diary.entries.length - entries.length,
    skipped: diary.skipped,
    format: diary.format,
    bagsAdded: bags.length,
    photosAdded: entries.reduce((sum, { photos = [] }) => sum + photos.length, 0),
    photosLeftOut: entries.reduce((sum, { absentPhotos = 0 }) => sum + absentPhotos, 0),
    warnings: warnings.slice(0, MOST_WARNINGS),
    warningCount: warnings.length,
    sample: entries.slice(0, SAMPLE_SIZE).map(({ draft }) => ({
      title: tidy(draft.title),
      day: dayIn(timezone, draft.brewedAt ?? now),
      rating: draft.rating ?? null,
      doseGrams: draft.doseGrams ?? null,
      seconds: draft.seconds ?? null,
    })),
  };
}
