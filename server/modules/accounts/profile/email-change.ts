import { checkEmail, normalizeEmail } from "#server/domain/email.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import { type Caller, requireMember } from "#server/modules/access/caller.ts";
import { holdAddressIfSuspended } from "#server/modules/access/held-addresses.ts";
import { EMAIL_CHANGE, redeemLink } from "#server/modules/accounts/credentials/links.ts";
import {
  emailChangedMail,
  linkMail,
  recipientOf,
} from "#server/modules/accounts/credentials/mail.ts";
import { createPasswordCheck } from "#server/modules/accounts/credentials/password-check.ts";
import { isUniqueViolation } from "#server/platform/database/connection.ts";
import type { Platform } from "#server/platform/platform.ts";
import { issueToken, revokeTokens } from "#server/platform/tokens.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";

export interface EmailChangeService {
  /** Mails a link to the new address, and ends any earlier one. */
  request: (
    caller: Caller,
    input: { email: string; password: string },
  ) => Promise<{ email: string }>;
  /** Needs no session, since the mail may be read on another device. */
  confirm: (token: string) => Promise<{ email: string }>;
}

export function createEmailChangeService(platform: Platform): EmailChangeService {
  const { db, mail, publicUrl, rateLimits } = platform;
  const checkPassword = createPasswordCheck(platform);

  /** The old address's notice is counted now, so that it never has to be held back later. */
  async function spendMails(from: string, to: string): Promise<void> {
    if (await mail.allows("email-change", to)) {
      if (await mail.allows("email-changed", from)) return;
      await mail.refund("email-change", to);
    }
    const message = "Too many changes of address. Try again later.";
    throw new UserError("RATE_LIMITED", message, { retryAfterSeconds: 3600 });
  }

  return {
    async request(caller, input) {
      const member = await requireMember(caller);
      refuseInvalid(fieldErrorsOf({ email: checkEmail(input.email) }));
      const lockAndRecheck = await checkPassword(member, input.password);
      const email = normalizeEmail(input.email);
      const recipient = await recipientOf(db, member);

      await rateLimits.spend("email-change", member);
      if (await db.user.count({ where: { email } })) throw emailTaken();
      await spendMails(recipient.email, email);

      await db.$transaction(async (tx) => {
        await lockAndRecheck(tx);
        await revokeTokens(tx, member.id, EMAIL_CHANGE);
        const token = await issueToken(tx, EMAIL_CHANGE, { subject: member.id, detail: email });
        const link = { siteUrl: publicUrl(), token };
        await mail.enqueue(tx, linkMail("confirmEmail", { ...recipient, email }, link));
      });
      return { email };
    },

    async confirm(token) {
      try {
        return await db.$transaction(async (tx) => {
          const { subject: id, detail: email } = await redeemLink(tx, EMAIL_CHANGE, token);
          if (!email) throw new Error("A change of address has no address.");
          const before = await recipientOf(tx, { id });
          await holdAddressIfSuspended(tx, { id });
          await tx.user.update({ where: { id }, data: { email } });
          // A reset link in the old inbox must not open the account any more.
          await revokeTokens(tx, id);
          await mail.enqueue(tx, emailChangedMail(before, email));
          return { email };
        });
      } catch (error) {
        throw isUniqueViolation(error) ? emailTaken() : error;
      }
    },
  };
}

function emailTaken(): UserError {
  return new UserError("EMAIL_TAKEN", "This email is already registered");
}
