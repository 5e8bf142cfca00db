import { builder } from "#server/graphql/builder.ts";
import { AdminType } from "#server/modules/access/schema.ts";
import type { Backlog } from "./service.ts";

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
    resolve: (_, __, { services, caller }) => services.backlog.count(caller),
  }),
);
