import { builder } from "#server/graphql/builder.ts";
import { described } from "#server/graphql/enums.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { pageArgs } from "#server/graphql/paging.ts";
import { EXPECTED_REVISION, REVISION } from "#server/graphql/writes.ts";
import { AdminType } from "#server/modules/access/schema.ts";
import { toOsmSyntax } from "#server/modules/cafes/hours/service.ts";
import { ShopConnection, ShopObject } from "#server/modules/cafes/shops/schema.ts";
import { type Shelf, SHOP_PAGE } from "#server/modules/cafes/shops/search/search.ts";
import { ValueSourceType } from "#server/modules/cafes/shops/sources-schema.ts";
import { statedSourcesOf } from "#server/modules/cafes/shops/sources.ts";
import { NeighborType, ShopDetailsInput, ShopDetailsType } from "./details-schema.ts";
import { overruledPaths, type ShopRecord } from "./service.ts";

const SHOP_ID = { required: true, description: "The shop's id." } as const;

const ShelfEnum = builder.enumType("ShopShelf", {
  description: "Which of a city's shops to look among.",
  values: described<Shelf>({
    LISTED: "Those on the map.",
    UNVERIFIED: "The starter listings that nothing has confirmed.",
    CLOSED: "Those that have closed for good, or lie outside the city.",
  }),
});

const ShopRecordType = builder.objectRef<ShopRecord>("ShopRecord").implement({
  description: "A shop, as an admin edits it.",
  fields: (t) => ({
    shop: t.expose("shop", { type: ShopObject, description: "As everyone sees it." }),
    details: t.field({
      type: ShopDetailsType,
      description: "As it is stored.",
      resolve: ({ shop }) => shop.stated,
    }),
    editedPaths: t.stringList({
      description:
        "The values that an admin has set, which no source or answer changes: `state`, `name.fr`.",
      resolve: ({ shop }) => shop.edited,
    }),
    overruledPaths: t.stringList({
      description: "The values in `details` that members' answers have replaced.",
      resolve: ({ shop }) => overruledPaths(shop),
    }),
    sources: t.field({
      type: [ValueSourceType],
      description: "Where the values in `details` come from.",
      resolve: ({ shop }) => statedSourcesOf(shop),
    }),
    writtenHours: t.string({
      nullable: true,
      description: "The text that the hours in `details` were read from. Null if there is none.",
      resolve: ({ shop }) => shop.writtenHours,
    }),
    revision: t.int({ ...REVISION, resolve: ({ shop }) => shop.revision }),
    neighbors: t.expose("neighbors", { type: [NeighborType], description: "The shops around it." }),
  }),
});

builder.objectFields(AdminType, (t) => ({
  shops: t.field({
    type: ShopConnection,
    description: "A city's shops by name.",
    args: {
      cityId: t.arg.id({ required: true, description: "An unknown city has no shops." }),
      search: t.arg.string({ description: "As in `ShopFilter.search`." }),
      shelf: t.arg({ type: ShelfEnum, description: "`LISTED` when omitted." }),
      ...pageArgs(SHOP_PAGE),
    },
    resolve: (_, search, { services, caller }) => services.shopEditing.search(caller, search),
  }),
  shopRecord: t.field({
    type: ShopRecordType,
    nullable: true,
    description: "Null if there is no such shop.",
    args: { id: t.arg.id(SHOP_ID) },
    resolve: (_, { id }, { services, caller }) => services.shopEditing.recordOf(caller, id),
  }),
  readHours: t.string({
    nullable: true,
    description: "Opening hours in OpenStreetMap's syntax. Null if they are not understood.",
    args: { text: t.arg.string({ required: true, description: "The hours as written." }) },
    resolve: (_, { text }) => toOsmSyntax(text.trim()),
  }),
}));

const EditShopInput = builder.inputType("EditShopInput", {
  description: "A shop's new values.",
  fields: (t) => ({
    id: t.id(SHOP_ID),
    details: t.field({
      type: ShopDetailsInput,
      required: true,
      description:
        "All of them. Without `mainDrink`, that stays, as do `QUIET`, `STEP_FREE`, `FILTER_COFFEE` and `BEANS_FOR_SALE` unless they are named.",
    }),
    expectedRevision: t.int(EXPECTED_REVISION),
  }),
});

const MergeShopsInput = builder.inputType("MergeShopsInput", {
  description: "Two listings of one shop.",
  fields: (t) => ({
    duplicateId: t.id({ required: true, description: "The one that goes." }),
    survivorId: t.id({ required: true, description: "The one that stays." }),
    expectedRevision: t.int({ description: `Of the duplicate. ${EXPECTED_REVISION.description}` }),
  }),
});

const ReleaseShopEditsInput = builder.inputType("ReleaseShopEditsInput", {
  description: "Values that admins no longer insist on.",
  fields: (t) => ({
    id: t.id(SHOP_ID),
    paths: t.stringList({ required: true, description: "Some of its `editedPaths`." }),
    expectedRevision: t.int(EXPECTED_REVISION),
  }),
});

const targetArgs = builder.args((t) => ({
  id: t.id(SHOP_ID),
  expectedRevision: t.int(EXPECTED_REVISION),
}));

builder.mutationFields((t) => ({
  editShop: t.field({
    type: ShopObject,
    errors: orUserError,
    description: "Edits and verifies a shop. No import undoes what it changes. Admins only.",
    args: { input: t.arg({ type: EditShopInput, required: true, description: "The edit." }) },
    resolve: (_, { input }, { services, caller }) => services.shopEditing.edit(caller, input),
  }),
  releaseShopEdits: t.field({
    type: ShopObject,
    errors: orUserError,
    description: "Gives edited values back to sources and to members' answers. Admins only.",
    args: { input: t.arg({ type: ReleaseShopEditsInput, required: true, description: "Which." }) },
    resolve: (_, { input }, { services, caller }) => services.shopEditing.release(caller, input),
  }),
  confirmShop: t.field({
    type: ShopObject,
    errors: orUserError,
    description: "Verifies a shop as it stands. Admins only.",
    args: {
      ...targetArgs,
      keptPaths: t.arg.stringList({
        description: "Some of its `overruledPaths`, whose stored values are to outrank members.",
      }),
    },
    resolve: (_, target, { services, caller }) => services.shopEditing.confirm(caller, target),
  }),
  closeShop: t.field({
    type: ShopObject,
    errors: orUserError,
    description: "Takes a shop off the map. Its page stays. Admins only.",
    args: targetArgs,
    resolve: (_, target, { services, caller }) => services.shopEditing.close(caller, target),
  }),
  reopenShop: t.field({
    type: ShopObject,
    errors: orUserError,
    description: "Puts a closed shop back on the map. Admins only.",
    args: targetArgs,
    resolve: (_, target, { services, caller }) => services.shopEditing.reopen(caller, target),
  }),
  mergeShops: t.field({
    type: ShopObject,
    errors: orUserError,
    description: "Gives all that belongs to a duplicate to the survivor, for good. Admins only.",
    args: { input: t.arg({ type: MergeShopsInput, required: true, description: "The two." }) },
    resolve: (_, { input }, { services, caller }) => services.shopEditing.merge(caller, input),
  }),
}));
