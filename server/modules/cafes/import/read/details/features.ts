import { type KnownFeatures, SHOP_FEATURES, type ShopFeature } from "#server/domain/cafes/shops.ts";
import { firstTag, tagHolds, type Tags } from "#server/modules/cafes/import/read/tags.ts";
import { sellsCapsules } from "./facts.ts";
import { isSome, yesOrNo } from "./yes-or-no.ts";

const FEATURE_TAGS: Readonly<Record<ShopFeature, readonly string[]>> = {
  WIFI: ["internet_access", "wifi"],
  POWER_OUTLETS: ["power_supply", "socket", "sockets", "service_electricity"],
  PET_FRIENDLY: ["dog", "dogs", "pets"],
  LATTE_ART: ["latte_art"],
  OUTDOOR_SEATING: ["outdoor_seating"],
  WORK_SPACE: ["laptop", "coworking"],
  QUIET: ["quiet"],
  STEP_FREE: ["wheelchair"],
  FILTER_COFFEE: [
    "drink_filter_coffee",
    "drink_coffee_filter",
    "drink_drip_coffee",
    "drink_pour_over",
    "filter_coffee",
  ],
  BEANS_FOR_SALE: ["beans_for_sale", "coffee_beans"],
};

/** Other signs of a feature, whose absence does not show that it is lacking. */
const IMPLIED: Readonly<Partial<Record<ShopFeature, (tags: Tags) => boolean>>> = {
  POWER_OUTLETS: (tags) => [...tags].some(([key, value]) => isWallSocket(key) && isSome(value)),
  BEANS_FOR_SALE: (tags) => tagHolds(tags, "shop", "coffee") && !sellsCapsules(tags),
};

/** A charger for vehicles, or a socket's rating rather than their number. */
const NO_WALL_SOCKET = /^socket_(?:type\d|chademo|tesla|nacs|gb_)|_(?:output|voltage|current)$/u;

export function featuresOf(
  tags: Tags,
  warn: (warning: string, value: string) => void,
): KnownFeatures | undefined {
  const known = SHOP_FEATURES.flatMap((feature) => {
    const written = firstTag(tags, ...FEATURE_TAGS[feature]);
    const stated = yesOrNo(written);
    if (written && stated === undefined)
      warn(`${feature} is neither yes nor no, so it stays unknown`, written);
    if (stated !== undefined) return [[feature, stated] as const];
    return IMPLIED[feature]?.(tags) ? [[feature, true] as const] : [];
  });
  return known.length > 0 ? Object.fromEntries(known) : undefined;
}

function isWallSocket(key: string): boolean {
  return key.startsWith("socket_") && !NO_WALL_SOCKET.test(key);
}
