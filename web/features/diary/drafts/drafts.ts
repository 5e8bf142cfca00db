/** Entries that are being written, as the browser stores them. */
import type { JsonObject } from "#server/domain/json.ts";
import { uploadsOf } from "#web/features/diary/photos/upload-queue.ts";
import { newKey } from "#web/lib/drafts/key.ts";
import { withDefaults } from "#web/lib/storage/defaults.ts";
import { DIARY_DRAFTS, privateKey } from "#web/lib/storage/private-keys.ts";
import { listStore, type Store } from "#web/lib/storage/store.ts";
import { type Fields, toFields } from "#web/features/diary/form/fields.ts";

export interface Draft {
  /** Also a new entry's id and idempotency key, so however often a draft is sent, it makes one entry. */
  readonly key: string;
  /** The entry that it edits, if any. */
  readonly entryId: string | null;
  readonly initial: Fields;
  readonly fields: Fields;
}

const BLANK = toFields({}, "en", "celsius");

export function draftStore(memberId: string): Store<readonly Draft[]> {
  return listStore({
    key: privateKey(memberId, DIARY_DRAFTS),
    version: 1,
    field: "drafts",
    revive: reviveDraft,
  });
}

/** A field that the draft lacks counts as unchanged, so sending an edit does not erase it. */
export function reviveDraft(stored: JsonObject): Draft {
  const initial = withDefaults(BLANK, stored.initial);
  const fields = withDefaults(BLANK, { ...initial, ...withDefaults({}, stored.fields) });
  return { ...withDefaults({ key: newKey(), entryId: null }, stored), initial, fields };
}

/** Whether the member has put anything into it since it opened. */
export function isTouched({ initial, fields }: Draft): boolean {
  return JSON.stringify(initial) !== JSON.stringify(fields);
}

/** A new entry that came filled in, as from a guided brew, is worth as much as one written in. */
export function isWorthKeeping(draft: Draft): boolean {
  const cameFilledIn = draft.entryId === null && draft.initial.title !== "";
  return cameFilledIn || isTouched(draft) || uploadsOf(draft.key).length > 0;
}
