/** Personal access tokens, with which a member's scripts reach their diary. */
import { customAlphabet } from "nanoid";
import {
  checkTokenDraft,
  EXPIRED_TOKEN_DAYS,
  MOST_TOKENS_PER_MEMBER,
  TOKEN_PREFIX,
  TOKEN_SCOPES,
  TOKEN_USE_MINUTES,
  type TokenDraft,
} from "#server/domain/access/access-tokens.ts";
import { DAY_MILLISECONDS } from "#server/domain/days.ts";
import { tidy } from "#server/domain/validation.ts";
import { type Caller, type Member, requireMember } from "#server/modules/access/caller.ts";
import type { Grant } from "#server/modules/access/token-caller.ts";
import { createPasswordCheck } from "#server/modules/accounts/credentials/password-check.ts";
import type { Tx } from "#server/platform/database/connection.ts";
import type { AccessToken as Row } from "#server/platform/database/generated/client/client.ts";
import { isId } from "#server/platform/ids.ts";
import { unlessDiskFull } from "#server/platform/outage.ts";
import type { Platform } from "#server/platform/platform.ts";
import { sha256 } from "#server/platform/sha256.ts";
import { refuseInvalid, UserError } from "#server/platform/user-error.ts";

const MINUTE = 60_000;

/** Over 200 random bits, so a fast hash is enough. No punctuation, so a double click selects it. */
const randomPart = customAlphabet("0123456789abcdefghijklmnopqrstuvwxyz", 40);

export type AccessToken = Omit<Row, "hash">;

export interface NewAccessToken {
  readonly accessToken: AccessToken;
  readonly secret: string;
}

export interface AccessTokenService {
  /** Asks for the password, since a token outlives the session that made it. */
  create: (caller: Caller, input: TokenDraft & { password: string }) => Promise<NewAccessToken>;
  /** Newest first. */
  list: (member: Member) => Promise<AccessToken[]>;
  revoke: (caller: Caller, id: string) => Promise<{ id: string }>;
  /** Refuses a secret that does not work, and says why. */
  verify: (secret: string) => Promise<Grant>;
  deleteLongExpired: () => Promise<void>;
}

export function createAccessTokenService(platform: Platform): AccessTokenService {
  const { db } = platform;
  const checkPassword = createPasswordCheck(platform);

  return {
    async create(caller, input) {
      const member = await requireMember(caller);
      refuseInvalid(checkTokenDraft(input));
      const lockAndRecheck = await checkPassword(member, input.password);
      const secret = TOKEN_PREFIX + randomPart();
      const days = input.expiresInDays;

      return db.$transaction(async (tx) => {
        await lockAndRecheck(tx);
        const userId = member.id;
        if ((await tx.accessToken.count({ where: { userId } })) >= MOST_TOKENS_PER_MEMBER) {
          const message = `You have ${MOST_TOKENS_PER_MEMBER} access tokens. Revoke one first.`;
          throw new UserError("CONFLICT", message);
        }
        const data = {
          userId,
          hash: sha256(secret, "hex"),
          lastCharacters: secret.slice(-4),
          name: tidy(input.name),
          scopes: TOKEN_SCOPES.filter((scope) => input.scopes.includes(scope)),
          expiresAt: days == null ? null : new Date(Date.now() + days * DAY_MILLISECONDS),
        };
        return { secret, accessToken: await tx.accessToken.create({ data, omit: { hash: true } }) };
      });
    },

    list: ({ id: userId }) =>
      db.accessToken.findMany({
        where: { userId },
        omit: { hash: true },
        orderBy: [{ createdAt: "desc" }, { id: "desc" }],
      }),

    async revoke(caller, id) {
      const where = { id, userId: (await requireMember(caller)).id };
      const revoked = isId(id) ? await db.accessToken.deleteMany({ where }) : null;
      if (!revoked?.count) throw new UserError("NOT_FOUND", "You have no such access token.");
      return { id };
    },

    async verify(secret) {
      if (!secret.startsWith(TOKEN_PREFIX)) {
        throw refusal(`Send an access token as "Authorization: Bearer ${TOKEN_PREFIX}…".`);
      }
      const token = await db.accessToken.findUnique({ where: { hash: sha256(secret, "hex") } });
      if (!token) throw refusal("This access token is unknown or revoked.");
      const now = new Date();
      if (hasExpired(token, now)) throw refusal("This access token has expired.");

      if (now.getTime() - (token.lastUsedAt?.getTime() ?? 0) > TOKEN_USE_MINUTES * MINUTE) {
        const where = { id: token.id };
        await unlessDiskFull(db.accessToken.updateMany({ where, data: { lastUsedAt: now } }));
      }
      return { member: { id: token.userId }, scopes: token.scopes };
    },

    async deleteLongExpired() {
      const longAgo = new Date(Date.now() - EXPIRED_TOKEN_DAYS * DAY_MILLISECONDS);
      await db.accessToken.deleteMany({ where: { expiresAt: { lt: longAgo } } });
    },
  };
}

export function hasExpired({ expiresAt }: AccessToken, now: Date): boolean {
  return expiresAt !== null && expiresAt <= now;
}

/** Revokes all of a member's tokens together with another write. */
export async function revokeAccessTokens(tx: Tx, { id: userId }: Member): Promise<void> {
  await tx.accessToken.deleteMany({ where: { userId } });
}

function refusal(message: string): UserError {
  return new UserError("UNAUTHENTICATED", message);
}
