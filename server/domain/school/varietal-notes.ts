import type { VarietalId } from "./coffees.ts";
import type { FlavorId } from "./flavors.ts";

/** The flavors that each varietal is known for. */
export const VARIETAL_NOTES = {
  bourbon: ["caramel", "milk-chocolate", "cherry", "hazelnut"],
  typica: ["orange", "almond", "wildflower-honey", "chamomile"],
  sl28: ["blackcurrant", "grapefruit", "plum", "molasses"],
  geisha: ["jasmine", "bergamot", "peach", "mango"],
} as const satisfies Record<VarietalId, readonly FlavorId[]>;
