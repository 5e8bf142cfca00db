import type { FlavorCategoryId } from "#server/domain/school/flavors.ts";

/** Each is dark enough to carry white text at a contrast of 4.5:1 or more. */
export const CATEGORY_COLORS = {
  fruity: "#a23b52",
  sweet: "#8f6414",
  floral: "#7a5890",
  spice: "#a84e28",
  nutty: "#6b4c3b",
  earthy: "#4d6a4c",
} as const satisfies Record<FlavorCategoryId, string>;
