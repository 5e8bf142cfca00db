import { builder } from "#server/graphql/builder.ts";
import { described } from "#server/graphql/enums.ts";
import { connectionOf, pageArgs } from "#server/graphql/paging.ts";
import { ShopObject } from "#server/modules/cafes/shops/schema.ts";
import { CHANGE_PAGE, type ChangeKind, type ShopChange } from "./service.ts";

const KindEnum = builder.enumType("ShopChangeKind", {
  description: "Where a change has left a shop.",
  values: described<ChangeKind>({
    UPDATED: "It is listed: it is new or reopened, or its values or its rating have changed.",
    CLOSED:
      "It is no longer listed: it has closed for good or left its source, or the import that added it was undone, or its city is hidden or no longer covers it.",
    MERGED: "It is no longer listed: it was a duplicate of `mergedIntoId`.",
  }),
});

const ShopChangeType = builder.objectRef<ShopChange>("ShopChange").implement({
  description: "The latest change to a shop.",
  fields: (t) => ({
    shopId: t.exposeID("shopId", { description: "The shop that has changed." }),
    kind: t.expose("kind", { type: KindEnum, description: "Whether to keep it or remove it." }),
    changedAt: t.expose("changedAt", {
      type: "DateTime",
      description: "When the change was committed. All of one import has the same instant.",
    }),
    shop: t.expose("shop", {
      type: ShopObject,
      nullable: true,
      description: "The shop as it is now. Null if it was merged, or removed with its import.",
    }),
    mergedIntoId: t.exposeID("mergedIntoId", {
      nullable: true,
      description: "The surviving shop. Null unless it was merged.",
    }),
  }),
});

const ShopChangeConnection = connectionOf(ShopChangeType);

builder.queryField("shopChanges", (t) =>
  t.field({
    type: ShopChangeConnection,
    description:
      "Each shop at its latest change, removals included, oldest first. To keep a copy current, keep the last cursor that you were given and ask again with it as `after`: that misses nothing.",
    args: {
      cityId: t.arg.id({ description: "Every city when omitted. An unknown city has no shops." }),
      since: t.arg({
        type: "DateTime",
        description: "Only changes at this instant or later. Every shop when omitted.",
      }),
      ...pageArgs(CHANGE_PAGE),
    },
    resolve: (_, request, { services }) => services.shopChanges.list(request),
  }),
);
