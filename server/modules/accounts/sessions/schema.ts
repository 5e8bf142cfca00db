import { builder } from "#server/graphql/builder.ts";
import { DeletedType } from "#server/graphql/common.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { ViewerType } from "#server/modules/access/schema.ts";
import type { SessionSummary } from "./service.ts";

const SessionType = builder.objectRef<SessionSummary>("Session").implement({
  description: "A browser in which the member is signed in.",
  fields: (t) => ({
    id: t.exposeID("id", { description: "For `endSession`. It signs nobody in." }),
    startedAt: t.expose("startedAt", { type: "DateTime", description: "When they signed in." }),
    browser: t.exposeString("browser", { nullable: true, description: "Such as `Firefox`." }),
    system: t.exposeString("system", { nullable: true, description: "Such as `Android`." }),
    isCurrent: t.boolean({
      description: "Whether this request came with it.",
      resolve: async ({ id }, _, { caller }) => id === (await caller.sessionId()),
    }),
  }),
});

builder.prismaObjectField(ViewerType, "sessions", (t) =>
  t.field({
    type: [SessionType],
    description: "Where they are signed in, newest first.",
    resolve: (user, _, { services }) => services.sessions.list(user),
  }),
);

builder.mutationFields((t) => ({
  endSession: t.field({
    type: DeletedType,
    errors: orUserError,
    description: "Signs the member out of one browser.",
    args: { id: t.arg.id({ required: true, description: "One of `Viewer.sessions`." }) },
    resolve: (_, { id }, { services, caller }) => services.sessions.signOutOf(caller, id),
  }),
  signOut: t.boolean({
    description: "Ends the member's sessions on every device, but no access token. Always true.",
    async resolve(_, __, { services, caller }) {
      await services.sessions.signOutEverywhere(caller);
      return true;
    },
  }),
}));
