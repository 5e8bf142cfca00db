import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useWrite } from "#web/lib/api/use-write.ts";
import { showToast } from "#web/lib/toasts.ts";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import {
  checkNewPassword,
  NewPasswordFields,
  NO_NEW_PASSWORD,
} from "#web/ui/forms/new-password-fields.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { AccountDocument, ChangePasswordDocument } from "./account.generated.ts";
import { checkCurrentPassword, CurrentPasswordField } from "./current-password-field.tsx";

const EMPTY = { password: "", ...NO_NEW_PASSWORD };

export function PasswordForm({ email }: { email: string }): ReactNode {
  const { t } = useTranslation("account");
  const [changePassword] = useWrite(ChangePasswordDocument, {
    refusals: { INVALID_CREDENTIALS: t("wrongPassword") },
    // The other sessions end with the old password.
    refetch: [AccountDocument],
  });
  const form = useForm({
    initial: EMPTY,
    check: (values) => [...checkCurrentPassword(values), ...checkNewPassword(values)],
    submit: ({ password, newPassword }) => changePassword({ input: { password, newPassword } }),
    onSuccess() {
      form.set(EMPTY);
      showToast({ tone: "success", title: t("password.done") });
    },
  });

  return (
    <Form state={form}>
      {/* Tells a password manager which of its entries to update. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <CurrentPasswordField field={form.field} />
      <NewPasswordFields field={form.field} />
      <FormFailure />
      <SubmitButton alignSelf="flex-start">{t("password.action")}</SubmitButton>
    </Form>
  );
}
