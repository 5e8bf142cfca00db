/** The types that belong to no one module. */
import { GraphQLDate, GraphQLDateTime } from "graphql-scalars";
import type { Coordinates } from "#server/domain/cafes/geo.ts";
import { DEFAULT_LOCALE } from "#server/domain/locales.ts";
import { builder } from "./builder.ts";

builder.queryType({
  description: "Public data needs no account; private data hangs from `viewer`.",
});
builder.mutationType({ description: "Each mutation returns its result or a `UserError`." });
builder.subscriptionType({ description: "Live events, over server-sent events at /graphql." });

builder.addScalarType("DateTime", GraphQLDateTime, {
  description: "An instant in RFC 3339 form, with its offset: `2026-01-31T08:30:00Z`.",
});
builder.scalarType("Date", {
  description: "A calendar day: `2026-01-31`.",
  serialize: GraphQLDate.serialize,
  // A day stays text: as an instant it would be another day in some time zone.
  parseValue: (value) => GraphQLDate.serialize(GraphQLDate.parseValue(value)),
});

export const LocaleEnum = builder.enumType("Locale", {
  description: "A language of the site.",
  values: {
    EN: { value: "en", description: "English." },
    FR: { value: "fr", description: "French." },
    ZH: { value: "zh", description: "Traditional Chinese." },
    JA: { value: "ja", description: "Japanese." },
  } as const,
});

/** The arguments of every translated field. Read the value with `localeOf`. */
export const localeArgs = builder.args((t) => ({
  locale: t.field({
    type: LocaleEnum,
    description: "English when omitted. Falls back to English, then to the local text.",
  }),
}));

export function localeOf(args: {
  locale?: typeof LocaleEnum.$inferType | null;
}): typeof LocaleEnum.$inferType {
  return args.locale ?? DEFAULT_LOCALE;
}

export const CoordinatesType = builder.objectRef<Coordinates>("Coordinates").implement({
  description: "A point on the earth, in WGS 84.",
  fields: (t) => ({
    longitude: t.exposeFloat("longitude", { description: "Degrees east of Greenwich." }),
    latitude: t.exposeFloat("latitude", { description: "Degrees north of the equator." }),
  }),
});

export const CoordinatesInput = builder.inputType("CoordinatesInput", {
  description: "A point on the earth, in WGS 84.",
  fields: (t) => ({
    longitude: t.float({ required: true, description: "Degrees east of Greenwich." }),
    latitude: t.float({ required: true, description: "Degrees north of the equator." }),
  }),
});

export const DeletedType = builder.objectRef<{ id: string }>("Deleted").implement({
  description: "Something that no longer exists.",
  fields: (t) => ({ id: t.exposeID("id", { description: "The id that it had." }) }),
});
