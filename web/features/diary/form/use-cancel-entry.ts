import { useTranslation } from "react-i18next";
import { useOutbox } from "#web/features/diary/outbox/use-outbox.ts";
import type { Photos } from "#web/features/diary/photos/use-photos.ts";
import { showToast } from "#web/lib/toasts.ts";
import { type Draft, isTouched } from "#web/features/diary/drafts/drafts.ts";
import { useDrafts } from "#web/features/diary/drafts/use-drafts.ts";

interface Handlers {
  readonly onCancel: () => void;
  readonly onUndo: () => void;
}

/** Puts a reopened entry back into the outbox as it was. Any other draft is discarded, with undo. */
export function useCancelEntry(draft: Draft, photos: Photos, on: Handlers): () => Promise<void> {
  const { t } = useTranslation("diary");
  const drafts = useDrafts();
  const outbox = useOutbox();

  return async () => {
    const photoKeys = (await photos.setAside()) ?? [];
    const latest = drafts.find(draft.key) ?? draft;
    const { queued, fields } = latest;
    if (queued) {
      const before = { ...queued.fields, photoIds: fields.photoIds };
      outbox.add({ ...latest, fields: before }, photoKeys, queued.locale);
    } else if (isTouched(latest) || photoKeys.length > 0) {
      showToast({
        tone: "success",
        title: t("form.discarded"),
        onUndo() {
          drafts.restore(latest);
          on.onUndo();
        },
        onFinal: () => photos.abandon(photoKeys),
      });
    }
    drafts.remove(draft.key);
    on.onCancel();
  };
}
