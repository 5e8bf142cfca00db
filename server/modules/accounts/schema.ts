import { FULL_NAME_MAX_LENGTH, PASSWORD_LENGTH } from "#server/domain/accounts/account.ts";
import { DEFAULT_LOCALE, matchLocale } from "#server/domain/locales.ts";
import { builder } from "#server/graphql/builder.ts";
import { LocaleEnum } from "#server/graphql/common.ts";
import { orUserError } from "#server/graphql/errors.ts";

/** Resolvers hand over only the id; the Prisma plugin loads the columns that were selected. */
export const ViewerType = builder.prismaObject("User", {
  variant: "Viewer",
  description:
    "The signed-in member, as only they may see themselves. An access token sees only `id` and the diary.",
  select: { id: true },
  fields: (t) => ({
    id: t.id({ description: "The same as their `Author.id`.", resolve: (user) => user.id }),
    email: t.exposeString("email", { description: "In lower case." }),
    fullName: t.exposeString("fullName", { nullable: true, description: "Shown with comments." }),
    locale: t.field({
      type: LocaleEnum,
      description: "The language of the mail that they receive.",
      select: { locale: true },
      resolve: (user) => matchLocale(user.locale) ?? DEFAULT_LOCALE,
    }),
    timezone: t.exposeString("timezone", { description: "An IANA time zone." }),
  }),
});

export const AuthorType = builder.prismaObject("User", {
  variant: "Author",
  description: "A member, as everyone may see them.",
  select: { id: true, fullName: true },
  fields: (t) => ({
    id: t.id({ description: "Opaque and permanent.", resolve: (user) => user.id }),
    fullName: t.string({
      nullable: true,
      description: "Null if they gave none.",
      resolve: (user) => user.fullName,
    }),
  }),
});

const EMAIL = { required: true, description: "Case and surrounding spaces are ignored." } as const;
const REMEMBER_ME = { description: "Without it, the session cookie ends with the browser." };

const SignUpInput = builder.inputType("SignUpInput", {
  description: "A new account.",
  fields: (t) => ({
    email: t.string(EMAIL),
    password: t.string({
      required: true,
      description: `${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters, and not among the commonest.`,
    }),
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

builder.queryField("viewer", (t) =>
  t.field({
    type: ViewerType,
    nullable: true,
    description: "The member whose session or access token the request has, or null for a visitor.",
    resolve: (_, __, { caller }) => caller.member(),
  }),
);

builder.mutationFields((t) => ({
  signUp: t.field({
    type: ViewerType,
    errors: orUserError,
    description: "Creates an account and sets its session cookie.",
    args: { input: t.arg({ type: SignUpInput, required: true, description: "The account." }) },
    resolve: (_, { input }, { services, caller }) => services.accounts.signUp(caller, input),
  }),
  signIn: t.field({
    type: ViewerType,
    errors: orUserError,
    description: "Starts a session and sets its cookie.",
    args: { input: t.arg({ type: SignInInput, required: true, description: "The credentials." }) },
    resolve: (_, { input }, { services, caller }) => services.accounts.signIn(caller, input),
  }),
  signOut: t.boolean({
    description: "Ends the member's sessions on every device, but no access token. Always true.",
    async resolve(_, __, { services, caller }) {
      await services.accounts.signOut(caller);
      return true;
    },
  }),
}));
