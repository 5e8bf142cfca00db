import { DRAFT } from "#web/lib/drafts/draft-store.ts";
import { DIARY_DRAFTS, DIARY_OUTBOX, privateKey } from "#web/lib/storage/private-keys.ts";
import { browserStorage } from "#web/lib/storage/web-storage.ts";

/** Whether the browser holds anything of the member's that a logout would destroy. */
export async function hasUnsentWork(memberId: string): Promise<boolean> {
  const has = (name: string): boolean =>
    browserStorage.keys().some((key) => key.startsWith(privateKey(memberId, name)));
  if (has(DRAFT) || has(DIARY_OUTBOX)) return true;
  if (!has(DIARY_DRAFTS)) return false;
  // The diary also stores a form that was only opened.
  return import("#web/features/diary/drafts/drafts.ts").then(
    ({ draftStore, isWorthKeeping }) => draftStore(memberId).read().some(isWorthKeeping),
    () => true,
  );
}
