import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { checkList, LIST_NAME_MAX_LENGTH, MOST_LISTS } from "#server/domain/community/lists.ts";
import { tidy } from "#server/domain/validation.ts";
import { ShopMarkDocument } from "#web/features/cafes/feedback/feedback.generated.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { useDraft } from "#web/lib/drafts/use-draft.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { Button } from "#web/ui/button.ts";
import { DialogActions } from "#web/ui/feedback/dialog.tsx";
import { TextField } from "#web/ui/forms/field.tsx";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { CreateListDocument, OwnListsDocument } from "./lists.generated.ts";

interface Props {
  shopId?: string;
  /** Adds a dialog's Done, which first makes the list if a name has been typed. */
  onDone?: () => void;
}

/** Makes a private list from a name alone, with a first café if it is given one. */
export function NewListForm({ shopId, onDone }: Props): ReactNode {
  const { t } = useTranslation("lists");
  const locale = toApiLocale(useLocale());
  const [create] = useWrite(CreateListDocument, {
    refetch: [OwnListsDocument, ShopMarkDocument],
    refusals: { FORBIDDEN: t("tooMany", { most: MOST_LISTS }) },
  });
  const draft = useDraft("new-list", { values: { name: "" } });
  const form = useForm({
    store: draft,
    check: (values) => checkList(values, false),
    submit: () =>
      draft.send(({ name }, { idempotencyKey }) =>
        create({ input: { name, shopId, idempotencyKey }, locale }),
      ),
  });

  async function finish(): Promise<void> {
    if (tidy(form.values.name) === "" || (await form.submit())) onDone?.();
  }

  return (
    <Form state={form} gap={3}>
      <TextField
        {...form.field("name", { max: LIST_NAME_MAX_LENGTH })}
        label={t("new")}
        placeholder={t("form.example")}
        autoComplete="off"
      />
      <FormFailure />
      <SubmitButton variant="outline" size="sm" alignSelf="start">
        <Plus />
        {t("form.create")}
      </SubmitButton>
      {onDone && (
        <DialogActions>
          <Button onClick={() => void finish()}>{t("picker.done")}</Button>
        </DialogActions>
      )}
    </Form>
  );
}
