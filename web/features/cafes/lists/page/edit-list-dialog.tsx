import { useApolloClient } from "@apollo/client/react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  checkList,
  LIST_NAME_MAX_LENGTH,
  LIST_NOTES_MAX_LENGTH,
  LIST_VISIBILITIES,
  type ListVisibility,
} from "#server/domain/community/lists.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { changesBetween } from "#web/lib/drafts/merge.ts";
import { type Saved, useDraft } from "#web/lib/drafts/use-draft.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { Dialog, DialogActions } from "#web/ui/feedback/dialog.tsx";
import { Notice } from "#web/ui/feedback/notice.ts";
import {
  Conflicts,
  DiscardButton,
  type FieldWords,
  RestoredNotice,
} from "#web/ui/forms/draft-notices.tsx";
import { Choice, Fieldset, TextAreaField, TextField } from "#web/ui/forms/field.tsx";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import {
  type ListHeadFragment,
  OwnListHeadDocument,
  UpdateListDocument,
} from "#web/features/cafes/lists/lists.generated.ts";
import { styled } from "#web/ui/styled.tsx";

interface Values {
  readonly name: string;
  readonly notes: string;
  readonly visibility: ListVisibility;
}

function savedOf({ name, notes, visibility, revision }: ListHeadFragment): Saved<Values> {
  return { values: { name, notes: notes ?? "", visibility }, revision };
}

interface Props {
  list: ListHeadFragment;
  onClose: () => void;
}

/** A list's name and notes, and who may see it. */
export function EditListDialog({ list, onClose }: Props): ReactNode {
  const { t } = useTranslation(["lists", "common"]);
  const client = useApolloClient();
  const which = { id: list.id, locale: toApiLocale(useLocale()) };
  const [update] = useWrite(UpdateListDocument, { refusals: { NOT_FOUND: t("gone") } });
  const draft = useDraft(`list-${list.id}`, savedOf(list), async () => {
    const { data } = await client.query({
      query: OwnListHeadDocument,
      variables: which,
      fetchPolicy: "network-only",
    });
    const newer = data?.viewer?.shopList;
    return newer ? savedOf(newer) : undefined;
  });
  const form = useForm({
    store: draft,
    check: (values) => checkList(values, list.isSaved),
    submit: () =>
      draft.send((values, { expectedRevision }, saved) =>
        // Only the changes, so that a translated name is not stored as the member's own.
        update({ ...which, input: { ...changesBetween(saved, values), expectedRevision } }),
      ),
    onSuccess: onClose,
  });

  function wordsFor([field]: readonly string[]): FieldWords {
    if (field !== "visibility") return { label: t(field === "name" ? "form.name" : "form.notes") };
    return {
      label: t("form.visibility"),
      textOf: (value) => t(`visibility.${value as ListVisibility}`),
    };
  }

  return (
    <Dialog title={t("editTitle")} onClose={onClose} width="34rem">
      <Form state={form}>
        <RestoredNotice draft={draft} />
        <Conflicts draft={draft} wordsFor={wordsFor} />
        <TextField {...form.field("name", { max: LIST_NAME_MAX_LENGTH })} label={t("form.name")} />
        <TextAreaField
          {...form.field("notes", { max: LIST_NOTES_MAX_LENGTH })}
          label={t("form.notes")}
          rows={3}
        />
        {list.isSaved ? (
          <Notice>{t("form.savedIsPrivate")}</Notice>
        ) : (
          <VisibilityField
            value={form.values.visibility}
            onChange={(visibility) => form.set({ visibility })}
          />
        )}
        <FormFailure />
        <DialogActions>
          {form.values.visibility !== "PRIVATE" && (
            // Beside the button, so that nobody shares a list without having it in sight.
            <styled.p role="status" width="full" fontSize="sm" fontWeight="600">
              {t("form.notesGoToo")}
            </styled.p>
          )}
          <SubmitButton>{t("form.save")}</SubmitButton>
          <DiscardButton draft={draft} onDiscarded={onClose}>
            {t("common:actions.cancel")}
          </DiscardButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

interface VisibilityProps {
  value: ListVisibility;
  onChange: (value: ListVisibility) => void;
}

function VisibilityField({ value, onChange }: VisibilityProps): ReactNode {
  const { t } = useTranslation("lists");
  return (
    <Fieldset label={t("form.visibility")}>
      {LIST_VISIBILITIES.map((visibility) => (
        <Choice
          key={visibility}
          type="radio"
          name="visibility"
          checked={visibility === value}
          onChange={() => onChange(visibility)}
          label={
            <styled.span paddingBlock={1.5}>
              {t(`visibility.${visibility}`)}
              <styled.span display="block" color="muted" fontSize="sm">
                {t(`form.${visibility}`)}
              </styled.span>
            </styled.span>
          }
        />
      ))}
    </Fieldset>
  );
}
