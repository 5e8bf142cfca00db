import { useState } from "react";
import { useTranslation } from "react-i18next";
import { checkEntry } from "#server/domain/diary/entry.ts";
import { useOutbox } from "#web/features/diary/outbox/use-outbox.ts";
import type { Photos } from "#web/features/diary/photos/use-photos.ts";
import { useOutcome } from "#web/features/diary/use-outcome.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { isReachable } from "#web/lib/api/network.ts";
import { byField, type FieldErrors } from "#web/lib/api/field-errors.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { showToast } from "#web/lib/toasts.ts";
import type { RefusalFragment } from "#web/lib/api/user-error.generated.ts";
import type { Draft } from "./drafts.ts";
import { toInput } from "./fields.ts";
import { sendDraft } from "./send-draft.ts";
import { useDrafts } from "./use-drafts.ts";

interface Saver {
  readonly isSaving: boolean;
  /** What the last try found wrong. */
  readonly issues: FieldErrors;
  /**
   * Whether the entry was saved, or left in the outbox for want of a network. If neither, the
   * member has been told why, and the draft is kept.
   */
  readonly save: (isDateUnfinished: boolean) => Promise<boolean>;
}

export function useSave(draft: Draft, photos: Photos): Saver {
  const { t } = useTranslation("diary");
  const { t: common } = useTranslation();
  const locale = useLocale();
  const drafts = useDrafts();
  const outcome = useOutcome();
  const outbox = useOutbox();
  const { member } = useAuth();
  const [isSaving, setSaving] = useState(false);
  const [issues, setIssues] = useState<FieldErrors>({});

  function isValid(isDateUnfinished: boolean): boolean {
    const { brewedAt, ...input } = toInput(draft.fields, locale);
    const date = brewedAt ? new Date(brewedAt) : null;
    const found = checkEntry({ ...input, brewedAt: isDateUnfinished ? new Date(NaN) : date });
    const named = byField(found);
    setIssues(named);
    if (named.title === "REQUIRED") outcome.failed(t("form.titleRequired"));
    else if (found.length > 0) outcome.failed(common("errors.checkFields"));
    return found.length === 0;
  }

  async function send(memberId: string): Promise<RefusalFragment | boolean | "unreachable"> {
    if (!(await isReachable())) return "unreachable";
    const latest = (await photos.finish()) && drafts.find(draft.key);
    const answer = latest ? await sendDraft(latest, { memberId, locale }) : false;
    // The network may have gone meanwhile.
    return answer !== false || (await isReachable()) ? answer : "unreachable";
  }

  async function leaveInOutbox(): Promise<boolean> {
    const photoKeys = await photos.setAside();
    const latest = drafts.find(draft.key);
    if (!photoKeys || !latest) return false;
    outbox.add(latest, photoKeys);
    showToast({ tone: "success", title: t("outbox.kept"), description: t("outbox.keptText") });
    return true;
  }

  async function save(isDateUnfinished: boolean): Promise<boolean> {
    if (isSaving || !member || !isValid(isDateUnfinished)) return false;
    setSaving(true);
    const answer = await send(member.id);
    const isWaiting = answer === "unreachable" && (await leaveInOutbox());
    setSaving(false);

    if (isWaiting) return true;
    if (answer === true) {
      drafts.remove(draft.key);
      outcome.succeeded(t(draft.entryId ? "entries.updated" : "entries.added"));
      return true;
    }
    const refusal = typeof answer === "object" ? answer : undefined;
    const failure = draft.entryId ? "entries.updateFailed" : "entries.addFailed";
    setIssues(byField(refusal?.issues ?? []));
    outcome.failed(t(refusal?.code === "NOT_FOUND" ? "entries.gone" : failure), refusal);
    return false;
  }

  return { isSaving, issues, save };
}
