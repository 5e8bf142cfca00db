import type { ReactNode } from "react";
import { LANGUAGE_TAGS } from "#server/domain/locales.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { useHydrated } from "#web/lib/use-hydrated.ts";
import { styled } from "#web/ui/styled.tsx";

/** The day of an issue. The server does not know the reader's time zone, and so takes UTC. */
export function SentOn({ iso }: { iso: string }): ReactNode {
  const language = LANGUAGE_TAGS[useLocale()];
  const timeZone = useHydrated() ? undefined : "UTC";
  return (
    <styled.time dateTime={iso} textStyle="eyebrow" color="accent" suppressHydrationWarning>
      {new Date(iso).toLocaleDateString(language, { dateStyle: "long", timeZone })}
    </styled.time>
  );
}
