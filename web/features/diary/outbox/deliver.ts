import { withPhoto } from "#web/features/diary/drafts/drafts.ts";
import type { SendDraft } from "#web/features/diary/drafts/use-send-draft.ts";
import { forgetPhoto, storedPhotos } from "#web/features/diary/photos/stored-photos.ts";
import { isPassing, upload } from "#web/features/diary/photos/upload.ts";
import { isReachable } from "#web/lib/api/network.ts";
import type { WaitingEntry } from "./outbox-store.ts";
import type { Outbox } from "./use-outbox.ts";

/** "refused" needs the member's attention. "not now" passes by itself, and "logged out" may not. */
export type Delivery = "saved" | "refused" | "not now" | "logged out";

interface Sender {
  readonly memberId: string;
  readonly outbox: Outbox;
  readonly sendDraft: SendDraft;
}

/**
 * Uploads a waiting entry's photos, and then saves it. Each step is recorded, so a try that is cut
 * short is taken up by the next, and the draft's key makes a repeated save harmless.
 */
export async function deliver(key: string, sender: Sender): Promise<Delivery> {
  const { memberId, outbox, sendDraft } = sender;
  // At any moment the member can reopen the entry or log out, in this tab or in another.
  const waiting = (): WaitingEntry | undefined =>
    outbox.current().find(({ draft }) => draft.key === key);

  const entry = (await isReachable()) && waiting();
  if (!entry) return "not now";

  const [photoKey, ...photoKeys] = entry.photoKeys;
  if (photoKey === undefined) {
    const outcome = await sendDraft(entry.draft, entry);
    if (outcome?.ok) return "saved";
    const code = outcome?.refusal?.code;
    if (code === "UNAUTHENTICATED") return "logged out";
    return !code || code === "RATE_LIMITED" ? "not now" : "refused";
  }

  const photos = await storedPhotos(memberId, key);
  if (!photos) return "not now";
  const photo = photos.find((each) => each.key === photoKey);
  if (!photo) return "refused";

  const result = await upload(photo.file, { memberId });
  if (result === "UNAUTHENTICATED") return "logged out";
  if (typeof result === "string") return isPassing(result) ? "not now" : "refused";
  if (waiting()?.writtenAt !== entry.writtenAt) return "not now";

  const photoIds = withPhoto(entry.draft.fields.photoIds, result.id, photo.replaces);
  const draft = { ...entry.draft, fields: { ...entry.draft.fields, photoIds } };
  outbox.replace({ ...entry, draft, photoKeys });
  await forgetPhoto(memberId, photoKey);
  return deliver(key, sender);
}
