import { FULL_NAME_MAX_LENGTH } from "#server/domain/accounts/account.ts";
import { builder } from "#server/graphql/builder.ts";
import { LocaleEnum } from "#server/graphql/common.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { ViewerType } from "#server/modules/access/schema.ts";
import { EMAIL, NEW_PASSWORD } from "#server/modules/accounts/credentials/schema.ts";

const REMEMBER_ME = { description: "Without it, the session cookie ends with the browser." };

const SignUpInput = builder.inputType("SignUpInput", {
  description: "A new account.",
  fields: (t) => ({
    email: t.string(EMAIL),
    password: t.string(NEW_PASSWORD),
    fullName: t.string({ description: `Public. At most ${FULL_NAME_MAX_LENGTH} characters.` }),
    rememberMe: t.boolean(REMEMBER_ME),
    locale: t.field({ type: LocaleEnum, description: "English when omitted." }),
    timezone: t.string({ description: "An IANA time zone. UTC when omitted or unknown." }),
  }),
});

const SignInInput = builder.inputType("SignInInput", {
  description: "A member's credentials.",
  fields: (t) => ({
    email: t.string(EMAIL),
    password: t.string({ required: true, description: "As chosen at sign-up." }),
    rememberMe: t.boolean(REMEMBER_ME),
  }),
});

builder.mutationFields((t) => ({
  signUp: t.field({
    type: ViewerType,
    errors: orUserError,
    description: "Creates an account and sets its session cookie.",
    args: { input: t.arg({ type: SignUpInput, required: true, description: "The account." }) },
    resolve: (_, { input }, { services, caller }) => services.signIn.signUp(caller, input),
  }),
  signIn: t.field({
    type: ViewerType,
    errors: orUserError,
    description: "Starts a session and sets its cookie.",
    args: { input: t.arg({ type: SignInInput, required: true, description: "The credentials." }) },
    resolve: (_, { input }, { services, caller }) => services.signIn.withPassword(caller, input),
  }),
}));
