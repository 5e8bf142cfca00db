import { useEffect, useEffectEvent, useState } from "react";
import { useBeforeUnload, useBlocker } from "react-router-dom";
import { type Locale, mapLocales } from "#server/domain/locales.ts";
import type { Edition } from "#server/domain/newsletter/newsletter.ts";
import { type Outcome, toastOutcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import {
  type IssueFragment,
  NewsletterPreviewDocument,
  SaveIssueDocument,
} from "./newsletter.generated.ts";

type Editions = Record<Locale, Edition>;

interface Draft {
  readonly editions: Editions;
  readonly edit: (changes: Partial<Editions>) => void;
  readonly save: () => Promise<Outcome<unknown>>;
  readonly hasBeenSaved: boolean;
}

/** What the admin has typed. Moving elsewhere waits until it is saved, and closing the tab asks. */
export function useDraft(
  issue: IssueFragment,
  { savesOnLeaving }: { savesOnLeaving: boolean },
): Draft {
  const [write] = useWrite(SaveIssueDocument, { refetch: [NewsletterPreviewDocument] });
  const [initial] = useState(() => editionsOf(issue));
  const [editions, setEditions] = useState(initial);
  const [saved, setSaved] = useState<Editions>();

  function send(): Promise<Outcome<unknown>> {
    const typed = Object.values(editions).map((one) => ({
      ...one,
      locale: toApiLocale(one.locale),
    }));
    return write({ input: { id: issue.id, editions: typed } });
  }

  async function save(): Promise<Outcome<unknown>> {
    const outcome = await send();
    if (outcome.ok) setSaved(editions);
    return outcome;
  }

  const isDirty = editions !== (saved ?? initial);
  useBeforeUnload((event) => {
    if (isDirty) event.preventDefault();
  });

  const blocker = useBlocker(isDirty && savesOnLeaving);
  const leave = useEffectEvent(async () => {
    if (toastOutcome(await send())) blocker.proceed?.();
    else blocker.reset?.();
  });
  useEffect(() => {
    if (blocker.state === "blocked") void leave();
  }, [blocker.state]);

  return {
    editions,
    edit: (changes) => setEditions((old) => ({ ...old, ...changes })),
    save,
    hasBeenSaved: saved !== undefined,
  };
}

function editionsOf({ editions }: IssueFragment): Editions {
  return mapLocales((locale) => {
    const edition = editions.find((candidate) => candidate.locale === toApiLocale(locale));
    return { locale, subject: edition?.subject ?? "", markdown: edition?.markdown ?? "" };
  });
}
