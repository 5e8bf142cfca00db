import { useTranslation } from "react-i18next";
import { MEMBER_HEADER } from "#server/domain/accounts/account.ts";
import type { Locale } from "#server/domain/locales.ts";
import { type FailureOptions, type Outcome, unresolved } from "#web/lib/api/outcome.ts";
import { query } from "#web/lib/api/query.ts";
import { useWrite, type WriteOptions } from "#web/lib/api/use-write.ts";
import { changesBetween } from "#web/lib/drafts/merge.ts";
import { toApiLocale } from "#web/lib/i18n/locale.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { type Draft, mergedPhotoIds, rebased } from "./drafts.ts";
import {
  CreateDiaryEntryDocument,
  SavedEntryDocument,
  UpdateDiaryEntryDocument,
} from "#web/features/diary/form/entry-form.generated.ts";
import { toFields, toInput } from "#web/features/diary/form/fields.ts";
import { useDrafts } from "./use-drafts.ts";

interface Writing {
  /** The language that its numbers were typed in. */
  readonly locale: Locale;
  /** For a new entry with no date of its own, which is otherwise dated now. */
  readonly writtenAt?: string;
}

/** Undefined if nothing could be sent. */
export type SendDraft = (draft: Draft, writing: Writing) => Promise<Outcome<unknown> | undefined>;

/** No entry has it, so an update that names it can only be refused, with the reason. */
const NO_REVISION = 0;

/** Creates or updates a draft's entry. It is refused if anyone else has logged in meanwhile. */
export function useSendDraft(
  options: FailureOptions & Pick<WriteOptions<never, never>, "refetch">,
): SendDraft {
  const { t } = useTranslation();
  const drafts = useDrafts();
  const context = { headers: { [MEMBER_HEADER]: useAuth().member?.id ?? "" } };
  const [create] = useWrite(CreateDiaryEntryDocument, { ...options, context });
  const [update] = useWrite(UpdateDiaryEntryDocument, { ...options, context });

  /** It sends only what was changed, so that a time or a number that the form rounded stays as it was. */
  async function edit(
    id: string,
    draft: Draft,
    locale: Locale,
    refused?: number,
  ): ReturnType<SendDraft> {
    const variables = { id, locale: toApiLocale(locale) };
    const answer = await query(SavedEntryDocument, variables).catch(() => undefined);
    const saved = answer?.viewer?.diaryEntry;
    const expectedRevision = saved?.revision ?? NO_REVISION;
    if (!answer || expectedRevision === refused) return undefined;

    const theirs = saved ? toFields(saved, locale, draft.initial.scale) : draft.initial;
    const { base, values, conflicts } = rebased(draft, theirs);
    if (conflicts.length > 0) {
      drafts.change(draft.key, () => ({ theirs }));
      return unresolved(t);
    }

    const changes = changesBetween(toInput(base, locale), toInput(values, locale));
    const photoIds = changes.photoIds && mergedPhotoIds(draft, theirs.photoIds);
    const outcome = await update({ id, input: { ...changes, photoIds, expectedRevision } });
    const isStale = !outcome.ok && outcome.refusal?.code === "CONFLICT";
    return isStale ? edit(id, draft, locale, expectedRevision) : outcome;
  }

  return (draft, { locale, writtenAt }) => {
    const { key: idempotencyKey, entryId, fields } = draft;
    if (entryId !== null) return edit(entryId, draft, locale);
    const typed = toInput(fields, locale);
    return create({
      input: { ...typed, brewedAt: typed.brewedAt ?? writtenAt ?? null, idempotencyKey },
    });
  };
}
