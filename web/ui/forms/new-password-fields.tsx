import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { checkPassword, PASSWORD_LENGTH } from "#server/domain/accounts/account.ts";
import type { Verdict } from "#server/domain/validation.ts";
import { type FieldErrors, wordFieldError } from "#web/lib/api/field-errors.ts";
import type { FormValue } from "./action-form.tsx";
import { TextField } from "./field.tsx";

export function checkNewPassword(value: FormValue): Record<string, Verdict> {
  return {
    newPassword: checkPassword(value("newPassword")),
    confirmation: value("confirmation") === value("newPassword") ? undefined : "MISMATCH",
  };
}

/** For a page that loads the `auth` strings. */
export function NewPasswordFields({ issues }: { issues: FieldErrors }): ReactNode {
  const { t } = useTranslation("auth");
  const { t: common } = useTranslation();
  return (
    <>
      <TextField
        name="newPassword"
        type="password"
        label={t("newPassword")}
        hint={t("passwordHint", PASSWORD_LENGTH)}
        error={wordFieldError(common, issues.newPassword, PASSWORD_LENGTH)}
        autoComplete="new-password"
        required
      />
      <ConfirmationField issues={issues} />
    </>
  );
}

export function ConfirmationField({ issues }: { issues: FieldErrors }): ReactNode {
  const { t } = useTranslation("auth");
  const { t: common } = useTranslation();
  return (
    <TextField
      name="confirmation"
      type="password"
      label={t("confirmPassword")}
      error={wordFieldError(common, issues.confirmation)}
      autoComplete="new-password"
      required
    />
  );
}
