import { analyzeGrownTables } from "#server/platform/database/planner-statistics.ts";
import { deleteExpiredTokens } from "#server/platform/tokens.ts";
import type { Application } from "#server/modules/application.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** A server's chores, done at start and then at intervals. */
export function scheduleUpkeep({ platform: { config, db, jobs }, services }: Application): void {
  jobs.every("expired sessions", HOUR, () => services.accounts.deleteExpiredSessions());
  jobs.every("expired tokens", HOUR, () => deleteExpiredTokens(db));
  jobs.every("expired access tokens", HOUR, () => services.accessTokens.deleteLongExpired());
  jobs.every("abandoned photos", HOUR, () => services.photos.sweep());
  jobs.every("unconfirmed subscribers", HOUR, () => services.newsletter.deleteUnconfirmed());
  jobs.every("shops in memory", HOUR, (signal) => services.shops.warmUp(signal));
  if (!config.databaseUrl) jobs.every("planner statistics", MINUTE, () => analyzeGrownTables(db));
}
