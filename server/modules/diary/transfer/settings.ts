import { DEFAULT_LOCALE, isLocale, type Locale } from "#server/domain/locales.ts";
import type { Member } from "#server/modules/access/caller.ts";
import type { Db } from "#server/platform/database/connection.ts";

/** What a file's dates and numbers mean to a member. */
export interface MemberSettings {
  readonly locale: Locale;
  readonly timezone: string;
}

export async function settingsOf(db: Db, { id }: Member): Promise<MemberSettings> {
  const user = await db.user.findUnique({ where: { id } });
  return {
    locale: isLocale(user?.locale) ? user.locale : DEFAULT_LOCALE,
    timezone: user?.timezone ?? "UTC",
  };
}
