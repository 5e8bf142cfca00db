import { characterCount, checkText, type Verdict } from "#server/domain/validation.ts";

export const PASSWORD_LENGTH = { min: 6, max: 256 } as const;
export const FULL_NAME_MAX_LENGTH = 100;

/** The pages that links in an account's mail lead to. The token is the link's fragment. */
export const ACCOUNT_PATHS = {
  confirmEmail: "/confirm-email",
  forgotPassword: "/forgot-password",
  resetPassword: "/reset-password",
} as const;

/** How long such a link works. */
export const LINK_HOURS = { confirmEmail: 24, resetPassword: 1 } as const;

export const ACCOUNT_EXPORT_PATH = "/api/account/export";

/** Spaces and any script are welcome. Only the server knows the list of common passwords. */
export function checkPassword(password: string): Verdict {
  const length = characterCount(password);
  if (length === 0) return "REQUIRED";
  if (length < PASSWORD_LENGTH.min) return "TOO_SHORT";
  return length > PASSWORD_LENGTH.max ? "TOO_LONG" : undefined;
}

/** The sign-up form asks for a name; the API does not insist. */
export function checkFullName(name: string | null | undefined, optional = false): Verdict {
  return checkText(name, { maxLength: FULL_NAME_MAX_LENGTH, optional });
}

/** A request with this header counts as signed in only if the session is of the member it names. */
export const MEMBER_HEADER = "beanbelt-member";

/** For how long a suspension stays with an address that its account has given up. */
export const HELD_ADDRESS_DAYS = 180;
