import { DIARY_SEARCH_MAX_LENGTH, DIARY_YEARS, ENTRY_FIELDS } from "#server/domain/diary/entry.ts";
import { checkDraft, type Draft } from "#server/domain/diary/fields.ts";
import { addDays, startOfDayIn } from "#server/domain/days.ts";
import { characterCount, fieldErrorsOf } from "#server/domain/validation.ts";
import type { Member } from "#server/modules/access/caller.ts";
import type { ShopService } from "#server/modules/cafes/shops/service.ts";
import type { Db } from "#server/platform/database/connection.ts";
import { Prisma } from "#server/platform/database/generated/client/client.ts";
import { isId } from "#server/platform/ids.ts";
import { refuseInvalid } from "#server/platform/user-error.ts";
import { searchConditions } from "./search.ts";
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

/** What a row of `diary_entries` must meet to pass the filter. */
export async function conditionsOf(
  db: Db,
  shops: ShopService,
  member: Member,
  filter: EntryFilter,
): Promise<Prisma.Sql[]> {
  const { search, methodId, bagId, minRating, maxRating, from, to } = filter;
  const isTooLong = characterCount(search ?? "") > DIARY_SEARCH_MAX_LENGTH;
  refuseInvalid([
    ...fieldErrorsOf({ search: isTooLong ? "TOO_LONG" : undefined }),
    ...checkDraft(CONDITIONS, filter),
  ]);

  const conditions = await searchConditions(db, shops, member, search ?? "");
  if (methodId != null) conditions.push(Prisma.sql`method_id = ${methodId}`);
  if (bagId != null) conditions.push(Prisma.sql`bag_id = ANY(${[bagId].filter(isId)}::text[])`);
  if (minRating != null) conditions.push(Prisma.sql`rating >= ${minRating}`);
  if (maxRating != null) conditions.push(Prisma.sql`rating <= ${maxRating}`);
  if (from || to) {
    const { timezone } = await settingsOf(db, member);
    const startOf = (day: string): string => startOfDayIn(timezone, day).toISOString();
    if (from) conditions.push(Prisma.sql`brewed_at >= ${startOf(from)}::timestamptz`);
    if (to) conditions.push(Prisma.sql`brewed_at < ${startOf(addDays(to, 1))}::timestamptz`);
  }
  return conditions;
}
