/** Access tokens as HTTP carries them (RFC 6750). */
import type { FastifyRequest } from "fastify";
import type { Application } from "#server/app/application.ts";
import type { Answer } from "#server/http/cache/answers.ts";
import { sendFailure } from "#server/http/failures.ts";
import type { Grant } from "#server/modules/access/token-caller.ts";
import { UserError } from "#server/platform/user-error.ts";
import { identifyRequester } from "#server/platform/work/requester.ts";

const grants = new WeakMap<FastifyRequest, Promise<Grant>>();

/** Basic is for a proxy in front of the site. Anything else is a token, or an attempt at one. */
export function hasToken({ headers }: Pick<FastifyRequest, "headers">): boolean {
  return headers.authorization !== undefined && !/^basic /i.test(headers.authorization);
}

/** What the request's token stands for, looked up once. It rejects if the token does not work. */
export function grantOf({ services }: Application, request: FastifyRequest): Promise<Grant> {
  const secret = /^bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";
  async function verify(): Promise<Grant> {
    const verified = await services.accessTokens.verify(secret);
    identifyRequester(verified.member.id);
    return verified;
  }
  const grant = grants.get(request) ?? verify();
  grants.set(request, grant);
  return grant;
}

export function challengeTo(request: FastifyRequest): string {
  return hasToken(request) ? 'Bearer error="invalid_token"' : "Bearer";
}

/** The API's 401 for a token that does not work, even if only public data was asked for. */
export async function refusalOfToken(
  application: Application,
  request: FastifyRequest,
): Promise<Answer | undefined> {
  try {
    await grantOf(application, request);
    return undefined;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const { code, message } = error;
    return async (reply) =>
      sendFailure(reply.status(401).header("www-authenticate", challengeTo(request)), {
        code,
        message,
      });
  }
}
