import { DIARY_METHODS, ratioOf, TASTES } from "#server/domain/diary/entry.ts";
import { GRINDS } from "#server/domain/school/recipes.ts";
import { builder } from "#server/graphql/builder.ts";
import { connectionOf, pageArgs } from "#server/graphql/paging.ts";
import { ViewerType } from "#server/modules/access/schema.ts";
import { PhotoType } from "#server/modules/photos/schema.ts";
import { ShopObject } from "#server/modules/cafes/shops/schema.ts";
import { BagType } from "#server/modules/diary/bags/schema.ts";
import type { Entry } from "./records.ts";
import { ENTRY_PAGE } from "./service.ts";

export const ENTRY_ID = { required: true, description: "The entry's id." } as const;

/** Ids, as a description lists them. */
export function listed(ids: readonly string[]): string {
  return ids.map((id) => `\`${id}\``).join(", ");
}

function optional(description: string): { nullable: true; description: string } {
  return { nullable: true, description };
}

const ImportedRatingType = builder
  .objectRef<{ value: number; scale: number }>("ImportedRating")
  .implement({
    description: "A rating as it was in the app that it came from.",
    fields: (t) => ({
      value: t.exposeFloat("value", { description: "It can exceed `scale`." }),
      scale: t.exposeFloat("scale", { description: "The top of that app's scale." }),
    }),
  });

export const EntryType = builder.objectRef<Entry>("DiaryEntry").implement({
  description: "One cup in a member's private diary.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Opaque and permanent." }),
    title: t.exposeString("title", { description: "Plain text, like all of an entry's texts." }),
    notes: t.exposeString("notes", optional("It may have several lines.")),
    rating: t.exposeInt("rating", optional("From 1 to 5.")),
    importedRating: t.field({
      type: ImportedRatingType,
      ...optional("What `rating` was converted from, until the member changes it."),
      resolve: ({ importedRating: value, importedRatingScale: scale }) =>
        value === null || scale === null ? null : { value, scale },
    }),
    coffeeType: t.exposeString("coffeeType", optional("In the member's own words.")),
    brewingMethod: t.exposeString("brewingMethod", optional("In the member's own words.")),
    location: t.exposeString("location", optional("In the member's own words.")),
    methodId: t.exposeID("methodId", optional(`One of ${listed(DIARY_METHODS)}.`)),
    doseGrams: t.exposeFloat("doseGrams", optional("The ground coffee.")),
    waterGrams: t.exposeFloat("waterGrams", optional("The water poured in.")),
    yieldGrams: t.exposeFloat("yieldGrams", optional("The drink that came out.")),
    ratio: t.float({
      ...optional("Water, or else yield, for one gram of coffee. For espresso, yield comes first."),
      resolve: (entry) => ratioOf(entry),
    }),
    grindId: t.exposeID("grindId", optional(`One of ${listed(GRINDS)}.`)),
    grinderSetting: t.exposeString("grinderSetting", optional("In the member's own words.")),
    celsius: t.exposeFloat("celsius", optional("The water's temperature.")),
    seconds: t.exposeFloat("seconds", optional("How long the brew took.")),
    flavorIds: t.exposeIDList("flavorIds", { description: "`Flavor` ids, in the wheel's order." }),
    tasteIds: t.exposeIDList("tasteIds", { description: `Any of ${listed(TASTES)}.` }),
    bag: t.field({ type: BagType, ...optional("The beans."), resolve: (entry) => entry.bag() }),
    shop: t.field({
      type: ShopObject,
      ...optional("The shop that was visited."),
      resolve: ({ shopId }, _, { services }) => (shopId ? services.shops.find(shopId) : null),
    }),
    photos: t.field({
      type: [PhotoType],
      description: "In the member's order.",
      resolve: (entry) => entry.photos(),
    }),
    brewedAt: t.expose("brewedAt", { type: "DateTime", description: "When the cup was made." }),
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
      description: "Words in its texts, on its bag or among its flavors' names, in any language.",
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
  diaryEntry: t.field({
    type: EntryType,
    ...optional("One of the member's entries, or null."),
    args: { id: t.arg.id(ENTRY_ID) },
    resolve: (member, { id }, { services }) => services.diary.find(member, id),
  }),
  diaryEntries: t.field({
    type: EntryConnection,
    description: "The member's entries, the latest brewed first.",
    args: {
      filter: t.arg({ type: EntryFilterInput, description: "All entries when omitted." }),
      ...pageArgs(ENTRY_PAGE),
    },
    resolve: (member, args, { services }) => services.diary.list(member, args),
  }),
}));
