import { CITY_NAME_MAX_LENGTH } from "#server/domain/cafes/cities/city-details.ts";
import { builder } from "#server/graphql/builder.ts";
import { DeletedType } from "#server/graphql/common.ts";
import { described } from "#server/graphql/enums.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { connectionOf, pageArgs } from "#server/graphql/paging.ts";
import { AdminType, ViewerType } from "#server/modules/access/schema.ts";
import { CityType } from "#server/modules/cafes/cities/schema.ts";
import type { ReviewStatus } from "#server/platform/database/generated/client/enums.ts";
import { MOST_WANTED, REQUEST_PAGE, type WantedCity } from "./service.ts";

const COUNTRY = { nullable: true, description: "ISO 3166-1 alpha-2, if it was given." } as const;

const StatusEnum = builder.enumType("CityRequestStatus", {
  description: "What became of a request for a city.",
  values: described<ReviewStatus>({
    PENDING: "The city is not there yet.",
    APPROVED: "The city has its map.",
    REJECTED: "It was turned down.",
  }),
});

const CityRequestType = builder.prismaObject("CityRequest", {
  description: "A member's wish for a city.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Opaque and permanent." }),
    name: t.exposeString("name", { description: "As the member wrote it." }),
    countryCode: t.exposeString("countryCode", COUNTRY),
    status: t.expose("status", { type: StatusEnum, description: "What became of it." }),
    city: t.field({
      type: CityType,
      nullable: true,
      description: "Null until the city is there.",
      resolve: ({ cityId }, _, { services }) => services.cities.find(cityId ?? ""),
    }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was made." }),
  }),
});

const CityRequestConnection = connectionOf(CityRequestType);

builder.prismaObjectField(ViewerType, "cityRequests", (t) =>
  t.field({
    type: CityRequestConnection,
    description: "The cities that the member has asked for, newest first.",
    args: pageArgs(REQUEST_PAGE),
    resolve: (member, page, { services }) => services.cityRequests.listOwn(member, page),
  }),
);

const WantedCityType = builder.objectRef<WantedCity>("WantedCity").implement({
  description: "The waiting requests that name one city alike.",
  fields: (t) => ({
    id: t.exposeID("id", {
      description: "That of one of the requests, which stands for them all.",
    }),
    name: t.exposeString("name", { description: "As one of the members wrote it." }),
    countryCode: t.exposeString("countryCode", COUNTRY),
    memberCount: t.exposeInt("memberCount", { description: "How many have asked." }),
    lastRequestedAt: t.expose("lastRequestedAt", {
      type: "DateTime",
      description: "When the latest asked.",
    }),
  }),
});

builder.objectField(AdminType, "wantedCities", (t) =>
  t.field({
    type: [WantedCityType],
    description: `The ${MOST_WANTED} cities that most members are waiting for.`,
    resolve: (_, __, { services, caller }) => services.cityRequests.wanted(caller),
  }),
);

const RequestCityInput = builder.inputType("RequestCityInput", {
  description: "A city that has no map yet.",
  fields: (t) => ({
    name: t.string({
      required: true,
      description: `In any language, of at most ${CITY_NAME_MAX_LENGTH} characters.`,
    }),
    countryCode: t.string({ description: "ISO 3166-1 alpha-2." }),
  }),
});

builder.mutationFields((t) => ({
  requestCity: t.field({
    type: CityRequestType,
    errors: orUserError,
    description:
      "Asks for a city. The member is notified when it arrives. Asking again makes no second request. Members only.",
    args: { input: t.arg({ type: RequestCityInput, required: true, description: "Which." }) },
    resolve: (_, { input }, { services, caller }) => services.cityRequests.request(caller, input),
  }),
  dismissWantedCity: t.field({
    type: DeletedType,
    errors: orUserError,
    description: "Turns down the requests for a city. Admins only.",
    args: { id: t.arg.id({ required: true, description: "A `WantedCity.id`." }) },
    resolve: (_, { id }, { services, caller }) => services.cityRequests.dismiss(caller, id),
  }),
}));
