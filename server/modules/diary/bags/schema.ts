import type { InputObjectRef } from "@pothos/core";
import { BAG_GRAMS, BAG_MAX_LENGTHS, type BagDraft } from "#server/domain/diary/bags.ts";
import { originsIn, processesIn, soleOf, varietalsIn } from "#server/domain/diary/labels.ts";
import { builder } from "#server/graphql/builder.ts";
import { DeletedType } from "#server/graphql/common.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { connectionOf, pageArgs } from "#server/graphql/paging.ts";
import { ViewerType } from "#server/modules/access/schema.ts";
import { BAG_PAGE } from "./service.ts";
import type { Bag } from "#server/modules/diary/entries/records.ts";

const BAG_ID = { required: true, description: "The bag's id." } as const;
const AS_WRITTEN = { nullable: true, description: "In the member's own words." } as const;

export const BagType = builder.objectRef<Bag>("Bag").implement({
  description: "A bag of beans in a member's diary.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Opaque and permanent." }),
    name: t.exposeString("name", { description: "The coffee's name." }),
    roaster: t.exposeString("roaster", AS_WRITTEN),
    origin: t.exposeString("origin", AS_WRITTEN),
    originId: t.id({
      nullable: true,
      description: "The `Origin` that `origin` names, in any language. Null for none or several.",
      resolve: ({ origin }) => soleOf(originsIn(origin)),
    }),
    varietal: t.exposeString("varietal", AS_WRITTEN),
    varietalId: t.id({
      nullable: true,
      description: "Like `originId`, for `varietal`: such as `geisha`.",
      resolve: ({ varietal }) => soleOf(varietalsIn(varietal)),
    }),
    process: t.exposeString("process", AS_WRITTEN),
    processId: t.id({
      nullable: true,
      description: "Like `originId`, for `process`: such as `washed`.",
      resolve: (bag) => soleOf(processesIn(bag.process)),
    }),
    roastDate: t.expose("roastDate", {
      type: "Date",
      nullable: true,
      description: "The same in every time zone.",
    }),
    daysSinceRoast: t.int({
      nullable: true,
      description: "By the calendar in the member's time zone. Negative before the roast date.",
      resolve: (bag, _, { now }) => bag.daysSinceRoast(now()),
    }),
    gramsBought: t.exposeFloat("gramsBought", { nullable: true, description: "When it was full." }),
    gramsLeft: t.float({
      nullable: true,
      description: "`gramsBought` less its entries' doses, and never below 0.",
      resolve: async (bag) => (await bag.usage()).gramsLeft,
    }),
    entryCount: t.int({
      description: "How many entries were brewed from it.",
      resolve: async (bag) => (await bag.usage()).entryCount,
    }),
    notes: t.exposeString("notes", AS_WRITTEN),
    finished: t.exposeBoolean("finished", { description: "Whether the member has put it away." }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was added." }),
  }),
});

const BagConnection = connectionOf(BagType);

builder.prismaObjectFields(ViewerType, (t) => ({
  bag: t.field({
    type: BagType,
    nullable: true,
    description: "One of the member's bags, or null.",
    args: { id: t.arg.id(BAG_ID) },
    resolve: (member, { id }, { services }) => services.bags.find(member, id),
  }),
  bags: t.field({
    type: BagConnection,
    description: "The member's bags, the latest added first.",
    args: {
      finished: t.arg.boolean({ description: "Only finished bags, or only the others." }),
      ...pageArgs(BAG_PAGE),
    },
    resolve: (member, args, { services }) => services.bags.list(member, args),
  }),
}));

function text(field: keyof typeof BAG_MAX_LENGTHS): { description: string } {
  return { description: `At most ${BAG_MAX_LENGTHS[field]} characters.` };
}

function bagInput(
  name: string,
  description: string,
  isNew: boolean,
): InputObjectRef<typeof builder.$inferSchemaTypes, BagDraft> {
  return builder.inputRef<BagDraft>(name).implement({
    description,
    fields: (t) => ({
      name: t.string({ ...text("name"), required: isNew }),
      roaster: t.string(text("roaster")),
      origin: t.string(text("origin")),
      varietal: t.string(text("varietal")),
      process: t.string(text("process")),
      roastDate: t.field({ type: "Date", description: "As printed on the bag." }),
      gramsBought: t.float({ description: `From ${BAG_GRAMS.join(" to ")}.` }),
      notes: t.string(text("notes")),
      finished: t.boolean({ description: "Null is false." }),
    }),
  });
}

const CreateBagInput = bagInput("CreateBagInput", "A new bag. A name is enough.", true);
const UpdateBagInput = bagInput("UpdateBagInput", "Omitted keeps, and null clears.", false);

builder.mutationFields((t) => ({
  createBag: t.field({
    type: BagType,
    errors: orUserError,
    description: "Adds a bag of beans to the member's diary.",
    args: { input: t.arg({ type: CreateBagInput, required: true, description: "The bag." }) },
    resolve: (_, { input }, { services, caller }) => services.bags.create(caller, input),
  }),
  updateBag: t.field({
    type: BagType,
    errors: orUserError,
    description: "Changes one of the member's bags.",
    args: {
      id: t.arg.id(BAG_ID),
      input: t.arg({ type: UpdateBagInput, required: true, description: "The changes." }),
    },
    resolve: (_, { id, input }, { services, caller }) => services.bags.update(caller, id, input),
  }),
  deleteBag: t.field({
    type: DeletedType,
    errors: orUserError,
    description: "Deletes one of the member's bags. Its entries stay, without a bag.",
    args: { id: t.arg.id(BAG_ID) },
    resolve: (_, { id }, { services, caller }) => services.bags.remove(caller, id),
  }),
}));
