import { builder } from "#server/graphql/builder.ts";
import { described } from "#server/graphql/enums.ts";
import { connectionOf, pageArgs } from "#server/graphql/paging.ts";
import { type Admin, requireAdmin } from "./caller.ts";
import { ViewerType } from "#server/modules/accounts/schema.ts";
import type { AdminAction } from "#server/platform/database/generated/client/client.ts";
import { ADMIN_ACTIONS, type AdminActionKind } from "./admin-log.ts";
import { ADMIN_PAGE, type Backlog } from "./admin-service.ts";

/** Other modules hang their admin reads here, with `builder.objectFields`. */
export const AdminType = builder.objectRef<Admin>("Admin").implement({
  description: "What only admins may read.",
});

/** Not `Viewer`, from which a member's diary hangs. */
export const AccountType = builder.prismaObject("User", {
  variant: "Account",
  description: "A member, as admins may see them.",
  select: { id: true },
  fields: (t) => ({
    id: t.id({ description: "The same as their `Author.id`.", resolve: (user) => user.id }),
    email: t.exposeString("email", { description: "In lower case." }),
    fullName: t.exposeString("fullName", { nullable: true, description: "Shown with comments." }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When they signed up." }),
    suspensionReason: t.exposeString("suspensionReason", {
      nullable: true,
      description: "Null unless the account is suspended.",
    }),
    isAdmin: t.boolean({
      description: "Whether they are an admin.",
      select: { role: true },
      resolve: (user) => user.role === "ADMIN",
    }),
  }),
});

const AdminActionKindEnum = builder.enumType("AdminActionKind", {
  description: "What an admin did.",
  values: described<AdminActionKind>(ADMIN_ACTIONS),
});

const AdminActionType = builder.objectRef<AdminAction>("AdminAction").implement({
  description: "A line of the admin log.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "Opaque and permanent." }),
    kind: t.field({
      type: AdminActionKindEnum,
      description: "What was done.",
      resolve: ({ kind }) => kind as AdminActionKind,
    }),
    admin: t.field({
      type: AccountType,
      nullable: true,
      description: "Who did it. Null for a command, and once the account is deleted.",
      resolve: ({ adminId }) => (adminId === null ? null : { id: adminId }),
    }),
    byCommand: t.exposeBoolean("byCommand", { description: "Whether a command did it." }),
    name: t.exposeString("name", {
      nullable: true,
      description: "What the subject was called at the time.",
    }),
    shopId: t.exposeID("shopId", { nullable: true, description: "The shop concerned." }),
    member: t.field({
      type: AccountType,
      nullable: true,
      description: "The member concerned, until the account is deleted.",
      resolve: ({ memberId }) => (memberId === null ? null : { id: memberId }),
    }),
    createdAt: t.expose("createdAt", { type: "DateTime", description: "When it was done." }),
  }),
});

const AdminActionConnection = connectionOf(AdminActionType);

const BacklogType = builder.objectRef<Backlog>("Backlog").implement({
  description: "How much awaits review.",
  fields: (t) => ({
    suggestions: t.exposeInt("suggestions", { description: "Suggested shops." }),
    corrections: t.exposeInt("corrections", { description: "Corrections and closure reports." }),
    comments: t.exposeInt("comments", { description: "Reported comments." }),
  }),
});

builder.objectField(AdminType, "backlog", (t) =>
  t.field({
    type: BacklogType,
    description: "How much awaits review.",
    resolve: (_, __, { services, caller }) => services.admin.backlog(caller),
  }),
);

builder.objectField(AdminType, "log", (t) =>
  t.field({
    type: AdminActionConnection,
    description: "What admins have done, newest first.",
    args: pageArgs(ADMIN_PAGE),
    resolve: (_, page, { services, caller }) => services.admin.log(caller, page),
  }),
);

builder.prismaObjectFields(ViewerType, (t) => ({
  isAdmin: t.boolean({
    description: "Whether they were promoted with `beanbelt admin grant`.",
    select: { role: true },
    resolve: (user) => user.role === "ADMIN",
  }),
  admin: t.field({
    type: AdminType,
    nullable: true,
    description: "Null unless they are an admin.",
    resolve: async (_, __, { caller }) =>
      (await caller.permissions())?.isAdmin ? requireAdmin(caller) : null,
  }),
}));
