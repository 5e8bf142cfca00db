import { randomBytes, randomUUID } from "node:crypto";
import DataLoader from "dataloader";
import { type Adapter, type DatabaseSession, Lucia, type Session, TimeSpan } from "lucia";
import {
  type Caller,
  type Member,
  requireMember,
  type SessionTicket,
} from "#server/modules/access/caller.ts";
import { lockMember } from "#server/modules/access/member-lock.ts";
import type { Db, Tx } from "#server/platform/database/connection.ts";
import type { Session as SessionRow } from "#server/platform/database/generated/client/client.ts";
import { isId } from "#server/platform/ids.ts";
import { unlessDiskFull } from "#server/platform/outage.ts";
import type { Platform } from "#server/platform/platform.ts";
import { sha256 } from "#server/platform/sha256.ts";
import { UserError } from "#server/platform/user-error.ts";
import { type Device, describeDevice } from "./device.ts";

interface SessionAttributes extends Device {
  publicId: string;
  remembered: boolean;
  createdAt: Date;
}

declare module "lucia" {
  interface Register {
    Lucia: Lucia<SessionAttributes>;
    DatabaseSessionAttributes: SessionAttributes;
  }
}

/** A session that is used in the second half of this span is extended to the whole span. */
const IDLE_LIFETIME = new TimeSpan(30, "d");
const ABSOLUTE_LIFETIME = new TimeSpan(365, "d");

/** A session as its member may see it. Its id is the public one. */
export interface SessionSummary extends Device {
  readonly id: string;
  readonly startedAt: Date;
}

interface ResumedSession {
  /** The public one. */
  readonly id: string;
  readonly member: Member;
  /** Present when the session was extended, and the browser's copy should be too. */
  readonly renewed?: SessionTicket;
}

export interface SessionService {
  start: (member: Member, remembered: boolean, userAgent: string) => Promise<SessionTicket>;
  resume: (token: string) => Promise<ResumedSession | null>;
  /** Those that still work, newest first. */
  /** Neither checks nor renews the session, so it must grant nothing. */
  holderOf: (token: string) => Promise<Member | null>;
  list: (member: Member) => Promise<SessionSummary[]>;
  /** False if the member has no session with that public id. */
  end: (member: Member, id: string) => Promise<boolean>;
  /** Ends one of the caller's sessions, which may be the present one. */
  signOutOf: (caller: Caller, id: string) => Promise<{ id: string }>;
  signOutEverywhere: (caller: Caller) => Promise<void>;
  deleteExpired: () => Promise<void>;
}

export function createSessionService({ db }: Platform): SessionService {
  const lucia = new Lucia(prismaAdapter(db), {
    sessionExpiresIn: IDLE_LIFETIME,
    getSessionAttributes: (attributes) => attributes,
  });

  async function end({ id: userId }: Member, publicId: string): Promise<boolean> {
    const where = { userId, publicId };
    return isId(publicId) && (await db.session.deleteMany({ where })).count > 0;
  }

  return {
    async start(member, remembered, userAgent) {
      const token = randomBytes(32).toString("base64url");
      const attributes = {
        publicId: randomUUID(),
        remembered,
        createdAt: new Date(),
        ...describeDevice(userAgent),
      };
      const session = await lucia.createSession(member.id, attributes, { sessionId: idOf(token) });
      return ticketFor(session, token);
    },

    async resume(token) {
      const { session } = await lucia.validateSession(idOf(token));
      if (!session) return null;
      if (Date.now() - session.createdAt.getTime() > ABSOLUTE_LIFETIME.milliseconds()) {
        await lucia.invalidateSession(session.id);
        return null;
      }
      const renewed = session.fresh ? ticketFor(session, token) : undefined;
      return { id: session.publicId, member: { id: session.userId }, renewed };
    },

    async holderOf(token) {
      const row = await db.session.findUnique({
        where: { id: idOf(token) },
        select: { userId: true },
      });
      return row && { id: row.userId };
    },

    async list({ id: userId }) {
      const now = Date.now();
      const rows = await db.session.findMany({
        where: {
          userId,
          expiresAt: { gt: new Date(now) },
          createdAt: { gt: new Date(now - ABSOLUTE_LIFETIME.milliseconds()) },
        },
        orderBy: { createdAt: "desc" },
      });
      return rows.map(({ publicId, createdAt, browser, system }) => ({
        id: publicId,
        startedAt: createdAt,
        browser,
        system,
      }));
    },

    end,

    async signOutOf(caller, id) {
      if (!(await end(await requireMember(caller), id))) {
        throw new UserError("NOT_FOUND", "You have no such session.");
      }
      if (id === (await caller.sessionId())) caller.signedOut();
      return { id };
    },

    async signOutEverywhere(caller) {
      const member = await caller.member();
      if (member) await lucia.invalidateUserSessions(member.id);
      caller.signedOut();
    },

    deleteExpired: () => lucia.deleteExpiredSessions(),
  };
}

/** Ends a member's sessions together with another write, but for the one with this public id. */
export async function endSessions(
  tx: Tx,
  { id: userId }: Member,
  kept: string | null,
): Promise<void> {
  await tx.session.deleteMany({ where: { userId, publicId: { not: kept ?? undefined } } });
}

/** Lucia stores the id as given, so it gets a hash: a leaked table then signs nobody in. */
function idOf(token: string): string {
  return sha256(token, "hex");
}

function ticketFor(session: Session, token: string): SessionTicket {
  return {
    sessionId: session.publicId,
    token,
    keepUntil: session.remembered ? session.expiresAt : null,
  };
}

function toLucia({ id, userId, expiresAt, ...attributes }: SessionRow): DatabaseSession {
  return { id, userId, expiresAt, attributes };
}

function prismaAdapter(db: Db): Adapter {
  // Requests that arrive together share a statement. Nothing is kept, so a logout counts at once.
  const rows = new DataLoader(
    async (ids: readonly string[]) => {
      const found = await db.session.findMany({ where: { id: { in: [...ids] } } });
      return ids.map((id) => found.find((row) => row.id === id));
    },
    { cache: false, batchScheduleFn: setImmediate, maxBatchSize: 100 },
  );

  return {
    async getSessionAndUser(id) {
      const row = await rows.load(id);
      return row ? [toLucia(row), { id: row.userId, attributes: {} }] : [null, null];
    },
    async getUserSessions(userId) {
      return (await db.session.findMany({ where: { userId } })).map(toLucia);
    },
    async setSession({ attributes, ...session }) {
      await db.$transaction(async (tx) => {
        await lockMember(tx, { id: session.userId });
        await tx.session.create({ data: { ...session, ...attributes } });
      });
    },
    async updateSessionExpiration(id, expiresAt) {
      await unlessDiskFull(db.session.updateMany({ where: { id }, data: { expiresAt } }));
    },
    async deleteSession(id) {
      await db.session.deleteMany({ where: { id } });
    },
    async deleteUserSessions(userId) {
      await db.session.deleteMany({ where: { userId } });
    },
    async deleteExpiredSessions() {
      await db.session.deleteMany({ where: { expiresAt: { lte: new Date() } } });
    },
  };
}
