import { type BrandId, isBrandId } from "#server/domain/cafes/brands.ts";
import { type ShopText, TEXT_LANGUAGES, type TextDraft } from "#server/domain/cafes/details.ts";
import {
  type KnownFeatures,
  type PriceRange,
  SHOP_FEATURES,
  type ShopState,
  type ShopType,
} from "#server/domain/cafes/shops.ts";
import type { ShopDetailsInput } from "#web/lib/api/schema.generated.ts";
import { coordinatesOf, type TypedPoint } from "#web/ui/map/typed-point.ts";
import type { OwnDetailsFragment, TextsFragment } from "./shop-form.generated.ts";

/** The form's fields, as typed. A text has a key for each language that has a box. */
export interface Draft extends TypedPoint, Readonly<Record<ShopText, TextDraft>> {
  readonly brandId: BrandId;
  readonly type: ShopType;
  readonly state: ShopState;
  readonly priceRange: PriceRange | "";
  readonly features: KnownFeatures;
  readonly openingHours: string;
  readonly website: string;
}

const NOWHERE = { longitude: 0, latitude: 0 };

export function draftOf(details: OwnDetailsFragment): Draft {
  return {
    name: textOf(details.name),
    address: textOf(details.address),
    district: textOf(details.district),
    description: textOf(details.description),
    latitude: String(details.coordinates.latitude),
    longitude: String(details.coordinates.longitude),
    brandId: isBrandId(details.brandId) ? details.brandId : "other-chain",
    type: details.type,
    state: details.state,
    priceRange: details.priceRange ?? "",
    features: Object.fromEntries([
      ...details.absentFeatures.map((feature) => [feature, false] as const),
      ...details.features.map((feature) => [feature, true] as const),
    ]),
    openingHours: details.openingHours ?? "",
    website: details.website ?? "",
  };
}

export function detailsOf(draft: Draft): ShopDetailsInput {
  const { latitude, longitude, features, priceRange, ...rest } = draft;
  return {
    ...rest,
    coordinates: coordinatesOf({ latitude, longitude }) ?? NOWHERE,
    priceRange: priceRange || null,
    features: SHOP_FEATURES.filter((id) => features[id] === true),
    absentFeatures: SHOP_FEATURES.filter((id) => features[id] === false),
  };
}

function textOf(texts: TextsFragment): TextDraft {
  const written = TEXT_LANGUAGES.filter((language) => texts[language] !== null);
  return Object.fromEntries(written.map((language) => [language, texts[language]]));
}
