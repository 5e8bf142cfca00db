/** Our flavor wheel: six categories, their subcategories, and the flavors in each. */
const FLAVOR_WHEEL = {
  fruity: {
    berry: ["blueberry", "strawberry", "blackcurrant"],
    citrus: ["lemon", "orange", "grapefruit", "bergamot"],
    "stone-fruit": ["peach", "cherry", "plum"],
    tropical: ["mango", "pineapple", "jackfruit"],
  },
  sweet: {
    "brown-sugar": ["caramel", "molasses"],
    honey: ["wildflower-honey", "maple-syrup"],
    vanilla: ["vanilla-bean", "custard"],
    chocolate: ["milk-chocolate", "dark-chocolate"],
  },
  floral: {
    "dried-flower": ["chamomile", "hibiscus", "black-tea"],
    "fresh-flower": ["jasmine", "rose", "orange-blossom"],
  },
  spice: {
    "baking-spice": ["cinnamon", "clove", "cardamom"],
    "pungent-spice": ["black-pepper", "ginger"],
  },
  nutty: {
    nuts: ["almond", "hazelnut", "peanut"],
    cocoa: ["cocoa-nib", "cocoa-powder"],
  },
  earthy: {
    soil: ["forest-floor", "mushroom"],
    woody: ["cedar", "tobacco"],
    herb: ["lemongrass", "sage"],
  },
} as const;

type Wheel = typeof FLAVOR_WHEEL;
export type FlavorCategoryId = keyof Wheel;
export type FlavorSubcategoryId = { [C in FlavorCategoryId]: keyof Wheel[C] }[FlavorCategoryId];
type FlavorsOf<Category> = Category[keyof Category] extends readonly (infer F)[] ? F : never;
export type FlavorId = { [C in FlavorCategoryId]: FlavorsOf<Wheel[C]> }[FlavorCategoryId];

export interface Flavor {
  readonly id: FlavorId;
  readonly subcategory: FlavorSubcategoryId;
  readonly category: FlavorCategoryId;
}

export const FLAVOR_CATEGORY_IDS = Object.keys(FLAVOR_WHEEL) as FlavorCategoryId[];

/** Every flavor, in the wheel's order. */
export const FLAVORS: readonly Flavor[] = FLAVOR_CATEGORY_IDS.flatMap((category) =>
  (Object.entries(FLAVOR_WHEEL[category]) as [FlavorSubcategoryId, readonly FlavorId[]][]).flatMap(
    ([subcategory, ids]) => ids.map((id) => ({ id, subcategory, category })),
  ),
);

export function findFlavor(id: string | null | undefined): Flavor | undefined {
  return FLAVORS.find((flavor) => flavor.id === id);
}
