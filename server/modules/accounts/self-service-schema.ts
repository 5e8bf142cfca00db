import { FULL_NAME_MAX_LENGTH, PASSWORD_LENGTH } from "#server/domain/accounts/account.ts";
import { builder } from "#server/graphql/builder.ts";
import { DeletedType, LocaleEnum } from "#server/graphql/common.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { ViewerType } from "./schema.ts";
import type { SessionSummary } from "./sessions.ts";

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

const AccountAddressType = builder.objectRef<{ email: string }>("AccountAddress").implement({
  description: "The address that a request, or a mailed link, was about.",
  fields: (t) => ({ email: t.exposeString("email", { description: "In lower case." }) }),
});

builder.prismaObjectField(ViewerType, "sessions", (t) =>
  t.field({
    type: [SessionType],
    description: "Where they are signed in, newest first.",
    resolve: (user, _, { services }) => services.accounts.listSessions(user),
  }),
);

const EMAIL = { required: true, description: "Case and surrounding spaces are ignored." } as const;
const PASSWORD = { required: true, description: "The account's present password." } as const;
const TOKEN = { required: true, description: "What follows `#` in the mailed link." } as const;
const NEW_PASSWORD = {
  required: true,
  description: `${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters, and not among the commonest.`,
} as const;

const UpdateProfileInput = builder.inputType("UpdateProfileInput", {
  description: "Changes to a profile. What is omitted stays as it is.",
  fields: (t) => ({
    fullName: t.string({
      description: `Public. At most ${FULL_NAME_MAX_LENGTH} characters; null removes it.`,
    }),
    locale: t.field({ type: LocaleEnum, description: "The language of their mail." }),
    timezone: t.string({ description: "An IANA time zone." }),
  }),
});

const RequestEmailChangeInput = builder.inputType("RequestEmailChangeInput", {
  description: "A new address for the account.",
  fields: (t) => ({ email: t.string(EMAIL), password: t.string(PASSWORD) }),
});

const ConfirmEmailChangeInput = builder.inputType("ConfirmEmailChangeInput", {
  description: "The link that was mailed to the new address.",
  fields: (t) => ({ token: t.string(TOKEN) }),
});

const ChangePasswordInput = builder.inputType("ChangePasswordInput", {
  description: "The present password and the next.",
  fields: (t) => ({ password: t.string(PASSWORD), newPassword: t.string(NEW_PASSWORD) }),
});

const RequestPasswordResetInput = builder.inputType("RequestPasswordResetInput", {
  description: "The address of an account whose password is forgotten.",
  fields: (t) => ({ email: t.string(EMAIL) }),
});

const ResetPasswordInput = builder.inputType("ResetPasswordInput", {
  description: "A mailed link and the next password.",
  fields: (t) => ({ token: t.string(TOKEN), newPassword: t.string(NEW_PASSWORD) }),
});

const DeleteAccountInput = builder.inputType("DeleteAccountInput", {
  description: "Proof that it is the member who asks.",
  fields: (t) => ({ password: t.string(PASSWORD) }),
});

builder.mutationFields((t) => ({
  updateProfile: t.field({
    type: ViewerType,
    errors: orUserError,
    description: "Changes the member's name, language or time zone.",
    args: {
      input: t.arg({ type: UpdateProfileInput, required: true, description: "The changes." }),
    },
    resolve: (_, { input }, { services, caller }) => services.profile.update(caller, input),
  }),
  requestEmailChange: t.field({
    type: AccountAddressType,
    errors: orUserError,
    description: "Mails a link to the new address. Nothing changes until it is used.",
    args: {
      input: t.arg({ type: RequestEmailChangeInput, required: true, description: "The address." }),
    },
    resolve: (_, { input }, { services, caller }) => services.emailChange.request(caller, input),
  }),
  confirmEmailChange: t.field({
    type: AccountAddressType,
    errors: orUserError,
    description: "Gives the account its new address, and tells the old one. Needs no session.",
    args: {
      input: t.arg({ type: ConfirmEmailChangeInput, required: true, description: "The link." }),
    },
    resolve: (_, { input }, { services }) => services.emailChange.confirm(input.token),
  }),
  changePassword: t.field({
    type: ViewerType,
    errors: orUserError,
    description:
      "Replaces the password, and ends the other sessions, every access token and every mailed link.",
    args: {
      input: t.arg({ type: ChangePasswordInput, required: true, description: "The passwords." }),
    },
    resolve: (_, { input }, { services, caller }) => services.passwordChange.change(caller, input),
  }),
  requestPasswordReset: t.field({
    type: AccountAddressType,
    errors: orUserError,
    description: "Mails a link if the address is registered. The answer is the same either way.",
    args: {
      input: t.arg({
        type: RequestPasswordResetInput,
        required: true,
        description: "The address.",
      }),
    },
    resolve: (_, { input }, { services, caller }) =>
      services.passwordChange.requestReset(caller, input.email),
  }),
  resetPassword: t.field({
    type: AccountAddressType,
    errors: orUserError,
    description:
      "Replaces a forgotten password, and ends every session, access token and mailed link.",
    args: { input: t.arg({ type: ResetPasswordInput, required: true, description: "The reset." }) },
    resolve: (_, { input }, { services, caller }) => services.passwordChange.reset(caller, input),
  }),
  endSession: t.field({
    type: DeletedType,
    errors: orUserError,
    description: "Signs the member out of one browser.",
    args: { id: t.arg.id({ required: true, description: "One of `Viewer.sessions`." }) },
    resolve: (_, { id }, { services, caller }) => services.accounts.endSession(caller, id),
  }),
  deleteAccount: t.field({
    type: DeletedType,
    errors: orUserError,
    description: "Deletes the account with its diary, photos, comments and ratings, for good.",
    args: { input: t.arg({ type: DeleteAccountInput, required: true, description: "The proof." }) },
    resolve: (_, { input }, { services, caller }) =>
      services.accountDeletion.remove(caller, input.password),
  }),
}));
