import { checkEmail, checkFullName, normalizeEmail } from "#server/domain/accounts/account.ts";
import { DEFAULT_LOCALE, type Locale } from "#server/domain/locales.ts";
import { fieldErrorsOf, tidy } from "#server/domain/validation.ts";
import { isUniqueViolation } from "#server/platform/database/connection.ts";
import type { Platform } from "#server/platform/platform.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";
import {
  type Caller,
  type Member,
  requireMember,
  type SessionTicket,
  type Permissions,
} from "#server/modules/access/caller.ts";
import { type Credentials, holdCredentials } from "./credentials.ts";
import { checkNewPassword, hashPassword, verifyPassword } from "./passwords.ts";
import { createSessions, type Sessions } from "./sessions.ts";
import { knownTimezone } from "./timezone.ts";

interface SignInInput {
  readonly email: string;
  readonly password: string;
  readonly rememberMe?: boolean | null;
}

interface SignUpInput extends SignInInput {
  readonly fullName?: string | null;
  readonly locale?: Locale | null;
  readonly timezone?: string | null;
}

export interface AccountService {
  signUp: (caller: Caller, input: SignUpInput) => Promise<Member>;
  signIn: (caller: Caller, input: SignInInput) => Promise<Member>;
  /** Ends the member's sessions on every device. */
  signOut: (caller: Caller) => Promise<void>;
  endSession: (caller: Caller, id: string) => Promise<{ id: string }>;
  listSessions: Sessions["list"];
  permissionsOf: (member: Member) => Promise<Permissions | null>;
  resumeSession: Sessions["resume"];
  deleteExpiredSessions: Sessions["deleteExpired"];
}

export function createAccountService({ db, rateLimit }: Platform): AccountService {
  const sessions = createSessions(db);

  // No limit counts by e-mail address alone: a stranger could use it to lock the owner out.
  const signUps = rateLimit({ name: "sign-up", times: 30, perSeconds: 3600 });
  const guessesAtAccount = rateLimit({ name: "sign-in-account", times: 10, perSeconds: 900 });
  const guessesFromNetwork = rateLimit({ name: "sign-in-network", times: 100, perSeconds: 900 });

  function startSession(
    caller: Caller,
    member: Member,
    input: SignInInput,
  ): Promise<SessionTicket> {
    return sessions.start(member, input.rememberMe ?? false, caller.userAgent);
  }

  async function createUser(input: SignUpInput): Promise<Member> {
    try {
      return await db.user.create({
        data: {
          email: normalizeEmail(input.email),
          fullName: tidy(input.fullName) || null,
          locale: input.locale ?? DEFAULT_LOCALE,
          timezone: knownTimezone(input.timezone) ?? "UTC",
          password: { create: { hash: await hashPassword(input.password) } },
        },
        select: { id: true },
      });
    } catch (error) {
      if (!isUniqueViolation(error)) throw error;
      throw new UserError("EMAIL_TAKEN", "This email is already registered");
    }
  }

  async function findCredentials(email: string): Promise<Credentials | null> {
    return checkEmail(email) ? null : db.password.findFirst({ where: { user: { email } } });
  }

  return {
    async signUp(caller, input) {
      refuseInvalid(
        fieldErrorsOf({
          email: checkEmail(input.email),
          password: await checkNewPassword(input.password),
          fullName: checkFullName(input.fullName, true),
        }),
      );
      await signUps.spend(caller.network);
      const member = await createUser(input);
      caller.signedIn(member, await startSession(caller, member, input));
      return member;
    },

    async signIn(caller, input) {
      const email = normalizeEmail(input.email);
      const attempt = `${caller.network} ${email}`;
      // Counted before the check and refunded on success, so parallel guesses cannot slip through.
      // The network comes first, so that one that is refused cannot go on adding counters.
      await guessesFromNetwork.spend(caller.network);
      await guessesAtAccount.spend(attempt);

      const credentials = await findCredentials(email);
      if (!(await verifyPassword(credentials?.hash, input.password)) || !credentials) {
        throw wrongCredentials();
      }
      await guessesAtAccount.refund(attempt);
      await guessesFromNetwork.refund(caller.network);

      const member = { id: credentials.userId };
      const ticket = await startSession(caller, member, input);
      // A change of password ends the sessions that it finds, and may have missed this one.
      if (!(await holdCredentials(db, credentials))) {
        await sessions.end(member, ticket.sessionId);
        throw wrongCredentials();
      }
      caller.signedIn(member, ticket);
      return member;
    },

    async signOut(caller) {
      const member = await caller.member();
      if (member) await sessions.endAll(member);
      caller.signedOut();
    },

    async endSession(caller, id) {
      if (!(await sessions.end(await requireMember(caller), id))) {
        throw new UserError("NOT_FOUND", "You have no such session.");
      }
      if (id === (await caller.sessionId())) caller.signedOut();
      return { id };
    },

    async permissionsOf({ id }) {
      const select = { role: true, suspensionReason: true };
      const user = await db.user.findUnique({ where: { id }, select });
      return user && { isAdmin: user.role === "ADMIN", suspensionReason: user.suspensionReason };
    },

    listSessions: sessions.list,
    resumeSession: sessions.resume,
    deleteExpiredSessions: sessions.deleteExpired,
  };
}

function wrongCredentials(): UserError {
  return new UserError("INVALID_CREDENTIALS", "Invalid email or password");
}
