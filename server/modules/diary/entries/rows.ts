/** Turns drafts that have passed `checkEntry` or `checkBag` into rows. */
import { type EntryDraft, TASTES } from "#server/domain/diary/entry.ts";
import type { BagDraft } from "#server/domain/diary/bags.ts";
import { FLAVORS } from "#server/domain/school/flavors.ts";
import { foldText } from "#server/domain/search-text.ts";
import { tidy } from "#server/domain/validation.ts";
import type { Bag, DiaryEntry } from "#server/platform/database/generated/client/client.ts";

export type EntryColumns = Pick<DiaryEntry, Exclude<keyof EntryDraft, "photoIds"> | "searchText">;
export type EntryRow = EntryColumns & Pick<DiaryEntry, "userId" | "createdAt" | "updatedAt">;
export type BagRow = Pick<Bag, keyof BagDraft | "userId">;

export function entryRow(userId: string, draft: EntryDraft, now: Date): EntryRow {
  return { ...entryColumns(draft, now), userId, createdAt: now, updatedAt: now };
}

/** Equal drafts give equal columns, whatever the order of their flavors and tastes. */
export function entryColumns(draft: EntryDraft, usualBrewedAt: Date): EntryColumns {
  const texts = {
    title: tidy(draft.title),
    notes: textOrNull(draft.notes),
    coffeeType: textOrNull(draft.coffeeType),
    brewingMethod: textOrNull(draft.brewingMethod),
    location: textOrNull(draft.location),
    grinderSetting: textOrNull(draft.grinderSetting),
  };
  return {
    ...texts,
    // Folded one by one, so that no word is found across the end of a field.
    searchText: Object.values(texts)
      .flatMap((text) => (text ? foldText(text) : []))
      .join("\n"),
    rating: draft.rating ?? null,
    methodId: draft.methodId ?? null,
    doseGrams: draft.doseGrams ?? null,
    waterGrams: draft.waterGrams ?? null,
    yieldGrams: draft.yieldGrams ?? null,
    grindId: draft.grindId ?? null,
    celsius: draft.celsius ?? null,
    seconds: draft.seconds ?? null,
    flavorIds: FLAVORS.map(({ id }) => id).filter((id) => draft.flavorIds?.includes(id)),
    tasteIds: TASTES.filter((id) => draft.tasteIds?.includes(id)),
    bagId: draft.bagId ?? null,
    shopId: draft.shopId ?? null,
    brewedAt: draft.brewedAt ?? usualBrewedAt,
  };
}

export function bagRow(userId: string, draft: BagDraft): BagRow {
  return {
    userId,
    name: tidy(draft.name),
    roaster: textOrNull(draft.roaster),
    origin: textOrNull(draft.origin),
    varietal: textOrNull(draft.varietal),
    process: textOrNull(draft.process),
    roastDate: draft.roastDate ? new Date(draft.roastDate) : null,
    gramsBought: draft.gramsBought ?? null,
    notes: textOrNull(draft.notes),
    finished: draft.finished ?? false,
  };
}

/** A draft after an update, in which omitted keeps and null clears. */
export function patched<Draft extends object>(current: Draft, changes: Draft): Draft {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...current, ...Object.fromEntries(given) };
}

function textOrNull(text: string | null | undefined): string | null {
  return tidy(text) || null;
}
