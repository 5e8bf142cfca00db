import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { mutate } from "#web/lib/api/mutate.ts";
import { showToast } from "#web/lib/toasts.ts";
import { ActionForm } from "#web/ui/forms/action-form.tsx";
import { checkNewPassword, NewPasswordFields } from "#web/ui/forms/new-password-fields.tsx";
import { ChangePasswordDocument } from "./account.generated.ts";
import { checkCurrentPassword, CurrentPasswordField } from "./current-password-field.tsx";

interface Props {
  email: string;
  onChanged: () => void;
}

export function PasswordForm({ email, onChanged }: Props): ReactNode {
  const { t } = useTranslation("account");

  return (
    <ActionForm
      action={t("password.action")}
      check={(value) => ({ ...checkCurrentPassword(value), ...checkNewPassword(value) })}
      send={(value) =>
        mutate(ChangePasswordDocument, {
          input: { password: value("password"), newPassword: value("newPassword") },
        })
      }
      refusals={{ INVALID_CREDENTIALS: t("wrongPassword") }}
      onDone={(_, form) => {
        form.reset();
        showToast({ tone: "success", title: t("password.done") });
        onChanged();
      }}
    >
      {(issues) => (
        <>
          {/* Tells a password manager which of its entries to update. */}
          <input hidden readOnly autoComplete="username" value={email} />
          <CurrentPasswordField issues={issues} />
          <NewPasswordFields issues={issues} />
        </>
      )}
    </ActionForm>
  );
}
