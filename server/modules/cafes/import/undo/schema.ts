import { UNDO_DAYS } from "#server/domain/cafes/import.ts";
import { builder } from "#server/graphql/builder.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { AdminType } from "#server/modules/access/schema.ts";
import { ShopObject } from "#server/modules/cafes/shops/schema.ts";
import type { PastImport, Undoing } from "./service.ts";

const UndoingType = builder.objectRef<Undoing>("ShopImportUndoing").implement({
  description: "What undoing an import did.",
  fields: (t) => ({
    removed: t.exposeInt("removed", { description: "Shops that it had added, and that are gone." }),
    restored: t.exposeInt("restored", { description: "Shops that have former values back." }),
    kept: t.exposeInt("kept", {
      description:
        "Shops that it had added, and that stay since a member, an admin or another source has used them.",
    }),
    keptShops: t.field({
      type: [ShopObject],
      description: "The first 20 of those.",
      async resolve({ keptShopIds }, _, { services }) {
        const shops = await Promise.all(keptShopIds.map((id) => services.shops.find(id)));
        return shops.filter((shop) => shop !== null);
      },
    }),
  }),
});

const ShopImportType = builder.objectRef<PastImport>("ShopImport").implement({
  description: "An import of a file that changed something.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "The `importId` of its report." }),
    cityId: t.exposeID("cityId", { description: "The city." }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was made." }),
    added: t.exposeInt("added", { description: "New shops." }),
    updated: t.exposeInt("updated", { description: "Shops that changed." }),
    unchanged: t.exposeInt("unchanged", { description: "Shops that stayed as they were." }),
    undoing: t.expose("undoing", {
      type: UndoingType,
      nullable: true,
      description: "Null unless it has been undone.",
    }),
  }),
});

builder.objectField(AdminType, "shopImports", (t) =>
  t.field({
    type: [ShopImportType],
    description: `The imports of the last ${UNDO_DAYS} days, newest first, and 100 at most.`,
    resolve: (_, __, { services, caller }) => services.shopImportUndo.list(caller),
  }),
);

builder.mutationField("undoShopImport", (t) =>
  t.field({
    type: UndoingType,
    errors: orUserError,
    description:
      "Removes the shops that an import added and restores the values that it changed, but for what has been used or changed since. Safe to repeat. Admins only.",
    args: { id: t.arg.id({ required: true, description: "The import's id." }) },
    resolve: (_, { id }, { services, caller }) => services.shopImportUndo.undo(caller, id),
  }),
);
