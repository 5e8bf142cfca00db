import type { Objection } from "#server/modules/cafes/import/listing.ts";
import type { Dataset } from "./datasets/dataset.ts";
import type { Places } from "./places.ts";
import { firstTag, tagHolds, tagKey, type Tags } from "./tags.ts";
import { quote } from "./text.ts";

const CAFE_WORDS = /caf[eé]|coffee|espresso|roast|torr[ée]f|咖啡|カフェ|喫茶|珈琲|コーヒー/iu;
const OTHER_TRADES =
  /\b(?:bakery|bakeries|restaurants?|bars?|pubs?|takeaway|fast.food|hotels?|boulangerie|p[âa]tisserie)\b|麵包|餅店|酒吧|餐廳|パン屋|ベーカリー|居酒屋|レストラン/iu;

/** Gives the test that tells why a place of this file is not a café, if it is not. */
export function cafeFilter(
  dataset: Dataset,
  { places, isOsm }: Places,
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
    if (hasAmenities) return isCafe(tags) ? undefined : notACafe(firstTag(tags, "amenity", "shop"));
    const category = tags.get("category") ?? "";
    return OTHER_TRADES.test(category) && !CAFE_WORDS.test(category)
      ? notACafe(category)
      : undefined;
  };
}

function isCafe(tags: Tags): boolean {
  return tagHolds(tags, "amenity", "cafe");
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
