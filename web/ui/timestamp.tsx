import type { ReactNode } from "react";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { useHydrated } from "#web/lib/use-hydrated.ts";

/** An instant in the reader's language and time zone. The server knows no zone, so it gives the day. */
export function Timestamp({ iso }: { iso: string }): ReactNode {
  const language = LANGUAGE_TAGS[useLocale()];
  return (
    <time dateTime={iso}>
      {useHydrated()
        ? new Date(iso).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" })
        : iso.slice(0, "YYYY-MM-DD".length)}
    </time>
  );
}
