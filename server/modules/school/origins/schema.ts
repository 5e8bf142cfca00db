import type { Locale } from "#server/domain/locales.ts";
import { builder } from "#server/graphql/builder.ts";
import { CoordinatesType, localeArgs, localeOf } from "#server/graphql/common.ts";
import { allOrigins, findOrigin, type Origin } from "./service.ts";

function proseOf(origin: Origin, args: { locale?: Locale | null }): Origin["prose"][Locale] {
  return origin.prose[localeOf(args)];
}

const AltitudeType = builder.objectRef<Origin["altitude"]>("Altitude").implement({
  description: "A range of heights above sea level.",
  fields: (t) => ({
    min: t.exposeInt("min", { description: "In meters." }),
    max: t.exposeInt("max", { description: "In meters." }),
  }),
});

const HarvestType = builder.objectRef<Origin["harvest"]>("Harvest").implement({
  description: "A season. It crosses the new year when `to` is before `from`.",
  fields: (t) => ({
    from: t.exposeInt("from", { description: "Its first month; January is 1." }),
    to: t.exposeInt("to", { description: "Its last month." }),
  }),
});

const CharacteristicsType = builder.objectRef<Origin>("OriginCharacteristics").implement({
  description: "How an origin's coffee typically tastes. The levels are editorial, not measured.",
  fields: (t) => ({
    acidity: t.string({
      description: "Its acidity, in words.",
      args: localeArgs,
      resolve: (origin, args) => proseOf(origin, args).acidity,
    }),
    body: t.string({
      description: "Its body, in words.",
      args: localeArgs,
      resolve: (origin, args) => proseOf(origin, args).body,
    }),
    flavors: t.stringList({
      description: "Its flavors, by name.",
      args: localeArgs,
      resolve: (origin, args) => proseOf(origin, args).flavors,
    }),
    flavorIds: t.exposeIDList("flavors", { description: "The same flavors, as the wheel's ids." }),
    acidityLevel: t.exposeInt("acidity", { description: "From 1 to 5." }),
    bodyLevel: t.exposeInt("body", { description: "From 1 to 5." }),
    sweetnessLevel: t.exposeInt("sweetness", { description: "From 1 to 5." }),
  }),
});

const TEXTS = {
  country: "The country's name.",
  region: "Its best-known growing regions.",
  description: "A summary in a few sentences.",
  brewTip: "Advice for its recommended method.",
  alt: "What its image shows.",
} as const;

const LISTS = {
  story: "Paragraphs on the land, the processing and the cup.",
  varieties: "The plant varieties that it is known for.",
  processing: "Its usual processing methods, the most characteristic first.",
} as const;

const OriginType = builder.objectRef<Origin>("Origin").implement({
  description: "A country that grows coffee.",
  fields(t) {
    const text = (name: keyof typeof TEXTS): ReturnType<typeof t.string> =>
      t.string({
        description: TEXTS[name],
        args: localeArgs,
        resolve: (origin, args) => proseOf(origin, args)[name],
      });
    const list = (name: keyof typeof LISTS): ReturnType<typeof t.stringList> =>
      t.stringList({
        description: LISTS[name],
        args: localeArgs,
        resolve: (origin, args) => proseOf(origin, args)[name],
      });

    return {
      id: t.exposeID("id", { description: "As in its page's address, such as `costa-rica`." }),
      country: text("country"),
      region: text("region"),
      description: text("description"),
      story: list("story"),
      varieties: list("varieties"),
      processing: list("processing"),
      brewTip: text("brewTip"),
      imageAlt: text("alt"),
      imageUrl: t.string({
        description: "The path of its illustration on this site.",
        resolve: (origin) => `/illustrations/origins/${origin.id}.svg`,
      }),
      flagCode: t.exposeString("flagCode", { description: "ISO 3166-1 alpha-2." }),
      coordinates: t.expose("coordinates", {
        type: CoordinatesType,
        description: "A point in its main growing region.",
      }),
      altitude: t.expose("altitude", {
        type: AltitudeType,
        description: "Where its coffee grows.",
      }),
      harvest: t.expose("harvest", { type: HarvestType, description: "Its main harvest." }),
      characteristics: t.field({
        type: CharacteristicsType,
        description: "How its coffee tastes.",
        resolve: (origin) => origin,
      }),
      processIds: t.exposeIDList("processes", { description: "`processing`, as ids." }),
      varietalIds: t.exposeIDList("varietals", {
        description: "Those of the guide's four varietals that grow here.",
      }),
      recommendedMethodId: t.exposeID("recommendedMethod", {
        description: "A brewing method that suits it, such as `pour-over`.",
      }),
    };
  },
});

builder.queryFields((t) => ({
  origins: t.field({ type: [OriginType], description: "Every origin.", resolve: () => allOrigins }),
  origin: t.field({
    type: OriginType,
    nullable: true,
    description: "One origin, or null if there is none with this id.",
    args: { id: t.arg.id({ required: true, description: "Such as `kenya`." }) },
    resolve: (_, { id }) => findOrigin(id),
  }),
}));
