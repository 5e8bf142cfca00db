import { builder } from "#server/graphql/builder.ts";
import { LocaleEnum, localeOf } from "#server/graphql/common.ts";
import { orUserError } from "#server/graphql/errors.ts";
import type { GuideFact, GuideSection } from "./guide.ts";
import type { RequestedGuide } from "./service.ts";

const FactType = builder.objectRef<GuideFact>("FreeGuideFact").implement({
  description: "One line of a recipe.",
  fields: (t) => ({
    label: t.exposeString("label", { description: "What is measured." }),
    value: t.exposeString("value", { description: "With its unit." }),
  }),
});

const SectionType = builder.objectRef<GuideSection>("FreeGuideSection").implement({
  description: "A part of a guide. Any of its lists may be empty.",
  fields: (t) => ({
    heading: t.exposeString("heading", { description: "Plain text." }),
    paragraphs: t.exposeStringList("paragraphs", { description: "Plain text." }),
    facts: t.expose("facts", { type: [FactType], description: "The recipe's figures." }),
    steps: t.exposeStringList("steps", { description: "What to do, in order." }),
  }),
});

const GuideType = builder.objectRef<RequestedGuide>("FreeGuide").implement({
  description: "How to choose, brew and taste one varietal.",
  fields: (t) => ({
    title: t.exposeString("title", { description: "Also the mail's subject." }),
    lead: t.exposeString("lead", { description: "Why this method suits the varietal." }),
    method: t.exposeString("method", { description: "Its brewing method, such as `pour-over`." }),
    sections: t.expose("sections", { type: [SectionType], description: "In reading order." }),
    isMailed: t.exposeBoolean("isMailed", {
      description: "False if the address has had too many guides lately.",
    }),
  }),
});

const RequestInput = builder.inputType("RequestFreeGuideInput", {
  description: "Which guide to send, and where.",
  fields: (t) => ({
    email: t.string({ required: true, description: "Used for this one mail." }),
    varietalId: t.id({ required: true, description: "`bourbon`, `typica`, `sl28` or `geisha`." }),
    locale: t.field({ type: LocaleEnum, description: "English when omitted." }),
  }),
});

builder.mutationField("requestFreeGuide", (t) =>
  t.field({
    type: GuideType,
    errors: orUserError,
    description: "Mails a brewing guide and returns it. It subscribes nobody. Open to visitors.",
    args: { input: t.arg({ type: RequestInput, required: true, description: "The request." }) },
    resolve: (_, { input }, { services, caller }) =>
      services.freeGuide.request(caller, { ...input, locale: localeOf(input) }),
  }),
);
