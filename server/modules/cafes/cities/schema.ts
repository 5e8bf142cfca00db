import { CITIES, type City, findCity } from "#server/domain/cafes/cities.ts";
import { builder } from "#server/graphql/builder.ts";
import { CoordinatesType, localeArgs, localeOf } from "#server/graphql/common.ts";

export const CityType = builder.objectRef<City>("City").implement({
  description: "A city that has a café map.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "As in the map's address, such as `hong-kong`." }),
    name: t.string({
      description: "The city's name.",
      args: localeArgs,
      resolve: (city, args) => city.name[localeOf(args)],
    }),
    country: t.string({
      description: "The country or territory under which the site lists it.",
      args: localeArgs,
      resolve: (city, args) => city.country[localeOf(args)],
    }),
    coordinates: t.expose("coordinates", { type: CoordinatesType, description: "Its center." }),
    timezone: t.exposeString("timezone", { description: "Its IANA time zone." }),
  }),
});

builder.queryFields((t) => ({
  cities: t.field({
    type: [CityType],
    description: "Every city.",
    resolve: () => Object.values(CITIES),
  }),
  city: t.field({
    type: CityType,
    nullable: true,
    description: "One city, or null if there is none with this id.",
    args: { id: t.arg.id({ required: true, description: "Such as `tokyo`." }) },
    resolve: (_, { id }) => findCity(id),
  }),
}));
