import { BAG_FIELDS } from "#server/domain/diary/bags.ts";
import { DIARY_SEARCH_MAX_LENGTH, DIARY_YEARS, ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { checkDraft, type Draft } from "#server/domain/diary/fields.ts";
import { addDays, startOfDayIn } from "#server/domain/days.ts";
import { fieldNames, recordOf } from "#server/domain/field-table.ts";
import { FLAVORS } from "#server/domain/school/flavors.ts";
import { foldText, queryWords } from "#server/domain/search-text.ts";
import { characterCount, fieldErrorsOf } from "#server/domain/validation.ts";
import type { Member } from "#server/modules/access/caller.ts";
import { ownedBy } from "#server/modules/diary/fields/own-rows.ts";
import { FLAVOR_NAMES } from "#server/modules/school/flavors/service.ts";
import type { Db } from "#server/platform/database/connection.ts";
import type { Prisma } from "#server/platform/database/generated/client/client.ts";
import { isId } from "#server/platform/ids.ts";
import { refuseInvalid } from "#server/platform/user-error.ts";
import { settingsOf } from "./settings.ts";

/** A day in the member's time zone, which the filter includes. */
const DAY = { kind: "day", years: DIARY_YEARS } as const;

const CONDITIONS = {
  methodId: ENTRY_FIELDS.methodId,
  bagId: ENTRY_FIELDS.bagId,
  minRating: ENTRY_FIELDS.rating,
  maxRating: ENTRY_FIELDS.rating,
  from: DAY,
  to: DAY,
};

export interface EntryFilter extends Draft<typeof CONDITIONS> {
  readonly search?: string | null;
}

type Where = Prisma.DiaryEntryWhereInput;

const SEARCHED_ON_BAG = fieldNames(BAG_FIELDS, { searched: true });

const FLAVOR_TEXTS = FLAVORS.map(({ id }) => ({
  id,
  text: foldAll(Object.values(FLAVOR_NAMES).map(({ flavors }) => flavors[id])),
}));

/** The member's own entries that pass the filter. */
export async function whereOf(db: Db, member: Member, filter: EntryFilter): Promise<Where> {
  const { search, methodId, bagId, minRating, maxRating, from, to } = filter;
  const isTooLong = characterCount(search ?? "") > DIARY_SEARCH_MAX_LENGTH;
  refuseInvalid([
    ...fieldErrorsOf({ search: isTooLong ? "TOO_LONG" : undefined }),
    ...checkDraft(CONDITIONS, filter),
  ]);

  const conditions = await searchConditions(db, member, search ?? "");
  if (methodId != null) conditions.push({ methodId });
  if (bagId != null) conditions.push({ bagId: { in: [bagId].filter(isId) } });
  if (minRating != null) conditions.push({ rating: { gte: minRating } });
  if (maxRating != null) conditions.push({ rating: { lte: maxRating } });
  if (from || to) {
    const { timezone } = await settingsOf(db, member);
    if (from) conditions.push({ brewedAt: { gte: startOfDayIn(timezone, from) } });
    if (to) conditions.push({ brewedAt: { lt: startOfDayIn(timezone, addDays(to, 1)) } });
  }
  return { ...ownedBy(member), AND: conditions };
}

/** Each word must be in the entry's own texts, on its bag, or in the name of one of its flavors. */
async function searchConditions(db: Db, member: Member, search: string): Promise<Where[]> {
  const words = [...new Set(queryWords(search))];
  if (words.length === 0) return [];

  const bags = await db.bag.findMany({
    where: ownedBy(member),
    select: { id: true, ...recordOf(SEARCHED_ON_BAG, () => true as const) },
  });
  const bagTexts = bags.map(({ id, ...texts }) => ({ id, text: foldAll(Object.values(texts)) }));

  return words.map((word) => {
    const idsIn = (list: readonly { id: string; text: string }[]): string[] =>
      list.filter(({ text }) => text.includes(word)).map(({ id }) => id);
    const flavorIds = idsIn(FLAVOR_TEXTS);
    return {
      OR: [
        // A folded word holds none of LIKE's wildcards.
        { searchText: { contains: word } },
        { bagId: { in: idsIn(bagTexts) } },
        ...(flavorIds.length > 0 ? [{ flavorIds: { hasSome: flavorIds } }] : []),
      ],
    };
  });
}

function foldAll(texts: readonly (string | null)[]): string {
  return texts.map((text) => foldText(text ?? "")).join("\n");
}
