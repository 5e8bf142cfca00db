import { MEMBER_HEADER } from "#server/domain/accounts/account.ts";
import type { Locale } from "#server/domain/locales.ts";
import type { FailureOptions, Outcome } from "#web/lib/api/outcome.ts";
import { query } from "#web/lib/api/query.ts";
import { useWrite, type WriteOptions } from "#web/lib/api/use-write.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { type Draft, mergedPhotoIds } from "./drafts.ts";
import {
  CreateDiaryEntryDocument,
  DiaryEntryPhotosDocument,
  UpdateDiaryEntryDocument,
} from "./entry-form.generated.ts";
import { changesBetween, type EntryInput, toInput } from "./fields.ts";

interface Writing {
  /** The language that its numbers were typed in. */
  readonly locale: Locale;
  /** For a new entry with no date of its own, which is otherwise dated now. */
  readonly writtenAt?: string;
}

/** Undefined if nothing could be sent. */
export type SendDraft = (draft: Draft, writing: Writing) => Promise<Outcome<unknown> | undefined>;

/** Creates or updates a draft's entry. It is refused if anyone else has logged in meanwhile. */
export function useSendDraft(
  options: FailureOptions & Pick<WriteOptions<never, never>, "refetch">,
): SendDraft {
  const context = { headers: { [MEMBER_HEADER]: useAuth().member?.id ?? "" } };
  const [create] = useWrite(CreateDiaryEntryDocument, { ...options, context });
  const [update] = useWrite(UpdateDiaryEntryDocument, { ...options, context });

  return async (draft, { locale, writtenAt }) => {
    const { key: idempotencyKey, entryId: id, fields } = draft;
    if (id === null) {
      const typed = toInput(fields, locale);
      return create({
        input: { ...typed, brewedAt: typed.brewedAt ?? writtenAt ?? null, idempotencyKey },
      });
    }
    const input = await changesTo(id, draft, locale);
    return input && update({ id, input });
  };
}

/** Undefined if the entry's present photos could not be read. */
async function changesTo(
  id: string,
  draft: Draft,
  locale: Locale,
): Promise<Partial<EntryInput> | undefined> {
  const changes = changesBetween(toInput(draft.initial, locale), toInput(draft.fields, locale));
  if (!changes.photoIds) return changes;
  const answer = await query(DiaryEntryPhotosDocument, { id }).catch(() => undefined);
  // An entry that is gone has no photos, and its update says that it is gone.
  const current = answer?.viewer?.diaryEntry?.photos.map((photo) => photo.id) ?? [];
  return answer && { ...changes, photoIds: mergedPhotoIds(draft, current) };
}
