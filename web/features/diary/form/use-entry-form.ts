import { type SyntheticEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { checkBrewedAt, checkEntry } from "#server/domain/diary/entry.ts";
import { changeOf } from "#web/features/diary/drafts/change.ts";
import type { Photos } from "#web/features/diary/photos/use-photos.ts";
import { useDiaryToasts } from "#web/features/diary/use-diary-toasts.ts";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useLocale } from "#web/lib/i18n/locale.ts";
import { type FormState, useForm } from "#web/ui/forms/use-form.ts";
import type { Draft } from "#web/features/diary/drafts/drafts.ts";
import { type Fields, toInput } from "./fields.ts";
import { useDrafts } from "#web/features/diary/drafts/use-drafts.ts";
import { useSave } from "#web/features/diary/saving/use-save.ts";
import { isCupOf, useActiveStep } from "#web/lib/course/active-step.ts";
import { readDiary } from "#web/lib/diary/diary.ts";
import { loggedEntry } from "#web/lib/diary/logged-entry.ts";
import { useAuth } from "#web/lib/session/auth.tsx";

interface EntryFormState {
  readonly form: FormState<Fields>;
  /** A half-typed date has an empty value and raises no change, so it would pass for "now". */
  readonly noteDate: (event: SyntheticEvent) => void;
}

/** The draft is kept until it has been saved, or is in the outbox. */
export function useEntryForm(draft: Draft, photos: Photos, onSaved: () => void): EntryFormState {
  const { t } = useTranslation(["diary", "common"]);
  const locale = useLocale();
  const drafts = useDrafts();
  const memberId = useAuth().member?.id ?? "";
  const toasts = useDiaryToasts();
  const exercise = useActiveStep("timer", "diary");
  const [isDateUnfinished, setDateUnfinished] = useState(false);

  const save = useSave(
    draft.entryId
      ? { saved: t("entries.updated"), failed: t("entries.updateFailed") }
      : { saved: t("entries.added"), failed: t("entries.addFailed") },
  );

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
    submit: () =>
      save(() => changeOf(drafts.find(draft.key) ?? draft, readDiary(memberId), locale), photos),
    onSuccess(entryId) {
      drafts.remove(draft.key);
      if (!draft.entryId && isCupOf(exercise.step, draft.fields.recipeId)) {
        exercise.report({ ...exercise.step?.result, entryId });
      }
      if (!draft.entryId) {
        loggedEntry.set({ shopId: draft.fields.shop?.id, recipeId: draft.fields.recipeId });
      }
      onSaved();
    },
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
