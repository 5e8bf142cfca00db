import { type City, localText } from "#server/domain/cafes/cities/cities.ts";
import { countryName } from "#server/domain/cafes/cities/countries.ts";
import { type Edges, toEdges } from "#server/domain/cafes/geo.ts";
import { cityNear, NEAR_CITY_METERS } from "#server/domain/cafes/cities/nearby-city.ts";
import { builder } from "#server/graphql/builder.ts";
import { CoordinatesInput, CoordinatesType, localeArgs, localeOf } from "#server/graphql/common.ts";
import { refuseIfOffEarth } from "./points.ts";

const BOX = "An area between two meridians and two parallels.";

const BoxType = builder.objectRef<Edges>("Box").implement({
  description: BOX,
  fields: (t) => ({
    west: t.exposeFloat("west", { description: "The smallest longitude." }),
    south: t.exposeFloat("south", { description: "The smallest latitude." }),
    east: t.exposeFloat("east", { description: "The largest longitude." }),
    north: t.exposeFloat("north", { description: "The largest latitude." }),
  }),
});

export const BoxInput = builder.inputType("BoxInput", {
  description: BOX,
  fields: (t) => ({
    west: t.float({ required: true, description: "The smallest longitude." }),
    south: t.float({ required: true, description: "The smallest latitude." }),
    east: t.float({ required: true, description: "The largest longitude." }),
    north: t.float({ required: true, description: "The largest latitude." }),
  }),
});

export const CityType = builder.objectRef<City>("City").implement({
  description: "A city that has a café map.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "As in the map's address, such as `hong-kong`." }),
    name: t.string({
      description: "The city's name.",
      args: localeArgs,
      resolve: (city, args) => city.name[localeOf(args)] ?? city.name.en,
    }),
    localName: t.string({
      description: "Its name in its own language, where we have that.",
      resolve: (city) => localText(city.name, city) ?? city.name.en,
    }),
    country: t.string({
      description: "The country or territory under which the site lists it.",
      args: localeArgs,
      resolve: (city, args) => countryName(city.countryCode, localeOf(args)),
    }),
    countryCode: t.exposeString("countryCode", {
      description: "ISO 3166-1 alpha-2, such as `HK`.",
    }),
    language: t.exposeString("language", {
      description: "The ISO 639 code of the language of its street signs.",
    }),
    box: t.field({
      type: BoxType,
      description: "Its shops lie in this area, and in its country.",
      resolve: (city) => toEdges(city.box),
    }),
    isHidden: t.exposeBoolean("isHidden", {
      description: "A hidden city has no map and is in no list. Its shops keep their pages.",
    }),
    coordinates: t.expose("coordinates", { type: CoordinatesType, description: "Its center." }),
    timezone: t.exposeString("timezone", { description: "Its IANA time zone." }),
  }),
});

builder.queryFields((t) => ({
  cities: t.field({
    type: [CityType],
    description: "Every city that is not hidden, in the order in which they were added.",
    resolve: (_, __, { services }) => services.cities.listed(),
  }),
  city: t.field({
    type: CityType,
    nullable: true,
    description: "One city, or null if there is none with this id.",
    args: { id: t.arg.id({ required: true, description: "Such as `tokyo`." }) },
    resolve: (_, { id }, { services }) => services.cities.find(id),
  }),
  nearbyCity: t.field({
    type: CityType,
    nullable: true,
    description: `The city that a point is in, or else the nearest within ${NEAR_CITY_METERS / 1000} km.`,
    args: { near: t.arg({ type: CoordinatesInput, required: true, description: "The point." }) },
    async resolve(_, { near }, { services }) {
      refuseIfOffEarth("near", near);
      return cityNear(await services.cities.listed(), near);
    },
  }),
}));
