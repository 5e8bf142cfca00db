/** The first release's outbox, which held entries as drafts. A tab of that release may still add to it. */
import { isObject } from "#server/domain/json.ts";
import { DEFAULT_LOCALE, type Locale } from "#server/domain/locales.ts";
import { changeOf } from "#web/features/diary/drafts/change.ts";
import { type Draft, draftStore, reviveDraft } from "#web/features/diary/drafts/drafts.ts";
import { readDiary } from "#web/lib/diary/diary.ts";
import { outboxOf } from "#web/lib/diary/outbox.ts";
import { movePhotos } from "#web/lib/diary/photos/stored-photos.ts";
import { replicaOf } from "#web/lib/diary/replica.ts";
import { withDefaults } from "#web/lib/storage/defaults.ts";
import { FIRST_OUTBOX, privateKey } from "#web/lib/storage/private-keys.ts";
import { listStore, type Store } from "#web/lib/storage/store.ts";

interface WaitingDraft {
  readonly draft: Draft;
  /** The language that its numbers were typed in. */
  readonly locale: Locale;
  readonly writtenAt: string;
  readonly photoKeys: readonly string[];
}

export function firstOutbox(memberId: string): Store<readonly WaitingDraft[]> {
  return listStore<WaitingDraft>({
    key: privateKey(memberId, FIRST_OUTBOX),
    version: 1,
    field: "entries",
    revive(stored) {
      if (!isObject(stored.draft)) return undefined;
      const defaults = {
        locale: DEFAULT_LOCALE,
        writtenAt: new Date().toJSON(),
        photoKeys: [],
      } as const;
      return { ...withDefaults(defaults, stored), draft: reviveDraft(stored.draft) };
    },
  });
}

/** Turns each into a change or, if it conflicts, back into a draft. Gives whether none is left. */
export async function emptyFirstOutbox(memberId: string): Promise<boolean> {
  const store = firstOutbox(memberId);
  for (const { draft, locale, writtenAt, photoKeys } of store.read()) {
    // An edit is merged with its entry, which has to be here.
    if (draft.entryId && !(await replicaOf(memberId).pull())) continue;
    const change = changeOf(draft, readDiary(memberId), locale);
    const hasPhotos = photoKeys.length > 0;
    if (change?.values) {
      if (hasPhotos && !(await movePhotos(memberId, draft.key, change.id))) continue;
      const brewedAt = change.values.brewedAt ?? (change.base ? null : writtenAt);
      outboxOf(memberId).add({ ...change, values: { ...change.values, brewedAt }, hasPhotos });
    } else {
      draftStore(memberId).write([...draftStore(memberId).read(), draft]);
    }
    store.write(store.read().filter((other) => other.draft.key !== draft.key));
  }
  return store.read().length === 0;
}
