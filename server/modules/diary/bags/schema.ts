import { dayIn, daysBetween, utcDay } from "#server/domain/days.ts";
import {
  daysOfAge,
  type Freshness,
  freshnessOf,
  gramsLeft,
  isRunningLow,
  LOW_CUPS,
  priceOf,
} from "#server/domain/diary/bag-state.ts";
import { BAG_FIELDS, FREEZE_FIELDS, type Freeze } from "#server/domain/diary/bags.ts";
import { originsIn, processesIn, soleOf, varietalsIn } from "#server/domain/diary/labels.ts";
import { builder } from "#server/graphql/builder.ts";
import { described } from "#server/graphql/enums.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { connectionOf, nodeQuery, pageArgs } from "#server/graphql/paging.ts";
import { REVISION } from "#server/graphql/writes.ts";
import { ViewerType } from "#server/modules/access/schema.ts";
import { draftInputs, exposeFields, itemInput } from "#server/modules/diary/fields/schema.ts";
import { deletionField } from "#server/modules/diary/records/schema.ts";
import { RECORD_PAGE } from "#server/modules/diary/records/service.ts";
import { PhotoType } from "#server/modules/photos/schema.ts";
import { bagValues, WHOLE_BAG } from "./rows.ts";

const BAG_ID = { required: true, description: "The bag's id." } as const;

/** For a field that goes by the member's calendar. */
const WITH_ZONE = { user: { select: { timezone: true } } } as const;

const FreezeType = builder.objectRef<Freeze>("Freeze").implement({
  description: "A time in the freezer.",
  fields: (t) => exposeFields(t, FREEZE_FIELDS),
});

const FreshnessEnum = builder.enumType("Freshness", {
  description: "Whether a bag is fit to brew.",
  values: described<Freshness>({
    FROZEN: "It is in the freezer.",
    RESTING: "It is too soon after its roast, for its `roastLevel`.",
    READY: "It has rested.",
  }),
});

export const BagType = builder.prismaObject("Bag", {
  description: "A bag of beans in a member's diary.",
  select: { id: true, userId: true },
  fields: (t) => ({
    id: t.exposeID("id", { description: "Opaque and permanent." }),
    ...exposeFields(t, BAG_FIELDS, { freezes: [FreezeType] }),
    photos: t.relation("photos", { type: PhotoType, description: "Its one photo, or none." }),
    originId: t.id({
      nullable: true,
      description: "The `Origin` that `origin` names, in any language. Null for none or several.",
      select: { origin: true },
      resolve: ({ origin }) => soleOf(originsIn(origin)),
    }),
    varietalId: t.id({
      nullable: true,
      description: "Like `originId`, for `varietal`: such as `geisha`.",
      select: { varietal: true },
      resolve: ({ varietal }) => soleOf(varietalsIn(varietal)),
    }),
    processId: t.id({
      nullable: true,
      description: "Like `originId`, for `process`: such as `washed`.",
      select: { process: true },
      resolve: (bag) => soleOf(processesIn(bag.process)),
    }),
    daysSinceRoast: t.int({
      nullable: true,
      description: "By the calendar in the member's time zone. Negative before the roast date.",
      select: { ...WITH_ZONE, roastDate: true },
      resolve: ({ roastDate, user }, _, { now }) =>
        roastDate && daysBetween(utcDay(roastDate), dayIn(user.timezone, now())),
    }),
    daysOfAge: t.int({
      nullable: true,
      description: "`daysSinceRoast` less the days in the freezer.",
      select: { ...WITH_ZONE, ...WHOLE_BAG },
      resolve: (bag, _, { now }) => daysOfAge(bagValues(bag), dayIn(bag.user.timezone, now())),
    }),
    freshness: t.field({
      type: FreshnessEnum,
      nullable: true,
      description: "Null out of the freezer and without a `roastDate`.",
      select: { ...WITH_ZONE, ...WHOLE_BAG },
      resolve: (bag, _, { now }) => freshnessOf(bagValues(bag), dayIn(bag.user.timezone, now())),
    }),
    gramsLeft: t.float({
      nullable: true,
      description: "`gramsBought` less its entries' doses and its portions, and never below 0.",
      select: { gramsBought: true },
      resolve: async (bag, _, { services }) => gramsLeft(bag, await services.bags.usage(bag)),
    }),
    isRunningLow: t.boolean({
      description: `Whether it has been begun, and has less than ${LOW_CUPS} of its average doses left.`,
      select: { gramsBought: true },
      resolve: async (bag, _, { services }) => isRunningLow(bag, await services.bags.usage(bag)),
    }),
    costPerCup: t.float({
      nullable: true,
      description: "The share of `price` that its average dose has, to two decimals.",
      select: { price: true, gramsBought: true },
      resolve: async (bag, _, { services }) =>
        priceOf(bag, (await services.bags.usage(bag)).averageDose),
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
      ...pageArgs(RECORD_PAGE),
    },
    resolve(member, { finished, ...page }, context, info) {
      const where = { finished: finished ?? undefined };
      return context.services.bags.list(member, { ...page, where }, nodeQuery(context, info));
    },
  }),
}));

const FreezeInput = itemInput(
  "FreezeInput",
  FREEZE_FIELDS,
  "A time in the freezer. Without `until` the bag is still there.",
);

const [CreateBagInput, UpdateBagInput] = draftInputs("Bag", BAG_FIELDS, {
  description: "A new bag. A name is enough.",
  types: { freezes: [FreezeInput] },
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
}));

deletionField(
  "deleteBag",
  "Deletes one of the member's bags, with its photo. Its entries and portions stay.",
  BAG_ID,
  ({ bags }) => bags,
);
