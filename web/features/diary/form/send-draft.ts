import { MEMBER_HEADER } from "#server/domain/accounts/account.ts";
import type { Locale } from "#server/domain/locales.ts";
import { mutate } from "#web/lib/api/mutate.ts";
import { query } from "#web/lib/api/query.ts";
import type { RefusalFragment } from "#web/lib/api/user-error.generated.ts";
import { type Draft, mergedPhotoIds } from "./drafts.ts";
import {
  CreateDiaryEntryDocument,
  DiaryEntryPhotosDocument,
  UpdateDiaryEntryDocument,
  type UpdateDiaryEntryMutation,
} from "./entry-form.generated.ts";
import { changesBetween, type EntryInput, toInput } from "./fields.ts";

interface Circumstances {
  /** Whose draft it is. It is refused if anyone else has logged in since. */
  readonly memberId: string;
  /** The language that its numbers were typed in. */
  readonly locale: Locale;
  /** For a new entry with no date of its own, which is otherwise dated now. */
  readonly writtenAt?: string;
}

/** Gives true once it is saved, and false if no answer came. */
export async function sendDraft(
  draft: Draft,
  { memberId, locale, writtenAt }: Circumstances,
): Promise<RefusalFragment | boolean> {
  const headers = { [MEMBER_HEADER]: memberId };
  const { key: idempotencyKey, entryId: id, fields } = draft;

  if (id === null) {
    const typed = toInput(fields, locale);
    const input = { ...typed, brewedAt: typed.brewedAt ?? writtenAt ?? null, idempotencyKey };
    return outcomeOf(await mutate(CreateDiaryEntryDocument, { input }, headers));
  }
  const input = await changesTo(id, draft, locale);
  return outcomeOf(input && (await mutate(UpdateDiaryEntryDocument, { id, input }, headers)));
}

function outcomeOf(answer: UpdateDiaryEntryMutation | undefined): RefusalFragment | boolean {
  return answer?.result.__typename === "UserError" ? answer.result : answer !== undefined;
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
