import { type SyntheticEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { checkBrewedAt, checkEntry } from "#server/domain/diary/entry.ts";
import { DiaryEntriesDocument } from "#web/features/diary/entries/entries.generated.ts";
import { useOutbox } from "#web/features/diary/outbox/use-outbox.ts";
import type { Photos } from "#web/features/diary/photos/use-photos.ts";
import { useDiaryToasts } from "#web/features/diary/use-diary-toasts.ts";
import { isReachable } from "#web/lib/api/network.ts";
import { type Failure, type Outcome, toastOutcome } from "#web/lib/api/outcome.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { showToast } from "#web/lib/toasts.ts";
import { type FormState, useForm } from "#web/ui/forms/use-form.ts";
import type { Draft } from "#web/features/diary/drafts/drafts.ts";
import { type Fields, toInput } from "./fields.ts";
import { useDrafts } from "#web/features/diary/drafts/use-drafts.ts";
import { useSendDraft } from "#web/features/diary/drafts/use-send-draft.ts";

interface EntryFormState {
  readonly form: FormState<Fields>;
  /** A half-typed date has an empty value and raises no change, so it would pass for "now". */
  readonly noteDate: (event: SyntheticEvent) => void;
}

/** Saves the draft or, with no network, leaves it in the outbox. If both fail, the draft is kept. */
export function useEntryForm(draft: Draft, photos: Photos, onSaved: () => void): EntryFormState {
  const { t } = useTranslation(["diary", "common"]);
  const locale = useLocale();
  const drafts = useDrafts();
  const outbox = useOutbox();
  const toasts = useDiaryToasts();
  const [isDateUnfinished, setDateUnfinished] = useState(false);

  const description = t(draft.entryId ? "entries.updateFailed" : "entries.addFailed");
  const unsent: Failure = {
    ok: false,
    refusal: undefined,
    title: t("common:errors.title"),
    description,
  };
  const sendDraft = useSendDraft({
    ...toasts.failingWith(description),
    refusals: { NOT_FOUND: t("entries.gone") },
    refetch: [DiaryEntriesDocument],
  });

  async function send(): Promise<Outcome<unknown>> {
    const latest = (await photos.finish()) ? drafts.find(draft.key) : undefined;
    const outcome = (latest && (await sendDraft(latest, { locale }))) ?? unsent;
    if (!outcome.ok) {
      // The network may have gone meanwhile.
      return outcome.refusal || (await isReachable()) ? outcome : leaveInOutbox();
    }
    drafts.remove(draft.key);
    toasts.succeeded(t(draft.entryId ? "entries.updated" : "entries.added"));
    return outcome;
  }

  async function leaveInOutbox(): Promise<Outcome<unknown>> {
    const photoKeys = await photos.setAside();
    const latest = drafts.find(draft.key);
    if (!photoKeys || !latest) return unsent;
    outbox.add(latest, photoKeys);
    showToast({ tone: "success", title: t("outbox.kept"), description: t("outbox.keptText") });
    return { ok: true, result: latest };
  }

  const form = useForm({
    store: {
      values: draft.fields,
      set: (changes) =>
        drafts.change(draft.key, ({ fields }) => ({ fields: { ...fields, ...changes } })),
    },
    check(fields) {
      const { brewedAt, ...input } = toInput(fields, locale);
      const date = brewedAt ? new Date(brewedAt) : null;
      const entry = { ...input, brewedAt: isDateUnfinished ? new Date(NaN) : date };
      const isRedated = fields.brewedAt !== draft.initial.brewedAt;
      return [...checkEntry(entry), ...(isRedated ? checkBrewedAt(entry, new Date()) : [])];
    },
    onInvalid: ({ title }) =>
      toasts.failed(t(title === "REQUIRED" ? "form.titleRequired" : "common:errors.checkFields")),
    submit: async () => ((await isReachable()) ? send() : leaveInOutbox()),
    onSuccess: onSaved,
    onFailure: toastOutcome,
  });

  return {
    form,
    noteDate({ target }) {
      if (target instanceof HTMLInputElement && target.type === "datetime-local") {
        setDateUnfinished(target.validity.badInput);
      }
    },
  };
}
