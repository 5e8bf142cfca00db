import { type Locale, mapLocales } from "#server/domain/locales.ts";
import type { Edition } from "#server/domain/newsletter/newsletter.ts";
import { type Draft, type Saved, useDraft } from "#web/lib/drafts/use-draft.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import type { IssueFragment } from "./newsletter.generated.ts";

export type Editions = Record<Locale, Edition>;

/** What the admin has typed into an issue. It outlives an issue that is sent or deleted elsewhere. */
export function useIssueDraft(
  id: string,
  issue: IssueFragment | undefined,
  readAgain: () => Promise<IssueFragment | undefined>,
): Draft<Editions> {
  return useDraft(`issue.${id}`, savedOf(issue), async () => {
    const latest = await readAgain();
    return latest && savedOf(latest);
  });
}

function savedOf(issue: IssueFragment | undefined): Saved<Editions> {
  const values = mapLocales((locale) => {
    const edition = issue?.editions.find((candidate) => candidate.locale === toApiLocale(locale));
    return { locale, subject: edition?.subject ?? "", markdown: edition?.markdown ?? "" };
  });
  return { values, revision: issue?.revision };
}
