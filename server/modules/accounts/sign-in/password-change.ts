import { setTimeout as sleep } from "node:timers/promises";
import { checkEmail, normalizeEmail } from "#server/domain/email.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import { type Caller, type Member, requireMember } from "#server/modules/access/caller.ts";
import { lockAccount } from "#server/modules/access/member-lock.ts";
import { revokeAccessTokens } from "#server/modules/accounts/access-tokens/service.ts";
import { PASSWORD_RESET, redeemLink } from "#server/modules/accounts/credentials/links.ts";
import {
  linkMail,
  passwordChangedMail,
  recipientOf,
} from "#server/modules/accounts/credentials/mail.ts";
import { createPasswordCheck } from "#server/modules/accounts/credentials/password-check.ts";
import { checkNewPassword, hashPassword } from "#server/modules/accounts/credentials/passwords.ts";
import { endSessions } from "#server/modules/accounts/sessions/service.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { Platform } from "#server/platform/platform.ts";
import { hasLiveToken, issueToken, revokeTokens } from "#server/platform/tokens.ts";
import { refuseInvalid } from "#server/platform/user-error.ts";

/** Far longer than queuing a mail takes, so that the wait does not tell who is registered. */
const RESET_ANSWER_MILLISECONDS = 400;

export interface PasswordChangeService {
  /** Ends the member's other sessions, and their access tokens. */
  change: (caller: Caller, input: { password: string; newPassword: string }) => Promise<Member>;
  /** Answers alike whether or not the address is registered. */
  requestReset: (caller: Caller, email: string) => Promise<{ email: string }>;
  /** Ends all of the member's sessions and access tokens. */
  reset: (
    caller: Caller,
    input: { token: string; newPassword: string },
  ) => Promise<{ email: string }>;
}

export function createPasswordChangeService(platform: Platform): PasswordChangeService {
  const { db, mail, publicUrl, rateLimits } = platform;
  const checkPassword = createPasswordCheck(platform);

  async function mailResetLink(email: string): Promise<void> {
    const member = await db.user.findUnique({ where: { email }, select: { id: true } });
    if (!member) return;
    const isAllowed = await mail.allows("password-reset", email);
    await db.$transaction(async (tx) => {
      if (!(await lockAccount(tx, member.id))) return;
      // Past the allowance there is still one working link, so a stranger cannot lock anyone out.
      if (!isAllowed && (await hasLiveToken(tx, member.id, PASSWORD_RESET))) return;
      const token = await issueToken(tx, PASSWORD_RESET, { subject: member.id });
      const link = { siteUrl: publicUrl(), token };
      await mail.enqueue(tx, linkMail("resetPassword", await recipientOf(tx, member), link));
    });
  }

  return {
    async change(caller, { password, newPassword }) {
      const member = await requireMember(caller);
      refuseInvalid(fieldErrorsOf({ newPassword: await checkNewPassword(newPassword) }));
      const lockAndRecheck = await checkPassword(member, password);
      const hash = await hashPassword(newPassword);
      const recipient = await recipientOf(db, member);
      const mayTell = await mail.allows("password-changed", recipient.email);
      const keptSession = await caller.sessionId();

      await db.$transaction(async (tx) => {
        await lockAndRecheck(tx);
        await replacePassword(tx, member, { hash, keptSession });
        if (mayTell) await mail.enqueue(tx, passwordChangedMail(recipient, publicUrl()));
      });
      return member;
    },

    async requestReset(caller, address) {
      refuseInvalid(fieldErrorsOf({ email: checkEmail(address) }));
      await rateLimits.spend("reset-request", caller);
      const email = normalizeEmail(address);
      await Promise.all([sleep(RESET_ANSWER_MILLISECONDS), mailResetLink(email)]);
      return { email };
    },

    async reset(caller, { token, newPassword }) {
      refuseInvalid(fieldErrorsOf({ newPassword: await checkNewPassword(newPassword) }));
      await rateLimits.spend("reset", caller);
      const hash = await hashPassword(newPassword);

      return db.$transaction(async (tx) => {
        const member = { id: (await redeemLink(tx, PASSWORD_RESET, token)).subject };
        await replacePassword(tx, member, { hash, keptSession: null });
        const recipient = await recipientOf(tx, member);
        await mail.enqueue(tx, passwordChangedMail(recipient, publicUrl()));
        return { email: recipient.email };
      });
    },
  };
}

/** Also ends the sessions, access tokens and mailed links from before the change. */
async function replacePassword(
  tx: Tx,
  member: Member,
  { hash, keptSession }: { hash: string; keptSession: string | null },
): Promise<void> {
  await tx.password.update({ where: { userId: member.id }, data: { hash } });
  await endSessions(tx, member, keptSession);
  await revokeAccessTokens(tx, member);
  await revokeTokens(tx, member.id);
}
