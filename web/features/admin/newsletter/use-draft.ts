import { useEffect, useEffectEvent, useState } from "react";
import { useBeforeUnload, useBlocker } from "react-router-dom";
import { type Locale, mapLocales } from "#server/domain/locales.ts";
import type { Edition } from "#server/domain/newsletter/newsletter.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import type { SaveNewsletterIssueInput } from "#web/lib/api/schema.generated.ts";
import { type IssueFragment } from "./newsletter.generated.ts";

type Editions = Record<Locale, Edition>;

interface Draft {
  readonly editions: Editions;
  readonly input: SaveNewsletterIssueInput;
  readonly edit: (edition: Edition) => void;
  readonly markSaved: () => void;
}

/** What the admin has typed. Moving elsewhere waits until it is saved, and closing the tab asks. */
export function useDraft(
  { id, editions: stored }: IssueFragment,
  saveOnLeaving: (input: SaveNewsletterIssueInput) => Promise<boolean>,
): Draft {
  const [editions, setEditions] = useState<Editions>(() =>
    mapLocales((locale) => {
      const edition = stored.find((candidate) => candidate.locale === toApiLocale(locale));
      return { locale, subject: edition?.subject ?? "", markdown: edition?.markdown ?? "" };
    }),
  );
  const [saved, setSaved] = useState(editions);
  const input = {
    id,
    editions: Object.values(editions).map((one) => ({ ...one, locale: toApiLocale(one.locale) })),
  };

  const isDirty = editions !== saved;
  useBeforeUnload((event) => {
    if (isDirty) event.preventDefault();
  });

  const blocker = useBlocker(isDirty);
  const leave = useEffectEvent(async () => {
    if (await saveOnLeaving(input)) blocker.proceed?.();
    else blocker.reset?.();
  });
  useEffect(() => {
    if (blocker.state === "blocked") void leave();
  }, [blocker.state]);

  return {
    editions,
    input,
    edit: (edition) => setEditions({ ...editions, [edition.locale]: edition }),
    markSaved: () => setSaved(editions),
  };
}
