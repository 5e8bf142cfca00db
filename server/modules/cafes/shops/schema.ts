import { type Brand, BRANDS } from "#server/domain/cafes/brands/brands.ts";
import { localText } from "#server/domain/cafes/cities/cities.ts";
import { PLAIN_FIELDS, SHOP_FIELDS } from "#server/domain/cafes/fields.ts";
import { SHOP_FEATURES } from "#server/domain/cafes/shops.ts";
import { recordOf } from "#server/domain/field-table.ts";
import { pickText } from "#server/domain/locales.ts";
import { builder } from "#server/graphql/builder.ts";
import { CoordinatesInput, CoordinatesType, localeArgs, localeOf } from "#server/graphql/common.ts";
import { connectionOf } from "#server/graphql/paging.ts";
import { CityType } from "#server/modules/cafes/cities/schema.ts";
import {
  PriceRangeEnum,
  ShopFactEnum,
  ShopFeatureEnum,
  ShopSourceEnum,
  ShopStateEnum,
  ShopTypeEnum,
} from "./enums-schema.ts";
import { distanceTo } from "./service.ts";
import type { Shop } from "./shop.ts";

const BrandType = builder.objectRef<Brand>("Brand").implement({
  description: "A chain, or `independent` for the shops that belong to none.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Such as `independent`, `starbucks`, `pacific-coffee`." }),
    name: t.string({
      description: "The brand's name.",
      args: localeArgs,
      resolve: (brand, args) => brand.name[localeOf(args)] ?? brand.name.en,
    }),
  }),
});

builder.objectField(CityType, "brands", (t) =>
  t.field({
    type: [BrandType],
    description: "The brands that have shops here.",
    resolve: (city, _, { services }) => services.shops.brandsOf(city),
  }),
);

export const ShopObject = builder.objectRef<Shop>("Shop").implement({
  description: "A café. What is unknown is null.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Opaque and permanent. Its page is /shop/{id}." }),
    name: t.string({
      description: "The shop's name.",
      args: localeArgs,
      resolve: (shop, args) => pickText(shop.name, localeOf(args)) ?? "",
    }),
    localName: t.string({
      description: "Its name in the language of its city, where we have that.",
      resolve: ({ name, city }) => localText(name, city) ?? "",
    }),
    address: t.string({
      nullable: true,
      description: "Its street address.",
      args: localeArgs,
      resolve: (shop, args) => pickText(shop.address, localeOf(args)),
    }),
    district: t.string({
      nullable: true,
      description: "Its district or neighborhood.",
      args: localeArgs,
      resolve: (shop, args) => pickText(shop.district, localeOf(args)),
    }),
    description: t.string({
      nullable: true,
      description: "A few words about it.",
      args: localeArgs,
      resolve: (shop, args) => pickText(shop.description, localeOf(args)),
    }),
    searchText: t.exposeString("searchText", {
      description: "The folded words that `ShopFilter.search` looks in. Not for display.",
    }),
    city: t.expose("city", { type: CityType, description: "The city whose map shows it." }),
    brand: t.field({
      type: BrandType,
      description: "The chain that it belongs to.",
      resolve: (shop) => BRANDS[shop.brandId],
    }),
    type: t.expose("type", { type: ShopTypeEnum, description: "What kind of place it is." }),
    state: t.expose("state", { type: ShopStateEnum, description: "Whether it trades at all." }),
    coordinates: t.expose("coordinates", { type: CoordinatesType, description: "Where it is." }),
    distanceMeters: t.float({
      description: "How far it is from a point, as the crow flies.",
      args: {
        from: t.arg({
          type: CoordinatesInput,
          required: true,
          description: "The point to measure from.",
        }),
      },
      resolve: (shop, { from }) => distanceTo(shop, from),
    }),
    rating: t.exposeFloat("rating", {
      nullable: true,
      description: "From 1 to 5: the members' average, else its brand's typical rating.",
    }),
    ratingCount: t.exposeInt("ratingCount", { description: "How many members have rated it." }),
    score: t.exposeFloat("score", {
      description:
        "What the recommended order goes by: members' ratings, weighed by their number, and specialty votes. Compare it, but do not show it.",
    }),
    servesCoffee: t.exposeBoolean("servesCoffee", {
      description:
        "False for a place that is known to be about something else, such as bubble tea.",
    }),
    priceRange: t.expose("priceRange", {
      type: PriceRangeEnum,
      nullable: true,
      description: "How expensive it is.",
    }),
    features: t.expose("features", {
      type: [ShopFeatureEnum],
      description: "Those it is known to have; one that is not listed may be unknown.",
    }),
    absentFeatures: t.field({
      type: [ShopFeatureEnum],
      description: "Those it is known to lack.",
      resolve: ({ own }) => SHOP_FEATURES.filter((id) => own.features[id] === false),
    }),
    ...recordOf(PLAIN_FIELDS, (name) =>
      t.string({
        nullable: true,
        description: SHOP_FIELDS[name].description,
        resolve: (shop) => shop.own[name],
      }),
    ),
    typical: t.expose("typical", {
      type: [ShopFactEnum],
      description: "Which of this shop's values are its brand's typical ones, not its own.",
    }),
    source: t.expose("source", {
      type: ShopSourceEnum,
      description: "Where it comes from. `sources` says so of each value.",
    }),
    sourceDate: t.expose("sourceDate", {
      type: "Date",
      description: "The date of the source's data, or of the import if the source gives none.",
    }),
    verified: t.exposeBoolean("verified", {
      description: "False for a starter listing that nothing has confirmed yet.",
    }),
  }),
});

export const ShopConnection = connectionOf(ShopObject);
