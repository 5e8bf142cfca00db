import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { checkReason, REASON_MAX_LENGTH } from "#server/domain/access/reasons.ts";
import type { Verdict } from "#server/domain/validation.ts";
import { focusFirstInvalid, wordFieldError } from "#web/lib/api/field-errors.ts";
import { Button } from "#web/ui/button.ts";
import { Dialog } from "#web/ui/feedback/dialog.tsx";
import { Field } from "#web/ui/forms/field.tsx";
import { Form } from "#web/ui/forms/legacy-form.tsx";
import { TextArea } from "#web/ui/forms/input.ts";

interface Props {
  title: string;
  hint: string;
  /** The button's label. */
  action: string;
  isBusy: boolean;
  /** Says whether it went through. */
  onSubmit: (reason: string) => Promise<boolean>;
  onClose: () => void;
}

/** Asks for the reason that a member will be given. */
export function ReasonDialog({ title, hint, action, isBusy, onSubmit, onClose }: Props): ReactNode {
  const { t } = useTranslation("admin");
  const { t: common } = useTranslation();
  const [reason, setReason] = useState("");
  const [issue, setIssue] = useState<Verdict>();

  async function submit(form: HTMLFormElement): Promise<void> {
    const verdict = checkReason(reason);
    setIssue(verdict);
    if (verdict) focusFirstInvalid(form);
    else if (await onSubmit(reason)) onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={submit}>
        <Field
          label={t("reason")}
          hint={hint}
          error={wordFieldError(common, issue, { max: REASON_MAX_LENGTH })}
        >
          {(control) => (
            <TextArea
              {...control}
              rows={3}
              value={reason}
              onChange={(event) => setReason(event.target.value)}
            />
          )}
        </Field>
        <Button type="submit" disabled={isBusy}>
          {action}
        </Button>
      </Form>
    </Dialog>
  );
}
