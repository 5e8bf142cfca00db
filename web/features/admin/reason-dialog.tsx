import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { checkReason, REASON_MAX_LENGTH } from "#server/domain/access/reasons.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import type { Outcome } from "#web/lib/api/outcome.ts";
import { useDraft } from "#web/lib/drafts/use-draft.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { TextAreaField } from "#web/ui/forms/field.tsx";
import { Form, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";

interface Props {
  /** Names the decision, and with it the draft. */
  name: string;
  title: string;
  hint: string;
  submitLabel: string;
  onSubmit: (reason: string) => Promise<Outcome<unknown>>;
  onClose: () => void;
}

/** Asks for the reason that a member will be given. */
export function ReasonDialog({
  name,
  title,
  hint,
  submitLabel,
  onSubmit,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation("admin");
  const draft = useDraft(name, { values: { reason: "" } });
  const form = useForm({
    store: draft,
    check: ({ reason }) => fieldErrorsOf({ reason: checkReason(reason) }),
    submit: ({ reason }) => onSubmit(reason),
    onSuccess() {
      draft.discard();
      onClose();
    },
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form state={form}>
        <TextAreaField
          label={t("reason")}
          hint={hint}
          rows={3}
          {...form.field("reason", { max: REASON_MAX_LENGTH })}
        />
        <SubmitButton>{submitLabel}</SubmitButton>
      </Form>
    </Dialog>
  );
}
