import { REASONS } from "#server/domain/diary/dial-in/dial-in.ts";
import { ADJUSTMENTS } from "#server/domain/school/troubleshooting.ts";
import { builder } from "#server/graphql/builder.ts";
import { described } from "#server/graphql/enums.ts";
import { WHOLE_BAG } from "#server/modules/diary/bags/rows.ts";
import { BagType } from "#server/modules/diary/bags/schema.ts";
import { listed } from "#server/modules/diary/fields/schema.ts";
import type { BrewProposal } from "./service.ts";

const ReasonEnum = builder.enumType("ProposalReason", {
  description: "Why a brew is proposed.",
  values: described(REASONS),
});

const AS_IN_AN_ENTRY = { nullable: true, description: "As in a `DiaryEntry`." } as const;

const ProposalType = builder.objectRef<BrewProposal>("BrewProposal").implement({
  description: "The brew to make next: an earlier one, with at most one change.",
  fields: (t) => ({
    grinderId: t.id({ ...AS_IN_AN_ENTRY, resolve: ({ brew }) => brew.grinderId }),
    grinderSetting: t.string({
      nullable: true,
      description: "Written as the member writes theirs. Null to move one that has no number.",
      resolve: ({ brew }) => brew.grinderSetting,
    }),
    doseGrams: t.float({ ...AS_IN_AN_ENTRY, resolve: ({ brew }) => brew.doseGrams }),
    waterGrams: t.float({ ...AS_IN_AN_ENTRY, resolve: ({ brew }) => brew.waterGrams }),
    yieldGrams: t.float({ ...AS_IN_AN_ENTRY, resolve: ({ brew }) => brew.yieldGrams }),
    celsius: t.float({ ...AS_IN_AN_ENTRY, resolve: ({ brew }) => brew.celsius }),
    seconds: t.float({
      nullable: true,
      description: "How long to brew. Null for espresso, whose time is a result.",
      resolve: ({ brew }) => (brew.methodId === "espresso" ? null : brew.seconds),
    }),
    isDialedIn: t.boolean({
      description: "Whether to stop, and change nothing more.",
      resolve: ({ reason }) => reason === "DIALED_IN",
    }),
    reason: t.expose("reason", { type: ReasonEnum, description: "Why." }),
    adjustmentId: t.exposeID("adjustment", {
      nullable: true,
      description: `The change, if there is one: one of ${listed(Object.keys(ADJUSTMENTS))}.`,
    }),
    fromEntryId: t.id({
      description: "The entry that it repeats or changes.",
      resolve: ({ from }) => from.id,
    }),
  }),
});

builder.prismaObjectField(BagType, "nextBrew", (t) =>
  t.field({
    type: ProposalType,
    nullable: true,
    description:
      "From all its brews by that method and grinder or, with none, from the member's nearest success. Null with neither.",
    args: {
      methodId: t.arg.id({ required: true, description: "As in a `DiaryEntry`." }),
      grinderId: t.arg.id({ description: "When omitted, that of its latest brew by the method." }),
    },
    select: WHOLE_BAG,
    resolve: (bag, args, { services, now }) =>
      services.advice.nextBrew({ ...args, bag, now: now() }),
  }),
);
