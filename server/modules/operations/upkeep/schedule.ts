import { MENU_CITIES } from "#server/domain/cafes/cities/cities.ts";
import { deleteExpiredHolds } from "#server/modules/access/held-addresses.ts";
import type { AccessTokenService } from "#server/modules/accounts/access-tokens/service.ts";
import type { SessionService } from "#server/modules/accounts/sessions/service.ts";
import type { ShopChangeService } from "#server/modules/cafes/changes/service.ts";
import type { CityDirectory } from "#server/modules/cafes/cities/directory.ts";
import type { CityEditingService } from "#server/modules/cafes/city-editing/service.ts";
import type { ShopImportUndo } from "#server/modules/cafes/import/undo/service.ts";
import type { ShopService } from "#server/modules/cafes/shops/service.ts";
import type { Inbox } from "#server/modules/community/notifications/inbox.ts";
import type { DiaryImportService } from "#server/modules/diary/transfer/import/service.ts";
import type { NewsletterService } from "#server/modules/newsletter/subscribers/service.ts";
import type { PhotoService } from "#server/modules/photos/service.ts";
import type { Platform } from "#server/platform/platform.ts";
import { deleteExpiredTokens } from "#server/platform/tokens.ts";

const HOUR = 60 * 60_000;

interface Maintained {
  readonly sessions: SessionService;
  readonly accessTokens: AccessTokenService;
  readonly cities: CityDirectory;
  readonly cityEditing: CityEditingService;
  readonly diaryImport: DiaryImportService;
  readonly photos: PhotoService;
  readonly newsletter: NewsletterService;
  readonly notificationInbox: Inbox;
  readonly shopChanges: ShopChangeService;
  readonly shopImportUndo: ShopImportUndo;
  readonly shops: ShopService;
}

/** A server's chores, done at start and then at intervals. */
export function scheduleUpkeep(platform: Platform, services: Maintained): void {
  const { db, jobs, rateLimits } = platform;
  jobs.every("expired sessions", HOUR, () => services.sessions.deleteExpired());
  jobs.every("expired tokens", HOUR, () => deleteExpiredTokens(db));
  jobs.every("expired access tokens", HOUR, () => services.accessTokens.deleteLongExpired());
  jobs.every("held addresses", HOUR, () => deleteExpiredHolds(db));
  jobs.every("expired rate limits", HOUR, () => rateLimits.deleteExpired());
  jobs.every("abandoned photos", HOUR, () => services.photos.sweep());
  jobs.every("old imports", HOUR, () => services.diaryImport.forgetOld());
  jobs.every("unconfirmed subscribers", HOUR, () => services.newsletter.deleteUnconfirmed());
  jobs.every("old notifications", HOUR, (signal) => services.notificationInbox.forgetOld(signal));
  jobs.every("old shop revisions", HOUR, () => services.shopChanges.prune());
  jobs.every("old shop imports", HOUR, () => services.shopImportUndo.forgetOld());
  // At start, a full disk may have prevented it.
  jobs.every("search index", HOUR, () => services.cityEditing.catchUp());
  // Reading hours for the first time is slow. Only the cities in the menu are worth doing ahead.
  jobs.every("opening hours", HOUR, async (signal) => {
    for (const city of (await services.cities.listed()).slice(0, MENU_CITIES)) {
      signal.throwIfAborted();
      await services.shops.openingsIn(city, new Date());
    }
  });
}
