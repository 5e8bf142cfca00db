import type {
  MainDrink,
  OpenStatus,
  PriceRange,
  ShopFact,
  ShopFeature,
  ShopSource,
  ShopState,
  ShopType,
} from "#server/domain/cafes/shops.ts";
import { builder } from "#server/graphql/builder.ts";
import { described } from "#server/graphql/enums.ts";

export const ShopTypeEnum = builder.enumType("ShopType", {
  description: "What kind of place a shop is.",
  values: described<ShopType>({
    SPECIALTY: "A shop devoted to specialty coffee.",
    CHAIN: "A branch of a chain.",
    ROASTERY: "A shop that roasts its own coffee.",
    CAFE: "Any other café.",
  }),
});

export const PriceRangeEnum = builder.enumType("PriceRange", {
  description: "How expensive a shop is for its city.",
  values: described<PriceRange>({
    BUDGET: "Shown as $.",
    MODERATE: "Shown as $$.",
    PREMIUM: "Shown as $$$.",
    LUXURY: "Shown as $$$$.",
  }),
});

export const FEATURE_DESCRIPTIONS: Record<ShopFeature, string> = {
  WIFI: "Wi-Fi for customers.",
  POWER_OUTLETS: "Outlets for customers.",
  PET_FRIENDLY: "Pets are welcome.",
  LATTE_ART: "Milk drinks come with latte art.",
  OUTDOOR_SEATING: "Seats outside.",
  WORK_SPACE: "Room to work: laptops are welcome.",
  QUIET: "It is usually quiet.",
  STEP_FREE: "There is a way in without steps.",
  FILTER_COFFEE: "It serves filter coffee.",
  BEANS_FOR_SALE: "It sells beans to take home.",
};

export const ShopFeatureEnum = builder.enumType("ShopFeature", {
  description: "Something that a shop offers.",
  values: described(FEATURE_DESCRIPTIONS),
});

export const MainDrinkEnum = builder.enumType("MainDrink", {
  description: "What a place is chiefly about.",
  values: described<MainDrink>({ COFFEE: "Coffee.", TEA: "Tea, or bubble tea." }),
});

export const OpenStatusEnum = builder.enumType("OpenStatus", {
  description: "Whether a shop is open at some instant.",
  values: described<OpenStatus>({
    OPEN: "Its hours say that it is open.",
    CLOSED: "Its hours say that it is closed, or it is not trading.",
    UNKNOWN: "It has no hours, or they do not tell.",
  }),
});

export const ShopStateEnum = builder.enumType("ShopState", {
  description: "Whether a shop trades at all, whatever the time of day.",
  values: described<ShopState>({
    OPERATING: "It trades as usual.",
    TEMPORARILY_CLOSED: "It is closed for now and expected to reopen.",
    RESTRICTED: "It serves only those who may enter, such as staff or ticket holders.",
    CLOSED: "It has closed for good. Lists leave it out; its id still finds it.",
  }),
});

export const ShopFactEnum = builder.enumType("ShopFact", {
  description: "A value for which a brand's typical one can stand in.",
  values: described<ShopFact>({
    RATING: "`Shop.rating`.",
    PRICE_RANGE: "`Shop.priceRange`.",
    FEATURES: "At least one of `Shop.features`.",
    OPENING_HOURS: "`Shop.openingHours`, and so its open status.",
  }),
});

export const SHOP_SOURCES: Record<ShopSource, string> = {
  STARTER: "The model-compiled catalogue that comes with the site.",
  OPENSTREETMAP: "OpenStreetMap. Credit “© OpenStreetMap contributors” (ODbL).",
  IMPORT: "A list that the site's operator imported.",
  MEMBER: "A member's approved suggestion.",
};

export const ShopSourceEnum = builder.enumType("ShopSource", {
  description: "Where a listing comes from.",
  values: described<ShopSource>(SHOP_SOURCES),
});
