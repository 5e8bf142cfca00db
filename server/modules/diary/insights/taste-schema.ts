import {
  type CategoryCount,
  type FlavorCount,
  type FlavorReason,
  LIKED_RATING,
  type Recommendation,
} from "#server/domain/diary/taste.ts";
import { builder } from "#server/graphql/builder.ts";
import type { Recommendations, TasteProfile } from "./service.ts";

export const AVERAGE_RATING = {
  nullable: true,
  description: "Of the entries that are rated. Null if none is.",
} as const;

const FLAVOR_ID = { description: "A `Flavor` id." };
const COUNT = { description: "The entries that name it." };
const LIKED_COUNT = { description: `Those of them that are rated ${LIKED_RATING} or more.` };

const FlavorCountType = builder.objectRef<FlavorCount>("FlavorCount").implement({
  description: "A flavor in a member's diary.",
  fields: (t) => ({
    flavorId: t.exposeID("flavorId", FLAVOR_ID),
    count: t.exposeInt("count", COUNT),
    likedCount: t.exposeInt("likedCount", LIKED_COUNT),
    averageRating: t.exposeFloat("averageRating", AVERAGE_RATING),
  }),
});

const CategoryCountType = builder.objectRef<CategoryCount>("FlavorCategoryCount").implement({
  description: "A family of flavors in a member's diary.",
  fields: (t) => ({
    categoryId: t.exposeID("categoryId", { description: "A `FlavorCategory` id." }),
    count: t.exposeInt("count", { description: "Mentions of its flavors." }),
    share: t.exposeFloat("share", { description: "Of all mentions, from 0 to 1." }),
    flavors: t.expose("flavors", {
      type: [FlavorCountType],
      description: "Those that were found, the commonest first.",
    }),
  }),
});

export const TasteProfileType = builder.objectRef<TasteProfile>("TasteProfile").implement({
  description: "The flavors in a member's diary, by the wheel's categories.",
  fields: (t) => ({
    entriesNeeded: t.exposeInt("entriesNeeded", {
      description: "How many more entries with a flavor would make it telling. 0 with enough.",
    }),
    categories: t.expose("categories", {
      type: [CategoryCountType],
      description: "All six, in the wheel's order.",
    }),
  }),
});

const ReasonType = builder.objectRef<FlavorReason>("FlavorReason").implement({
  description: "A flavor that the member likes, and that speaks for a recommendation.",
  fields: (t) => ({
    flavorId: t.exposeID("flavorId", FLAVOR_ID),
    count: t.exposeInt("count", COUNT),
    likedCount: t.exposeInt("likedCount", LIKED_COUNT),
    matchesFlavorId: t.exposeID("matchesFlavorId", {
      description: "The coffee's typical flavor: the same one, or another of its subcategory.",
    }),
  }),
});

const RecommendationType = builder
  .objectRef<Recommendation<string>>("CoffeeRecommendation")
  .implement({
    description: "A coffee to try, and why.",
    fields: (t) => ({
      coffeeId: t.exposeID("id", { description: "An `Origin` id, or a varietal's: `geisha`." }),
      tried: t.exposeBoolean("tried", {
        description: "Whether one of their bags names it, which means that nothing new matched.",
      }),
      reasons: t.expose("reasons", { type: [ReasonType], description: "The weightiest first." }),
    }),
  });

export const RecommendationsType = builder
  .objectRef<Recommendations>("CoffeeRecommendations")
  .implement({
    description: "The coffees whose typical flavors best match the cups that the member liked.",
    fields: (t) => ({
      entriesNeeded: t.exposeInt("entriesNeeded", {
        description: `How many more entries with a flavor, rated ${LIKED_RATING} or more, it takes.`,
      }),
      origin: t.expose("origin", {
        type: RecommendationType,
        nullable: true,
        description: "Null while entries are needed, or if none matches.",
      }),
      varietal: t.expose("varietal", {
        type: RecommendationType,
        nullable: true,
        description: "Null while entries are needed, or if none matches.",
      }),
    }),
  });
