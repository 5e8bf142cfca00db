/** Between a bag's draft and its row. */
import { utcDay } from "#server/domain/days.ts";
import { BAG_FIELDS, type BagDraft } from "#server/domain/diary/bags.ts";
import { mapDraft, valuesOf } from "#server/domain/diary/fields.ts";
import { tidy } from "#server/domain/validation.ts";
import { TO_COLUMN } from "#server/modules/diary/fields/columns.ts";
import type { Bag } from "#server/platform/database/generated/client/client.ts";

/** The columns that are no field of a draft. */
type Bookkeeping =
  | "id"
  | "userId"
  | "importId"
  | "importKey"
  | "idempotencyKey"
  | "idempotencyDigest"
  | "revision"
  | "createdAt";

/** Written both ways, so that the compiler names a field without a column, and the reverse. */
type BagColumns = Pick<Bag, keyof BagDraft> & Omit<Bag, Bookkeeping>;

/** The draft must have passed `checkBag`. */
export function bagColumns(draft: BagDraft): BagColumns {
  return { ...mapDraft(BAG_FIELDS, draft, TO_COLUMN), name: tidy(draft.name) };
}

export function bagDraft(bag: Bag): Required<BagDraft> {
  return valuesOf(BAG_FIELDS, { ...bag, roastDate: bag.roastDate && utcDay(bag.roastDate) });
}
