import { builder } from "#server/graphql/builder.ts";
import { orUserError } from "#server/graphql/errors.ts";
import { ViewerType } from "#server/modules/access/schema.ts";
import {
  AccountAddressType,
  EMAIL,
  NEW_PASSWORD,
  PASSWORD,
  TOKEN,
} from "#server/modules/accounts/credentials/schema.ts";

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

builder.mutationFields((t) => ({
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
}));
