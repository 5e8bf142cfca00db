import { builder } from "#server/graphql/builder.ts";
import { described } from "#server/graphql/enums.ts";
import { SHOP_SOURCES } from "./enums-schema.ts";
import { ShopObject } from "./schema.ts";
import { type SourcedValues, sourcesOf } from "./sources.ts";

const KindEnum = builder.enumType("ValueSourceKind", {
  description: "Where one of a shop's values comes from.",
  values: described<SourcedValues["source"]>({
    ...SHOP_SOURCES,
    ADMIN: "An admin's edit.",
    ANSWERS: "Members' answers.",
  }),
});

export const ValueSourceType = builder.objectRef<SourcedValues>("ValueSource").implement({
  description: "Those of a shop's values that have one source and one date.",
  fields: (t) => ({
    source: t.expose("source", { type: KindEnum, description: "Who last stated them." }),
    date: t.field({
      type: "Date",
      nullable: true,
      description: "When they were current. Null for an admin's edit whose day was not recorded.",
      resolve: ({ date }) => (date === null ? null : new Date(date)),
    }),
    paths: t.exposeStringList("paths", {
      description: "Such as `coordinates`, `openingHours`, `name.fr` and `features.WIFI`.",
    }),
  }),
});

builder.objectField(ShopObject, "sources", (t) =>
  t.field({
    type: [ValueSourceType],
    description:
      "Where its values come from, newest first. Unknown, assumed and typical ones are left out.",
    resolve: sourcesOf,
  }),
);
