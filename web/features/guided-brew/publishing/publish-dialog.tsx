import { useQuery } from "@apollo/client/react";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { PUBLICATION_FIELDS } from "#server/domain/community/recipes.ts";
import { checkDraft } from "#server/domain/diary/fields.ts";
import {
  type OriginalFragment,
  RecipeBrewersDocument,
} from "#web/features/guided-brew/shared/shared.generated.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import type { OwnRecipe } from "#web/lib/diary/records.ts";
import { replicaOf } from "#web/lib/diary/replica.ts";
import { useDraft } from "#web/lib/drafts/use-draft.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { showToast } from "#web/lib/toasts.ts";
import { Button } from "#web/ui/button.ts";
import { Dialog, DialogActions } from "#web/ui/feedback/dialog.tsx";
import { RestoredNotice } from "#web/ui/forms/draft-notices.tsx";
import { TextAreaField, TextField } from "#web/ui/forms/field.tsx";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { styled } from "#web/ui/styled.tsx";
import { PublicPreview } from "./public-preview.tsx";
import {
  OwnPublicationDocument,
  type PublicationFragment,
  PublishRecipeDocument,
} from "./publishing.generated.ts";

interface Props {
  recipe: OwnRecipe;
  original: OriginalFragment | null | undefined;
  publication: PublicationFragment | null;
  onClose: () => void;
}

export function PublishDialog({ recipe, original, publication, onClose }: Props): ReactNode {
  const { t } = useTranslation(["recipes", "common"]);
  const { id, methodId, revision } = recipe;
  const memberId = useAuth().member?.id ?? "";
  const brewersId = useId();
  const { data } = useQuery(RecipeBrewersDocument, { variables: { methodId } });
  const [publish] = useWrite(PublishRecipeDocument, {
    refusals: { CONFLICT: t("publish.conflict") },
    refetch: [OwnPublicationDocument],
  });

  const draft = useDraft(`publication.${id}`, {
    values: { brewer: publication?.brewer ?? "", notes: publication?.notes ?? "" },
  });
  const form = useForm({
    store: draft,
    check: (values) => checkDraft(PUBLICATION_FIELDS, values),
    // The revision makes sure that what is published is what the dialog shows.
    submit: (values) =>
      publish({ input: { id, published: true, expectedRevision: revision, ...values } }),
    onSuccess() {
      draft.discard();
      showToast({ tone: "success", title: t("publish.done") });
      onClose();
    },
    onFailure({ refusal }) {
      if (refusal?.code === "CONFLICT") void replicaOf(memberId).pull();
    },
  });

  return (
    <Dialog title={t("share.action")} width="38rem" onClose={onClose}>
      <Form state={form}>
        <styled.p color="muted">{t("publish.lead")}</styled.p>
        <RestoredNotice draft={draft} />
        <TextField
          {...form.field("brewer", { max: PUBLICATION_FIELDS.brewer.maxLength })}
          label={t("brewer")}
          hint={t("publish.brewerHint")}
          list={brewersId}
          autoComplete="off"
        />
        <datalist id={brewersId}>
          {data?.recipeBrewers.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <TextAreaField
          {...form.field("notes", { max: PUBLICATION_FIELDS.notes.maxLength })}
          label={t("publish.notes")}
          hint={t("publish.notesHint")}
          rows={3}
        />
        <PublicPreview recipe={recipe} original={original} {...form.values} />
        <styled.p fontSize="sm" color="muted">
          {t("publish.private")}
        </styled.p>
        <DialogActions>
          <styled.div width="full" _empty={{ display: "none" }}>
            <FormFailure />
          </styled.div>
          <SubmitButton>
            {t(publication?.isPublished ? "share.publishChanges" : "publish.action")}
          </SubmitButton>
          <Button variant="ghost" onClick={onClose}>
            {t("common:actions.cancel")}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
