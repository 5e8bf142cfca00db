import { chakra } from "@chakra-ui/react";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import {
  EMAIL_MAX_LENGTH,
  FULL_NAME_MAX_LENGTH,
  PASSWORD_LENGTH,
} from "#server/domain/accounts/account.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { type FieldErrors, focusFirstInvalid, wordFieldError } from "#web/lib/api/field-errors.ts";
import { paths } from "#web/lib/paths.ts";
import { Button } from "#web/ui/button.ts";
import { Choice, TextField } from "#web/ui/forms/field.tsx";
import { Form } from "#web/ui/forms/form.tsx";
import { Cluster } from "#web/ui/layout.ts";
import { Link } from "#web/ui/link.tsx";
import { ConfirmationField } from "#web/ui/forms/new-password-fields.tsx";
import { type AuthMode, type Credentials, useAuthenticate } from "./use-authenticate.ts";

interface Props {
  mode: AuthMode;
  onModeChange: (mode: AuthMode) => void;
}

/** The fields are uncontrolled, so what is typed or autofilled before hydration is kept. */
export function AuthForm({ mode, onModeChange }: Props): ReactNode {
  const { t } = useTranslation("auth");
  const { t: common } = useTranslation();
  const { isBusy, authenticate } = useAuthenticate(mode);
  const { setDialogOpen } = useAuth();
  const [issues, setIssues] = useState<FieldErrors>({});
  const isNew = mode === "signUp";
  const otherMode = isNew ? "signIn" : "signUp";

  async function submit(form: HTMLFormElement): Promise<void> {
    setIssues(await authenticate(credentialsIn(form)));
    focusFirstInvalid(form);
  }

  return (
    <Form onSubmit={submit}>
      {isNew && (
        <TextField
          name="fullName"
          label={t("fullName")}
          hint={t("fullNameHint")}
          error={wordFieldError(common, issues.fullName, { max: FULL_NAME_MAX_LENGTH })}
          autoComplete="name"
          required
        />
      )}
      <TextField
        name="email"
        type="email"
        label={t("email")}
        error={wordFieldError(common, issues.email, { max: EMAIL_MAX_LENGTH })}
        autoComplete="email"
        required
      />
      <TextField
        name="password"
        type="password"
        label={t("password")}
        hint={isNew && t("passwordHint", PASSWORD_LENGTH)}
        error={wordFieldError(common, issues.password, PASSWORD_LENGTH)}
        autoComplete={isNew ? "new-password" : "current-password"}
        required
      />
      {isNew && <ConfirmationField issues={issues} />}
      <Cluster justifyContent="space-between" columnGap={4}>
        <Choice name="rememberMe" label={t("rememberMe")} />
        {isNew ? (
          // In a new tab, so that the form keeps what has been typed.
          <Link to={paths.privacy} target="_blank" fontSize="sm">
            {t("privacy")}
          </Link>
        ) : (
          <Link to={paths.forgotPassword} fontSize="sm" onClick={() => setDialogOpen(false)}>
            {t("forgot.title")}
          </Link>
        )}
      </Cluster>
      <Button type="submit" disabled={isBusy}>
        {isBusy ? t("processing") : t(`${mode}.action`)}
      </Button>
      <chakra.p textAlign="center" color="muted">
        {t(`${otherMode}.prompt`)}{" "}
        <chakra.button
          type="button"
          color="accent"
          fontWeight="600"
          textDecoration="underline"
          onClick={({ currentTarget: { form } }) => {
            setIssues({});
            flushSync(() => onModeChange(otherMode));
            form?.querySelector("input")?.focus();
          }}
        >
          {t(`${otherMode}.action`)}
        </chakra.button>
      </chakra.p>
    </Form>
  );
}

function credentialsIn(form: HTMLFormElement): Credentials {
  const data = new FormData(form);
  const text = (name: string): string => (data.get(name) as string | null) ?? "";
  return {
    email: text("email"),
    password: text("password"),
    confirmation: text("confirmation"),
    fullName: text("fullName"),
    rememberMe: data.has("rememberMe"),
  };
}
