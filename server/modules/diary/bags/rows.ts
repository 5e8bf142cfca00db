/** Between a bag's values and its row. */
import { utcDay } from "#server/domain/days.ts";
import { BAG_FIELDS, type BagDraft, type Freeze } from "#server/domain/diary/bags.ts";
import { tidied, type Values, valuesOf, withoutKinds } from "#server/domain/diary/fields.ts";
import type { Bookkeeping } from "#server/modules/diary/records/service.ts";
import { type Bag, Prisma } from "#server/platform/database/generated/client/client.ts";
import { everyColumn } from "#server/platform/database/selection.ts";

export const WHOLE_BAG = everyColumn(Prisma.BagScalarFieldEnum);

/** A photo's own row names its bag. */
const STORED_FIELDS = withoutKinds(BAG_FIELDS, "links");

/** Written both ways, so that the compiler names a field without a column, and the reverse. */
type BagColumns = Pick<Bag, keyof typeof STORED_FIELDS> & Omit<Bag, keyof Bookkeeping>;

/** The draft must have passed `checkBag`. */
export function bagColumns(draft: BagDraft): BagColumns {
  const { roastDate, freezes, ...others } = tidied(STORED_FIELDS, draft);
  return { ...others, roastDate: roastDate ? new Date(roastDate) : null, freezes: [...freezes] };
}

export function bagValues(bag: Bag): Values<typeof STORED_FIELDS> {
  const roastDate = bag.roastDate && utcDay(bag.roastDate);
  return valuesOf(STORED_FIELDS, { ...bag, roastDate, freezes: bag.freezes as Freeze[] });
}
