import { RateLimiterPrisma, RateLimiterRes } from "rate-limiter-flexible";
import type { Config } from "#server/platform/config.ts";
import type { Db } from "#server/platform/database/connection.ts";
import { sha256 } from "#server/platform/sha256.ts";
import { UserError } from "#server/platform/user-error.ts";
import { type CountedBy, RATE_RULES } from "./rules.ts";

type Rules = typeof RATE_RULES;

type Count = <Name extends keyof Rules>(
  name: Name,
  subject: CountedBy[Rules[Name]["by"]],
) => Promise<void>;

export interface RateLimits {
  /** Counts one attempt, or refuses it. */
  spend: Count;
  /** Takes back an attempt that turned out not to count. */
  refund: Count;
  deleteExpired: () => Promise<void>;
}

const KEYS: { [By in keyof CountedBy]: (subject: CountedBy[By]) => string } = {
  member: ({ id }) => id,
  network: ({ network }) => network,
  "network and address": ({ network, email }) => `${network} ${email}`,
  address: ({ mailKind, email }) => `${mailKind} ${email}`,
  // Many providers ignore dots and a `+tag`, which gives one inbox endless addresses.
  inbox: ({ mailKind, email }) => `${mailKind} ${email.replace(/\+[^@]*/, "").replaceAll(".", "")}`,
};

/** Counters live in the database, so every process shares them and a restart keeps them. */
export function createRateLimits(db: Db, config: Config): RateLimits {
  // Each limiter would sweep the whole table, on a timer that outlives the database's connection.
  const store = { storeClient: db, tableName: "rateLimit", clearExpiredByTimeout: false };
  const limiters = new Map<string, RateLimiterPrisma>();
  for (const [name, rule] of Object.entries(RATE_RULES)) {
    if (!config.rateLimits && !("alwaysOn" in rule)) continue;
    const options = { keyPrefix: name, points: rule.times, duration: rule.perSeconds };
    limiters.set(name, new RateLimiterPrisma({ ...store, ...options }));
  }

  return {
    async spend(name, subject) {
      try {
        await limiters.get(name)?.consume(keyOf(name, subject));
      } catch (refusal) {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        const retryAfterSeconds = Math.ceil(refusal.msBeforeNext / 1000);
        const message = `Too many attempts. Try again in ${retryAfterSeconds} seconds.`;
        throw new UserError("RATE_LIMITED", message, { retryAfterSeconds });
      }
    },
    async refund(name, subject) {
      await limiters.get(name)?.reward(keyOf(name, subject));
    },
    async deleteExpired() {
      await db.rateLimit.deleteMany({ where: { expire: { lt: new Date() } } });
    },
  };
}

/** Hashed, since the table has no need to show e-mail and network addresses. */
function keyOf<Name extends keyof Rules>(
  name: Name,
  subject: CountedBy[Rules[Name]["by"]],
): string {
  const by: Rules[Name]["by"] = RATE_RULES[name].by;
  return sha256(KEYS[by](subject), "base64url");
}
