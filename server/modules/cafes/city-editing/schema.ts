import { LARGEST_BOX_DEGREES } from "#server/domain/cafes/cities/city-details.ts";
import { toBox } from "#server/domain/cafes/geo.ts";
import { builder } from "#server/graphql/builder.ts";
import { CoordinatesInput, CoordinatesType } from "#server/graphql/common.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { EXPECTED_REVISION, REVISION } from "#server/graphql/writes.ts";
import { AdminType } from "#server/modules/access/schema.ts";
import { BoxInput, CityType } from "#server/modules/cafes/cities/schema.ts";
import { TextsInput, TextsType } from "#server/modules/cafes/editing/details-schema.ts";
import { holidayRegionsOf } from "#server/modules/cafes/hours/holidays.ts";
import type { Completeness } from "./completeness.ts";
import type { CityRecord } from "./service.ts";
import type { Town } from "./towns.ts";

const CITY_ID = { required: true, description: "The city's id." } as const;
const BOX_LIMIT = `Each side is at most ${LARGEST_BOX_DEGREES} degrees.`;

const CompletenessType = builder.objectRef<Completeness>("CityCompleteness").implement({
  description:
    "How many of a city's shops have each kind of data. A brand's typical values do not count.",
  fields: (t) => ({
    shops: t.exposeInt("shops", { description: "All that are on its map." }),
    verified: t.exposeInt("verified", { description: "Those that something has confirmed." }),
    withHours: t.exposeInt("withHours", { description: "Those with opening hours." }),
    withFeatures: t.exposeInt("withFeatures", {
      description: "Those known to have or to lack a feature.",
    }),
    rated: t.exposeInt("rated", { description: "Those that a member has rated." }),
  }),
});

const RegionType = builder.objectRef<[code: string, name: string]>("HolidayRegion").implement({
  description: "A part of a country that has public holidays of its own.",
  fields: (t) => ({
    code: t.string({ description: "Such as `VIC`.", resolve: ([code]) => code }),
    name: t.string({
      description: "In English, or in its own language.",
      resolve: ([, name]) => name,
    }),
  }),
});

const CityRecordType = builder.objectRef<CityRecord>("CityRecord").implement({
  description: "A city, as an admin edits it.",
  fields: (t) => ({
    city: t.expose("city", { type: CityType, description: "As everyone sees it." }),
    names: t.field({
      type: TextsType,
      description: "As they are stored.",
      resolve: ({ city }) => city.name,
    }),
    holidayRegion: t.string({
      nullable: true,
      description:
        "The code of the region whose holidays it keeps. Null for the national ones alone.",
      resolve: ({ city }) => city.holidayRegion,
    }),
    holidayRegions: t.field({
      type: [RegionType],
      description: "Those of its country.",
      resolve: ({ city }) => Object.entries(holidayRegionsOf(city.countryCode)),
    }),
    revision: t.exposeInt("revision", REVISION),
    syncedAt: t.expose("syncedAt", {
      type: "DateTime",
      nullable: true,
      description: "When its cafés were last fetched from OpenStreetMap.",
    }),
    completeness: t.expose("completeness", {
      type: CompletenessType,
      description: "How much is known of its shops.",
    }),
  }),
});

const TownType = builder.objectRef<Town>("Town").implement({
  description: "A place that could become a city of the site. From GeoNames (CC BY 4.0).",
  fields: (t) => ({
    placeId: t.exposeID("placeId", { description: "Its id in GeoNames." }),
    name: t.exposeString("fullName", { description: "In Latin letters." }),
    countryCode: t.exposeString("countryCode", { description: "ISO 3166-1 alpha-2." }),
    population: t.exposeInt("population", { description: "Some years old." }),
    coordinates: t.expose("coordinates", { type: CoordinatesType, description: "Its center." }),
  }),
});

builder.objectFields(AdminType, (t) => ({
  cityRecords: t.field({
    type: [CityRecordType],
    description: "Every city, hidden ones too, in the order in which they were added.",
    resolve: (_, __, { services, caller }) => services.cityEditing.records(caller),
  }),
  cityRecord: t.field({
    type: CityRecordType,
    nullable: true,
    description: "Null if there is no such city.",
    args: { id: t.arg.id(CITY_ID) },
    resolve: async (_, { id }, { services, caller }) =>
      (await services.cityEditing.records(caller, id))[0],
  }),
  towns: t.field({
    type: [TownType],
    description: "The most populous places of a name.",
    args: {
      name: t.arg.string({
        required: true,
        description: "In English. Well-known cities also go by their other names.",
      }),
      countryCode: t.arg.string({ description: "Any country when omitted." }),
    },
    resolve: (_, { name, countryCode }, { services, caller }) =>
      services.cityEditing.findTowns(caller, name, countryCode),
  }),
}));

const AddCityInput = builder.inputType("AddCityInput", {
  description: "A city's center, time zone, language and holidays follow from these.",
  fields: (t) => ({
    name: t.string({
      required: true,
      description: "As in `Admin.towns`. With a `box`, any name will do.",
    }),
    countryCode: t.string({ required: true, description: "ISO 3166-1 alpha-2." }),
    id: t.id({ description: "Permanent. The name in kebab case when omitted." }),
    placeId: t.id({
      description: "A `Town.placeId`. The most populous of that name when omitted.",
    }),
    box: t.field({
      type: BoxInput,
      description: `Estimated from its population when omitted. ${BOX_LIMIT}`,
    }),
    isHidden: t.boolean({ description: "True to prepare it before anyone sees it." }),
    requestId: t.id({
      description: "A `WantedCity.id` that means this city, however it is spelled.",
    }),
  }),
});

const EditCityInput = builder.inputType("EditCityInput", {
  description: "A city's new values. One that is omitted stays as it is.",
  fields: (t) => ({
    id: t.id(CITY_ID),
    name: t.field({
      type: TextsInput,
      description: "All its names, with the English one at least.",
    }),
    language: t.string({ description: "An ISO 639 code." }),
    timezone: t.string({ description: "An IANA time zone." }),
    holidayRegion: t.string({ description: "A `HolidayRegion.code`, or null for none." }),
    coordinates: t.field({ type: CoordinatesInput, description: "Its center, inside its box." }),
    box: t.field({
      type: BoxInput,
      description: `Shops outside it leave the map, and keep their pages. ${BOX_LIMIT}`,
    }),
    isHidden: t.boolean({ description: "As in `City.isHidden`." }),
    expectedRevision: t.int(EXPECTED_REVISION),
  }),
});

builder.mutationFields((t) => ({
  addCity: t.field({
    type: CityRecordType,
    errors: orUserError,
    description:
      "Adds a city, and tells the members who asked for it. An id that is taken is a `CONFLICT`. Admins only.",
    args: { input: t.arg({ type: AddCityInput, required: true, description: "Which." }) },
    resolve: (_, { input }, { services, caller }) =>
      services.cityEditing.add(caller, { ...input, box: input.box && toBox(input.box) }),
  }),
  editCity: t.field({
    type: CityRecordType,
    errors: orUserError,
    description: "Changes, hides or shows a city. Admins only.",
    args: { input: t.arg({ type: EditCityInput, required: true, description: "The edit." }) },
    resolve: (_, { input }, { services, caller }) =>
      services.cityEditing.edit(caller, { ...input, box: input.box && toBox(input.box) }),
  }),
}));
