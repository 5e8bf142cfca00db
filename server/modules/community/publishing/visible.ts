/** What everyone may see. Every public read takes its condition from here. */
import { Prisma } from "#server/platform/database/generated/client/client.ts";

export { VISIBLE as VISIBLE_PHOTO } from "#server/modules/cafes/photos/service.ts";

/** All that is a member's goes the moment they delete the account, though its rows take longer. */
const STAYING = { leaving: false } as const;

export const VISIBLE_PROFILE = {
  ...STAYING,
  isPublic: true,
  profileHiddenAt: null,
} as const satisfies Prisma.UserWhereInput;

export const VISIBLE_RECIPE = {
  isWithdrawn: false,
  hiddenAt: null,
  user: STAYING,
} as const satisfies Prisma.SharedRecipeWhereInput;

/** The same, for a statement that reads `shared_recipes` in SQL. */
export const SQL_VISIBLE_RECIPE = Prisma.sql`(NOT is_withdrawn AND hidden_at IS NULL
  AND NOT (SELECT leaving FROM users WHERE users.id = shared_recipes.user_id))`;

export const VISIBLE_COMMENT = {
  hiddenAt: null,
  author: STAYING,
  OR: [{ recipeId: null }, { recipe: VISIBLE_RECIPE }],
} satisfies Prisma.CommentWhereInput;

/** To whoever has its link. */
export const VISIBLE_LIST = {
  visibility: { not: "PRIVATE" },
  hiddenAt: null,
  user: STAYING,
} as const satisfies Prisma.ShopListWhereInput;

/** Those that profiles, the community page and the sitemap may name. */
export const PUBLIC_LIST = {
  ...VISIBLE_LIST,
  visibility: "PUBLIC",
} as const satisfies Prisma.ShopListWhereInput;
