import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { checkPassword, PASSWORD_LENGTH } from "#server/domain/accounts/account.ts";
import { type FieldError, fieldErrorsOf } from "#server/domain/validation.ts";
import { TextField } from "./field.tsx";
import type { FormState } from "./use-form.ts";

export const NO_NEW_PASSWORD = { newPassword: "", confirmation: "" };
type Values = typeof NO_NEW_PASSWORD;

export function checkNewPassword({ newPassword, confirmation }: Values): FieldError[] {
  return fieldErrorsOf({
    newPassword: checkPassword(newPassword),
    confirmation: confirmation === newPassword ? undefined : "MISMATCH",
  });
}

/** For a page that loads the `auth` strings. */
export function NewPasswordFields({ field }: Pick<FormState<Values>, "field">): ReactNode {
  const { t } = useTranslation("auth");
  const common = { type: "password", autoComplete: "new-password", required: true };
  return (
    <>
      <TextField
        {...common}
        {...field("newPassword", PASSWORD_LENGTH)}
        label={t("newPassword")}
        hint={t("passwordHint", PASSWORD_LENGTH)}
      />
      <TextField {...common} {...field("confirmation")} label={t("confirmPassword")} />
    </>
  );
}
