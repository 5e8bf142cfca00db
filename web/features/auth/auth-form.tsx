import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { FULL_NAME_MAX_LENGTH, PASSWORD_LENGTH } from "#server/domain/accounts/account.ts";
import { EMAIL_MAX_LENGTH } from "#server/domain/email.ts";
import { paths } from "#web/lib/paths.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { useReturnHere } from "#web/lib/session/return-to.ts";
import { Choice, TextField } from "#web/ui/forms/field.tsx";
import { Form, SubmitButton } from "#web/ui/forms/form.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { styled } from "#web/ui/styled.tsx";
import { type AuthMode, useAuthForm } from "./use-auth-form.ts";

interface Props {
  mode: AuthMode;
  onModeChange: (mode: AuthMode) => void;
}

export function AuthForm({ mode, onModeChange }: Props): ReactNode {
  const { t } = useTranslation("auth");
  const { setDialogOpen } = useAuth();
  const returnHere = useReturnHere();
  const form = useAuthForm(mode);
  const isNew = mode === "signUp";
  const otherMode = isNew ? "signIn" : "signUp";

  return (
    <Form state={form}>
      <styled.p data-aside color="muted">
        {t(`${otherMode}.prompt`)}{" "}
        <styled.button
          type="button"
          color="accent"
          fontWeight="600"
          textDecoration="underline"
          onClick={({ currentTarget: { form: element } }) => {
            form.clearErrors();
            flushSync(() => onModeChange(otherMode));
            element?.querySelector("input")?.focus();
          }}
        >
          {t(`${otherMode}.action`)}
        </styled.button>
      </styled.p>
      {isNew && (
        <TextField
          {...form.field("fullName", { max: FULL_NAME_MAX_LENGTH })}
          label={t("fullName")}
          hint={t("fullNameHint")}
          autoComplete="name"
          required
        />
      )}
      <TextField
        {...form.field("email", { max: EMAIL_MAX_LENGTH })}
        type="email"
        label={t("email")}
        autoComplete="email"
        required
      />
      <TextField
        {...form.field("password", PASSWORD_LENGTH)}
        type="password"
        label={t("password")}
        hint={isNew && t("passwordHint", PASSWORD_LENGTH)}
        autoComplete={isNew ? "new-password" : "current-password"}
        required
      />
      {isNew && (
        <TextField
          {...form.field("confirmation")}
          type="password"
          label={t("confirmPassword")}
          autoComplete="new-password"
          required
        />
      )}
      <Cluster justifyContent="space-between" columnGap={4}>
        <Choice
          name="rememberMe"
          label={t("rememberMe")}
          checked={form.values.rememberMe}
          onChange={({ target }) => form.set({ rememberMe: target.checked })}
        />
        {isNew ? (
          // In a new tab, so that the form keeps what has been typed.
          <Link to={paths.privacy} target="_blank" fontSize="sm">
            {t("privacy")}
          </Link>
        ) : (
          <Link
            to={paths.forgotPassword}
            state={returnHere}
            fontSize="sm"
            onClick={() => setDialogOpen(false)}
          >
            {t("forgot.title")}
          </Link>
        )}
      </Cluster>
      <SubmitButton busyLabel={t("processing")}>{t(`${mode}.action`)}</SubmitButton>
    </Form>
  );
}
