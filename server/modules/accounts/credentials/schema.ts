/** What the schemas that take an address, a password or a mailed link have in common. */
import { PASSWORD_LENGTH } from "#server/domain/accounts/account.ts";
import { builder } from "#server/graphql/builder.ts";

export const AccountAddressType = builder.objectRef<{ email: string }>("AccountAddress").implement({
  description: "The address that a request, or a mailed link, was about.",
  fields: (t) => ({ email: t.exposeString("email", { description: "In lower case." }) }),
});

export const EMAIL = {
  required: true,
  description: "Case and surrounding spaces are ignored.",
} as const;
export const PASSWORD = { required: true, description: "The account's present password." } as const;
export const TOKEN = {
  required: true,
  description: "What follows `#` in the mailed link.",
} as const;
export const NEW_PASSWORD = {
  required: true,
  description: `${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters, and not among the commonest.`,
} as const;
