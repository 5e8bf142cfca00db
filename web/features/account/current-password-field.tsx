import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type FieldError, fieldErrorsOf } from "#server/domain/validation.ts";
import { TextField } from "#web/ui/forms/field.tsx";
import type { FormState } from "#web/ui/forms/use-form.ts";

interface Values {
  readonly password: string;
}

export function checkCurrentPassword({ password }: Values): FieldError[] {
  return fieldErrorsOf({ password: password === "" ? "REQUIRED" : undefined });
}

export function CurrentPasswordField({ field }: Pick<FormState<Values>, "field">): ReactNode {
  const { t } = useTranslation("account");
  return (
    <TextField
      {...field("password")}
      type="password"
      label={t("currentPassword")}
      autoComplete="current-password"
      required
    />
  );
}
