import { useTranslation } from "react-i18next";
import { checkFullName, checkPassword } from "#server/domain/accounts/account.ts";
import { checkEmail } from "#server/domain/email.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import { toastOutcome } from "#web/lib/api/outcome.ts";
import { useWrite } from "#web/lib/api/use-write.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { showToast } from "#web/lib/toasts.ts";
import { type FormState, useForm } from "#web/ui/forms/use-form.ts";
import { SignInDocument, SignUpDocument } from "./auth-form.generated.ts";

export type AuthMode = "signIn" | "signUp";

const EMPTY = { fullName: "", email: "", password: "", confirmation: "", rememberMe: false };

/** One form for both modes, so that switching keeps what was typed. */
export function useAuthForm(mode: AuthMode): FormState<typeof EMPTY> {
  const { t } = useTranslation("auth");
  const locale = toApiLocale(useLocale());
  const { signedIn } = useAuth();
  const options = {
    // The cache may still hold another member, whose session has ended.
    fetchPolicy: "no-cache",
    refusals: { INVALID_CREDENTIALS: t("invalidCredentials"), EMAIL_TAKEN: t("emailTaken") },
  } as const;
  const [signIn] = useWrite(SignInDocument, options);
  const [signUp] = useWrite(SignUpDocument, options);
  const isNew = mode === "signUp";

  return useForm({
    initial: EMPTY,
    check: ({ fullName, email, password, confirmation }) =>
      fieldErrorsOf({
        fullName: isNew ? checkFullName(fullName) : undefined,
        email: checkEmail(email),
        password: checkPassword(password),
        confirmation: isNew && confirmation !== password ? "MISMATCH" : undefined,
      }),
    submit({ fullName, email, password, rememberMe }) {
      const input = { email, password, rememberMe };
      const timezone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
      return isNew
        ? signUp({ input: { ...input, fullName, locale, timezone } })
        : signIn({ input });
    },
    onFailure: (failure) =>
      toastOutcome(failure.refusal ? { ...failure, title: t(`${mode}.failed`) } : failure),
    onSuccess(member) {
      showToast({
        tone: "success",
        title: t(`${mode}.succeeded`),
        description: t(`${mode}.welcome`),
      });
      signedIn(member);
    },
  });
}
