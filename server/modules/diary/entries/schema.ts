import { ENTRY_FIELDS, ratioOf } from "#server/domain/diary/entry.ts";
import { extractionOf } from "#server/domain/diary/extraction.ts";
import { builder } from "#server/graphql/builder.ts";
import { asksForCount, connectionOf, nodeQuery, pageArgs } from "#server/graphql/paging.ts";
import { REVISION } from "#server/graphql/writes.ts";
import { ViewerType } from "#server/modules/access/schema.ts";
import { PhotoType } from "#server/modules/photos/schema.ts";
import { ShopObject } from "#server/modules/cafes/shops/schema.ts";
import { BagType } from "#server/modules/diary/bags/schema.ts";
import { exposeFields } from "#server/modules/diary/fields/schema.ts";
import { GearType } from "#server/modules/diary/gear/schema.ts";
import { type ImportedRating, importedRatingOf } from "./rows.ts";
import { ENTRY_PAGE } from "./list.ts";

export const ENTRY_ID = { required: true, description: "The entry's id." } as const;

const AMOUNTS = { methodId: true, doseGrams: true, waterGrams: true, yieldGrams: true } as const;

function optional(description: string): { nullable: true; description: string } {
  return { nullable: true, description };
}

const ImportedRatingType = builder.objectRef<ImportedRating>("ImportedRating").implement({
  description: "A rating as it was in the app that it came from.",
  fields: (t) => ({
    value: t.exposeFloat("value", { description: "It can exceed `scale`." }),
    scale: t.exposeFloat("scale", { description: "The top of that app's scale." }),
  }),
});

export const EntryType = builder.prismaObject("DiaryEntry", {
  description: "One cup in a member's private diary.",
  select: { id: true, shopId: true },
  fields: (t) => ({
    id: t.exposeID("id", { description: "Opaque and permanent." }),
    ...exposeFields(t, ENTRY_FIELDS),
    importedRating: t.field({
      type: ImportedRatingType,
      ...optional("What `rating` was converted from, until the member changes it."),
      select: { importedRating: true, importedRatingScale: true },
      resolve: importedRatingOf,
    }),
    ratio: t.float({
      ...optional("Water, or else yield, for one gram of coffee. For espresso, yield comes first."),
      select: AMOUNTS,
      resolve: (entry) => ratioOf(entry),
    }),
    extractionPercent: t.float({
      ...optional(
        "The share of the dose that was dissolved, from `tdsPercent`. A drink with no `yieldGrams` is taken to weigh its water and ice, less 2 g for each gram of coffee.",
      ),
      select: { ...AMOUNTS, iceGrams: true, bypassGrams: true, tdsPercent: true },
      resolve: extractionOf,
    }),
    grinder: t.relation("grinder", { type: GearType, ...optional("What it was ground on.") }),
    brewer: t.relation("brewer", { type: GearType, ...optional("What it was made in.") }),
    bag: t.relation("bag", { type: BagType, ...optional("The beans.") }),
    shop: t.field({
      type: ShopObject,
      ...optional("The shop that was visited."),
      resolve: ({ shopId }, _, { services }) => (shopId ? services.shops.find(shopId) : null),
    }),
    photos: t.relation("photos", {
      type: PhotoType,
      description: "In the member's order.",
      query: { orderBy: { position: "asc" } },
    }),
    // Optional in a draft, but never null in an entry.
    brewedAt: t.expose("brewedAt", {
      type: "DateTime",
      description: ENTRY_FIELDS.brewedAt.description,
    }),
    revision: t.exposeInt("revision", REVISION),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was written." }),
    updatedAt: t.expose("updatedAt", {
      type: "DateTime",
      description: "Equal to `createdAt` until an update changes something.",
    }),
  }),
});

const EntryConnection = connectionOf(EntryType);

const EntryFilterInput = builder.inputType("DiaryEntryFilter", {
  description: "An entry must meet every condition.",
  fields: (t) => ({
    search: t.string({
      description:
        "Words in its texts, on its bag or gear, or in any language's name of its method, grind, tastes, flavors or shop.",
    }),
    methodId: t.id({ description: "Brewed by this method." }),
    bagId: t.id({ description: "Brewed from this bag." }),
    minRating: t.int({ description: "Rated this or higher." }),
    maxRating: t.int({ description: "Rated this or lower." }),
    from: t.field({ type: "Date", description: "On this day or later, in the member's zone." }),
    to: t.field({ type: "Date", description: "On this day or earlier, in the member's zone." }),
  }),
});

builder.prismaObjectFields(ViewerType, (t) => ({
  diaryEntry: t.prismaField({
    type: EntryType,
    ...optional("One of the member's entries, or null."),
    args: { id: t.arg.id(ENTRY_ID) },
    resolve: (query, member, { id }, { services }) => services.diary.find(member, id, query),
  }),
  diaryEntries: t.field({
    type: EntryConnection,
    description: "The member's entries, the latest brewed first.",
    args: {
      filter: t.arg({ type: EntryFilterInput, description: "All entries when omitted." }),
      ...pageArgs(ENTRY_PAGE),
    },
    resolve(member, args, context, info) {
      const request = { ...args, isCounted: asksForCount(info) };
      return context.services.diary.list(member, request, nodeQuery(context, info));
    },
  }),
}));
