import type { BrandId } from "#server/domain/cafes/brands/brands.ts";
import type { Objection } from "#server/modules/cafes/import/listing.ts";
import { quote } from "#server/platform/tables/quoting.ts";
import type { Dataset } from "./datasets/dataset.ts";
import { chainOf } from "./details/brand.ts";
import { isChieflyCoffee } from "./details/drink.ts";
import { roastsCoffee, sellsCapsules } from "./details/facts.ts";
import { isSome } from "./details/yes-or-no.ts";
import type { Kinds } from "./kinds.ts";
import type { Place } from "./places.ts";
import { firstTag, tagHolds, tagKey, type Tags } from "./tags.ts";

/** Brands of ours that OpenStreetMap counts as fast food. */
export const FAST_FOOD_BRANDS: readonly BrandId[] = ["pret-a-manger", "dunkin"];

/** Any of these shows that a roaster or a bean shop serves drinks. */
const SERVICE_TAGS = ["cafe", "drink_coffee", "drink_espresso", "drink_filter_coffee", "takeaway"];
const SEAT_TAGS = ["indoor_seating", "outdoor_seating", "seats", "capacity"];

/** Gives the test that tells why a place of this file is not a café, if it is not. */
export function cafeFilter(
  dataset: Dataset,
  { places, isOsm, kinds }: { places: readonly Place[]; isOsm: boolean; kinds: Kinds },
  notes: string[],
): (tags: Tags) => Objection | undefined {
  const hasAmenities = isOsm
    ? dataset.hasAllTags === true || dataset.headers.map(tagKey).includes("amenity")
    : places.some(({ tags }) => isCafe(tags));
  if (isOsm && !hasAmenities) {
    notes.push("The file has no amenity tag, so every place in it counts as a café.");
  }

  return (tags) => {
    if (isDisused(tags)) return { code: "DISUSED", reason: "It is disused." };
    if (hasAmenities) {
      const isWanted = isCafe(tags) || isFastCoffee(tags) || isRoasterWithBar(tags);
      return isWanted ? undefined : notACafe(firstTag(tags, "amenity", "shop", "craft"));
    }
    const isWanted = kinds.counts("category", tags) || isFastFoodBrand(tags);
    return isWanted ? undefined : notACafe(tags.get("category"));
  };
}

function isCafe(tags: Tags): boolean {
  return tagHolds(tags, "amenity", "cafe");
}

function isFastCoffee(tags: Tags): boolean {
  return tagHolds(tags, "amenity", "fast food") && (isChieflyCoffee(tags) || isFastFoodBrand(tags));
}

function isFastFoodBrand(tags: Tags): boolean {
  // Their names count in every country, so any will do.
  const brandId = chainOf(tags, "US")?.brandId;
  return brandId !== undefined && FAST_FOOD_BRANDS.includes(brandId);
}

function isRoasterWithBar(tags: Tags): boolean {
  const isCoffeeTrade = roastsCoffee(tags) || tagHolds(tags, "shop", "coffee");
  if (!isCoffeeTrade || tags.has("amenity") || sellsCapsules(tags)) return false;
  return (
    isChieflyCoffee(tags) ||
    tagHolds(tags, "takeaway", "only") ||
    [...SERVICE_TAGS, ...SEAT_TAGS].some((key) => isSome(tags.get(key)))
  );
}

function isDisused(tags: Tags): boolean {
  const wasAmenity = firstTag(tags, "disused_amenity", "abandoned_amenity", "was_amenity");
  return (
    tagHolds(tags, "disused", "yes") ||
    tagHolds(tags, "abandoned", "yes") ||
    (wasAmenity !== undefined && !tags.has("amenity"))
  );
}

function notACafe(kind: string | undefined): Objection {
  const reason = kind === undefined ? "It is not a café." : `It is not a café but ${quote(kind)}.`;
  return { code: "NOT_A_CAFE", reason };
}
