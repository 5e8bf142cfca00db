import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Verdict } from "#server/domain/validation.ts";
import { type FieldErrors, wordFieldError } from "#web/lib/api/field-errors.ts";
import type { FormValue } from "#web/ui/forms/action-form.tsx";
import { TextField } from "#web/ui/forms/field.tsx";

export function checkCurrentPassword(value: FormValue): Record<string, Verdict> {
  return { password: value("password") === "" ? "REQUIRED" : undefined };
}

export function CurrentPasswordField({ issues }: { issues: FieldErrors }): ReactNode {
  const { t } = useTranslation("account");
  const { t: common } = useTranslation();
  return (
    <TextField
      name="password"
      type="password"
      label={t("currentPassword")}
      error={wordFieldError(common, issues.password)}
      autoComplete="current-password"
      required
    />
  );
}
