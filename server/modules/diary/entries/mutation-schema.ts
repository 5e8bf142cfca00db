import type { InputFieldBuilder, InputFieldsFromShape } from "@pothos/core";
import {
  DIARY_METHODS,
  ENTRY_MAX_LENGTHS,
  ENTRY_RANGES,
  type EntryDraft,
  TASTES,
} from "#server/domain/diary/entry.ts";
import { MAX_PHOTOS_PER_ENTRY } from "#server/domain/photos/photo.ts";
import { GRINDS } from "#server/domain/school/recipes.ts";
import { builder } from "#server/graphql/builder.ts";
import { DeletedType } from "#server/graphql/common.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { ENTRY_ID, EntryType, listed } from "./schema.ts";

type Types = typeof builder.$inferSchemaTypes;
type Details = Required<Omit<EntryDraft, "title">>;

function text(field: keyof typeof ENTRY_MAX_LENGTHS): { description: string } {
  return { description: `At most ${ENTRY_MAX_LENGTHS[field]} characters.` };
}

function range(field: keyof typeof ENTRY_RANGES): { description: string } {
  return { description: `From ${ENTRY_RANGES[field].join(" to ")}.` };
}

function details(
  t: InputFieldBuilder<Types, "InputObject">,
): InputFieldsFromShape<
  Types,
  { [Field in keyof Details]: Details[Field] | undefined },
  "InputObject"
> {
  return {
    notes: t.string(text("notes")),
    rating: t.int(range("rating")),
    coffeeType: t.string(text("coffeeType")),
    brewingMethod: t.string(text("brewingMethod")),
    location: t.string(text("location")),
    methodId: t.id({ description: `One of ${listed(DIARY_METHODS)}.` }),
    doseGrams: t.float(range("doseGrams")),
    waterGrams: t.float(range("waterGrams")),
    yieldGrams: t.float(range("yieldGrams")),
    grindId: t.id({ description: `One of ${listed(GRINDS)}.` }),
    grinderSetting: t.string(text("grinderSetting")),
    celsius: t.float(range("celsius")),
    seconds: t.float(range("seconds")),
    flavorIds: t.idList({ description: "From `flavorWheel`." }),
    tasteIds: t.idList({ description: `Any of ${listed(TASTES)}.` }),
    bagId: t.id({ description: "One of the member's bags." }),
    shopId: t.id({ description: "The shop that was visited." }),
    photoIds: t.idList({
      description: `Up to ${MAX_PHOTOS_PER_ENTRY} of the member's uploads, in order, that are in no other entry. A photo that leaves the list is deleted.`,
    }),
    brewedAt: t.field({ type: "DateTime", description: "Without one, when it was written." }),
  };
}

const CreateEntryInput = builder.inputType("CreateDiaryEntryInput", {
  description: "A new entry. A title is enough; an empty text is stored as null.",
  fields: (t) => ({
    title: t.string({ ...text("title"), required: true }),
    ...details(t),
    idempotencyKey: t.string({
      description:
        "Any text that is unique to this entry, such as a UUID. Sending it again makes no second entry: the first is returned, with whatever the new input changes.",
    }),
  }),
});

const UpdateEntryInput = builder.inputType("UpdateDiaryEntryInput", {
  description: "Omitted keeps, and null clears. The title cannot be cleared.",
  fields: (t) => ({ title: t.string(text("title")), ...details(t) }),
});

builder.mutationFields((t) => ({
  createDiaryEntry: t.field({
    type: EntryType,
    errors: orUserError,
    description: "Adds an entry to the member's diary.",
    args: { input: t.arg({ type: CreateEntryInput, required: true, description: "The entry." }) },
    resolve: (_, { input }, { services, caller }) => services.diary.create(caller, input),
  }),
  updateDiaryEntry: t.field({
    type: EntryType,
    errors: orUserError,
    description: "Changes one of the member's entries.",
    args: {
      id: t.arg.id(ENTRY_ID),
      input: t.arg({ type: UpdateEntryInput, required: true, description: "The changes." }),
    },
    resolve: (_, { id, input }, { services, caller }) => services.diary.update(caller, id, input),
  }),
  deleteDiaryEntry: t.field({
    type: DeletedType,
    errors: orUserError,
    description: "Deletes one of the member's entries, with its photos.",
    args: { id: t.arg.id(ENTRY_ID) },
    resolve: (_, { id }, { services, caller }) => services.diary.remove(caller, id),
  }),
}));
