import { builder } from "#server/graphql/builder.ts";
import { DeletedType, LocaleEnum, localeOf } from "#server/graphql/common.ts";
import { orUserError } from "#server/graphql/errors.ts";
import type { Subscription } from "./service.ts";

const SubscriptionType = builder.objectRef<Subscription>("NewsletterSubscription").implement({
  description: "An address on the newsletter's list.",
  fields: (t) => ({ email: t.exposeString("email", { description: "In lower case." }) }),
});

const SubscribeInput = builder.inputType("SubscribeToNewsletterInput", {
  description: "Who wants the newsletter.",
  fields: (t) => ({
    email: t.string({ required: true, description: "Case makes no difference." }),
    locale: t.field({ type: LocaleEnum, description: "English when omitted." }),
  }),
});

const tokenArgs = builder.args((t) => ({
  token: t.string({ required: true, description: "From the link in the mail." }),
}));

builder.mutationFields((t) => ({
  subscribeToNewsletter: t.field({
    type: SubscriptionType,
    errors: orUserError,
    description:
      "Mails a link to confirm with. A known address is `ALREADY_SUBSCRIBED`, and gets a new link if it has not confirmed or asks for another language. Open to visitors.",
    args: { input: t.arg({ type: SubscribeInput, required: true, description: "The reader." }) },
    resolve: (_, { input }, { services, caller }) =>
      services.newsletter.subscribe(caller, { email: input.email, locale: localeOf(input) }),
  }),
  confirmNewsletterSubscription: t.field({
    type: SubscriptionType,
    errors: orUserError,
    description: "Starts the newsletter for whoever holds the token, which works once.",
    args: tokenArgs,
    resolve: (_, { token }, { services }) => services.newsletter.confirm(token),
  }),
  unsubscribeFromNewsletter: t.field({
    type: DeletedType,
    errors: orUserError,
    description: "Stops the newsletter for whoever holds the token, and erases their address.",
    args: tokenArgs,
    resolve: (_, { token }, { services }) => services.newsletter.unsubscribe(token),
  }),
}));
