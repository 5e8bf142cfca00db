import {
  findFlavor,
  FLAVOR_CATEGORY_IDS,
  type FlavorCategoryId,
  type FlavorId,
} from "#server/domain/school/flavors.ts";

export interface Selection {
  readonly category?: FlavorCategoryId;
  readonly flavor?: FlavorId;
}

/** The one search parameter that a control sets. A flavor implies its category. */
export interface Choice {
  readonly name: keyof Selection;
  readonly value: string;
}

export function readSelection(search: URLSearchParams): Selection {
  const flavor = findFlavor(search.get("flavor"));
  if (flavor) return { category: flavor.category, flavor: flavor.id };
  return { category: FLAVOR_CATEGORY_IDS.find((id) => id === search.get("category")) };
}

/** A new category clears the flavor. */
export function categoryChoice(current: Selection, category: FlavorCategoryId): Choice {
  return current.category === category && current.flavor
    ? { name: "flavor", value: current.flavor }
    : { name: "category", value: category };
}

/** Choosing the selected flavor again leaves only its category. */
export function flavorChoice(current: Selection, flavor: FlavorId): Choice {
  return current.flavor === flavor && current.category
    ? { name: "category", value: current.category }
    : { name: "flavor", value: flavor };
}
