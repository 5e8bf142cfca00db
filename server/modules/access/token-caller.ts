import type { TokenScope } from "#server/domain/access/access-tokens.ts";
import { UserError } from "#server/platform/user-error.ts";
import { type Caller, closedToTokens, type Member } from "./caller.ts";

/** What a working token stands for. */
export interface Grant {
  readonly member: Member;
  readonly scopes: readonly TokenScope[];
}

/**
 * The caller of a request that bears an access token. Its `member()` throws, so every
 * service is closed to it until a field or a route calls `withScope`.
 */
export function tokenCaller(
  sender: Pick<Caller, "network" | "userAgent">,
  grant: () => Promise<Grant>,
): Caller {
  function refuse(): never {
    throw closedToTokens();
  }
  // An unknown or expired token gets that error, and not FORBIDDEN.
  const verifyAndRefuse = (): Promise<never> => grant().then(refuse);

  const caller: Caller = {
    ...sender,
    hasToken: true,
    member: verifyAndRefuse,
    permissions: verifyAndRefuse,
    sessionId: verifyAndRefuse,
    signedIn: refuse,
    signedOut: refuse,
    async withScope(...scopes) {
      const { member, scopes: granted } = await grant();
      if (!scopes.some((scope) => granted.includes(scope))) {
        const message = `This access token lacks the scope ${scopes.join(" or ")}.`;
        throw new UserError("FORBIDDEN", message);
      }
      return { ...caller, member: () => Promise.resolve(member) };
    },
  };
  return caller;
}
