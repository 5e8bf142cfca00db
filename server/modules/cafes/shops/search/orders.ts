import { z } from "zod";
import type { Coordinates } from "#server/domain/cafes/geo.ts";
import { DISTANCE_PENALTY } from "#server/domain/cafes/search/recommendation.ts";
import { Prisma } from "#server/platform/database/generated/client/client.ts";
import { UserError } from "#server/platform/user-error.ts";
import { float, metersFrom } from "./conditions.ts";

export type ShopOrder = "NAME" | "DISTANCE" | "RECOMMENDED";

/** A shop's place in a list: what the list is sorted by, then its id to settle ties. */
export type SortKey = readonly (string | number)[];

export interface Order {
  /** One for each part of a key. */
  readonly columns: readonly Prisma.Sql[];
  readonly cursor: z.ZodType<SortKey>;
}

/** By bytes, so that the order does not depend on the database's locale. */
const NAME = Prisma.sql`sort_name COLLATE "C"`;
const ID = Prisma.sql`shop_id COLLATE "C"`;

const text = z.string().regex(/^[^\0\p{Cs}]*$/u);

export function orderOf(order: ShopOrder, near: Coordinates | null | undefined): Order {
  switch (order) {
    case "NAME":
      return { columns: [NAME, ID], cursor: z.tuple([text, text]) };
    case "DISTANCE":
      if (!near) throw new UserError("INVALID_INPUT", "An order by distance needs `near`.");
      return { columns: [metersFrom(near), ID], cursor: z.tuple([z.number(), text]) };
    case "RECOMMENDED":
      return {
        columns: [Prisma.sql`${near ? penaltyFrom(near) : float(0)} - score`, NAME, ID],
        cursor: z.tuple([z.number(), text, text]),
      };
  }
}

/** As in `scoreFromAfar`. */
function penaltyFrom(near: Coordinates): Prisma.Sql {
  const { stars, meters } = DISTANCE_PENALTY;
  return Prisma.sql`${float(stars / Math.LN2)} * ln(1 + ${metersFrom(near)} / ${float(meters)})`;
}
