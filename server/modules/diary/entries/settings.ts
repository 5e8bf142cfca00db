import { DEFAULT_LOCALE, isLocale, type Locale } from "#server/domain/locales.ts";
import type { Member } from "#server/modules/access/caller.ts";
import type { Db } from "#server/platform/database/connection.ts";

/** The language and the time zone in which a member reads numbers and dates. */
export interface MemberSettings {
  readonly locale: Locale;
  readonly timezone: string;
}

export async function settingsOf(db: Db, { id }: Member): Promise<MemberSettings> {
  const user = await db.user.findUnique({
    where: { id },
    select: { locale: true, timezone: true },
  });
  return {
    locale: isLocale(user?.locale) ? user.locale : DEFAULT_LOCALE,
    timezone: user?.timezone ?? "UTC",
  };
}
