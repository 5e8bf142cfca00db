import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LINK_HOURS } from "#server/domain/accounts/account.ts";
import { checkEmail, EMAIL_MAX_LENGTH } from "#server/domain/email.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { Notice } from "#web/ui/feedback/notice.ts";
import { TextField } from "#web/ui/forms/field.tsx";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { RequestEmailChangeDocument } from "./account.generated.ts";
import { checkCurrentPassword, CurrentPasswordField } from "./current-password-field.tsx";

const EMPTY = { email: "", password: "" };

export function EmailForm(): ReactNode {
  const { t } = useTranslation(["account", "auth"]);
  const [sentTo, setSentTo] = useState<string>();
  const [requestChange] = useWrite(RequestEmailChangeDocument, {
    refusals: { INVALID_CREDENTIALS: t("wrongPassword"), EMAIL_TAKEN: t("auth:emailTaken") },
  });
  const form = useForm({
    initial: EMPTY,
    check: (values) => [
      ...fieldErrorsOf({ email: checkEmail(values.email) }),
      ...checkCurrentPassword(values),
    ],
    submit: (input) => requestChange({ input }),
    onSuccess({ email }) {
      form.set(EMPTY);
      setSentTo(email);
    },
  });

  return (
    <>
      <Form state={form}>
        <TextField
          {...form.field("email", { max: EMAIL_MAX_LENGTH })}
          type="email"
          label={t("email.new")}
          autoComplete="email"
          required
        />
        <CurrentPasswordField field={form.field} />
        <FormFailure />
        <SubmitButton alignSelf="flex-start">{t("email.action")}</SubmitButton>
      </Form>
      {sentTo && (
        <Notice role="alert" tone="good">
          {t("email.sent", { email: sentTo, hours: LINK_HOURS.confirmEmail })}
        </Notice>
      )}
    </>
  );
}
