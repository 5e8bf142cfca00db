import type { AccessTokenService } from "#server/modules/accounts/access-tokens/service.ts";
import type { SessionService } from "#server/modules/accounts/sessions/service.ts";
import type { ShopService } from "#server/modules/cafes/shops/service.ts";
import type { NewsletterService } from "#server/modules/newsletter/subscribers/service.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import { analyzeGrownTables } from "#server/platform/database/planner-statistics.ts";
import type { Platform } from "#server/platform/platform.ts";
import { deleteExpiredTokens } from "#server/platform/tokens.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

interface Maintained {
  readonly sessions: SessionService;
  readonly accessTokens: AccessTokenService;
  readonly photos: PhotoService;
  readonly newsletter: NewsletterService;
  readonly shops: ShopService;
}

/** A server's chores, done at start and then at intervals. */
export function scheduleUpkeep(platform: Platform, services: Maintained): void {
  const { config, db, jobs, rateLimits } = platform;
  jobs.every("expired sessions", HOUR, () => services.sessions.deleteExpired());
  jobs.every("expired tokens", HOUR, () => deleteExpiredTokens(db));
  jobs.every("expired access tokens", HOUR, () => services.accessTokens.deleteLongExpired());
  jobs.every("expired rate limits", HOUR, () => rateLimits.deleteExpired());
  jobs.every("abandoned photos", HOUR, () => services.photos.sweep());
  jobs.every("unconfirmed subscribers", HOUR, () => services.newsletter.deleteUnconfirmed());
  jobs.every("shops in memory", HOUR, (signal) => services.shops.warmUp(signal));
  if (!config.databaseUrl) jobs.every("planner statistics", MINUTE, () => analyzeGrownTables(db));
}
