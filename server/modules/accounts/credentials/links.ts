/** The single-use links that an account's mail carries. */
import { LINK_HOURS } from "#server/domain/accounts/account.ts";
import { lockAccount } from "#server/modules/access/member-lock.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import { redeemToken, type TokenClaim, type TokenKind } from "#server/platform/tokens.ts";
import { UserError } from "#server/platform/user-error.ts";

/** Its detail is the new address. */
export const EMAIL_CHANGE: TokenKind = {
  purpose: "email-change",
  lifeSeconds: LINK_HOURS.confirmEmail * 3600,
};

export const PASSWORD_RESET: TokenKind = {
  purpose: "password-reset",
  lifeSeconds: LINK_HOURS.resetPassword * 3600,
};

/** Uses the link up, and locks the member whom it is about. */
export async function redeemLink(tx: Tx, kind: TokenKind, token: string): Promise<TokenClaim> {
  const claim = await redeemToken(tx, kind, token, (id) => lockAccount(tx, id));
  if (!claim) throw new UserError("NOT_FOUND", "This link is unknown, used or expired.");
  return claim;
}
