import { parse, serialize } from "cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Application } from "#server/app/application.ts";
import { MEMBER_HEADER } from "#server/domain/accounts/account.ts";
import type { Caller, Member, SessionTicket, Permissions } from "#server/modules/access/caller.ts";
import { tokenCaller } from "#server/modules/access/token-caller.ts";
import { networkOf } from "#server/platform/rate-limits/network.ts";
import { identifyRequester } from "#server/platform/work/requester.ts";
import { grantOf, hasToken } from "./bearer.ts";

const SESSION_COOKIE = "beanbelt_session";

export interface HttpCaller extends Caller {
  /** Whether the answer may depend on who asked. */
  readonly isPersonal: () => boolean;
}

/** Who sent a request: by its access token if it has one, whether or not that works. */
export function callerOf(
  application: Application,
  request: FastifyRequest,
  reply: FastifyReply,
): HttpCaller {
  if (!hasToken(request)) return sessionCaller(application, request, reply);
  const caller = tokenCaller(senderOf(request), () => grantOf(application, request));
  return { ...caller, isPersonal: () => true };
}

function senderOf(request: FastifyRequest): Pick<Caller, "network" | "userAgent"> {
  return { network: networkOf(request.ip), userAgent: request.headers["user-agent"] ?? "" };
}

/** By the session cookie. A page of another origin can neither use nor set that cookie. */
function sessionCaller(
  { platform, services }: Application,
  request: FastifyRequest,
  reply: FastifyReply,
): HttpCaller {
  const { publicUrl } = platform.config;
  const trusted = !isForeign(request, publicUrl);
  let member: Promise<Member | null> | undefined;
  let permissions: Promise<Permissions | null> | undefined;
  let sessionId: string | null = null;

  function setCookie(token: string, expires: Date | undefined): void {
    if (!trusted) return;
    const secure = publicUrl?.startsWith("https:") ?? request.protocol === "https";
    const attributes = { path: "/", httpOnly: true, sameSite: "lax", secure, expires } as const;
    reply
      .removeHeader("set-cookie")
      .header("set-cookie", serialize(SESSION_COOKIE, token, attributes));
  }

  const keep = (ticket: SessionTicket): void =>
    setCookie(ticket.token, ticket.keepUntil ?? undefined);

  async function resume(): Promise<Member | null> {
    const token = trusted ? sessionTokenOf(request) : undefined;
    const session = token ? await services.sessions.resume(token) : null;
    if (session?.renewed) keep(session.renewed);
    const expected = request.headers[MEMBER_HEADER];
    if (expected !== undefined && expected !== session?.member.id) return null;
    if (session) identifyRequester(session.member.id);
    sessionId = session?.id ?? null;
    return session?.member ?? null;
  }

  async function lookUpPermissions(): Promise<Permissions | null> {
    const found = await (member ??= resume());
    return found && services.roles.permissionsOf(found);
  }

  const { network, userAgent } = senderOf(request);
  const caller: HttpCaller = {
    network,
    userAgent,
    hasToken: false,
    withScope: () => Promise.resolve(caller),
    isPersonal: () => member !== undefined,
    member: () => (member ??= resume()),
    permissions: () => (permissions ??= lookUpPermissions()),
    sessionId: async () => (await (member ??= resume())) && sessionId,
    signedIn(newMember, ticket) {
      sessionId = ticket.sessionId;
      permissions = undefined;
      member = Promise.resolve(newMember);
      keep(ticket);
    },
    signedOut() {
      permissions = undefined;
      member = Promise.resolve(null);
      setCookie("", new Date(0));
    },
  };
  return caller;
}

export function sessionTokenOf(request: FastifyRequest): string | undefined {
  return parse(request.headers.cookie ?? "")[SESSION_COOKIE];
}

/** Whether a request may come from a member, judged by its headers alone. */
export function hasCredentials(request: Pick<FastifyRequest, "headers">): boolean {
  return hasToken(request) || (request.headers.cookie?.includes(SESSION_COOKIE) ?? false);
}

/** Browsers say where a request comes from. A script that sends neither header is not foreign. */
export function isForeign(request: FastifyRequest, publicUrl: string | undefined): boolean {
  const { origin, "sec-fetch-site": site } = request.headers;
  if (site === "cross-site" || site === "same-site") return true;
  if (origin === undefined || origin === publicUrl || site === "same-origin") return false;
  return !URL.canParse(origin) || new URL(origin).host !== request.host;
}
