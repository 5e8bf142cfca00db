import { dayIn, daysBetween, utcDay } from "#server/domain/days.ts";
import { BAG_FIELDS, gramsLeft } from "#server/domain/diary/bags.ts";
import { originsIn, processesIn, soleOf, varietalsIn } from "#server/domain/diary/labels.ts";
import { builder } from "#server/graphql/builder.ts";
import { DeletedType } from "#server/graphql/common.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { connectionOf, nodeQuery, pageArgs } from "#server/graphql/paging.ts";
import { REVISION } from "#server/graphql/writes.ts";
import { ViewerType } from "#server/modules/access/schema.ts";
import { draftInput, exposeFields } from "#server/modules/diary/fields/schema.ts";
import { BAG_PAGE } from "./service.ts";

const BAG_ID = { required: true, description: "The bag's id." } as const;

export const BagType = builder.prismaObject("Bag", {
  description: "A bag of beans in a member's diary.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Opaque and permanent." }),
    ...exposeFields(t, BAG_FIELDS),
    originId: t.id({
      nullable: true,
      description: "The `Origin` that `origin` names, in any language. Null for none or several.",
      resolve: ({ origin }) => soleOf(originsIn(origin)),
    }),
    varietalId: t.id({
      nullable: true,
      description: "Like `originId`, for `varietal`: such as `geisha`.",
      resolve: ({ varietal }) => soleOf(varietalsIn(varietal)),
    }),
    processId: t.id({
      nullable: true,
      description: "Like `originId`, for `process`: such as `washed`.",
      resolve: (bag) => soleOf(processesIn(bag.process)),
    }),
    daysSinceRoast: t.int({
      nullable: true,
      description: "By the calendar in the member's time zone. Negative before the roast date.",
      select: { user: { select: { timezone: true } } },
      resolve: ({ roastDate, user }, _, { now }) =>
        roastDate && daysBetween(utcDay(roastDate), dayIn(user.timezone, now())),
    }),
    gramsLeft: t.float({
      nullable: true,
      description: "`gramsBought` less its entries' doses, and never below 0.",
      resolve: async (bag, _, { services }) =>
        gramsLeft(bag.gramsBought, (await services.bags.usage(bag)).gramsUsed),
    }),
    entryCount: t.int({
      description: "How many entries were brewed from it.",
      resolve: async (bag, _, { services }) => (await services.bags.usage(bag)).entryCount,
    }),
    revision: t.exposeInt("revision", REVISION),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was added." }),
  }),
});

const BagConnection = connectionOf(BagType);

builder.prismaObjectFields(ViewerType, (t) => ({
  bag: t.prismaField({
    type: BagType,
    nullable: true,
    description: "One of the member's bags, or null.",
    args: { id: t.arg.id(BAG_ID) },
    resolve: (query, member, { id }, { services }) => services.bags.find(member, id, query),
  }),
  bags: t.field({
    type: BagConnection,
    description: "The member's bags, the latest added first.",
    args: {
      finished: t.arg.boolean({ description: "Only finished bags, or only the others." }),
      ...pageArgs(BAG_PAGE),
    },
    resolve: (member, args, context, info) =>
      context.services.bags.list(member, args, nodeQuery(context, info)),
  }),
}));

const CreateBagInput = draftInput("CreateBagInput", {
  table: BAG_FIELDS,
  description: "A new bag. A name is enough.",
  isNew: true,
});

const UpdateBagInput = draftInput("UpdateBagInput", {
  table: BAG_FIELDS,
  description: "Omitted keeps, and null clears.",
  isNew: false,
});

builder.mutationFields((t) => ({
  createBag: t.prismaField({
    type: BagType,
    errors: orUserError,
    description: "Adds a bag of beans to the member's diary.",
    args: { input: t.arg({ type: CreateBagInput, required: true, description: "The bag." }) },
    resolve: (query, _, { input }, { services, caller }) =>
      services.bags.create(caller, input, query),
  }),
  updateBag: t.prismaField({
    type: BagType,
    errors: orUserError,
    description: "Changes one of the member's bags.",
    args: {
      id: t.arg.id(BAG_ID),
      input: t.arg({ type: UpdateBagInput, required: true, description: "The changes." }),
    },
    resolve: (query, _, { id, input }, { services, caller }) =>
      services.bags.update(caller, id, input, query),
  }),
  deleteBag: t.field({
    type: DeletedType,
    errors: orUserError,
    description: "Deletes one of the member's bags. Its entries stay, without a bag.",
    args: { id: t.arg.id(BAG_ID) },
    resolve: (_, { id }, { services, caller }) => services.bags.remove(caller, id),
  }),
}));
