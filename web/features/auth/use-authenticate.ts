import { useTranslation } from "react-i18next";
import { checkEmail, checkFullName, checkPassword } from "#server/domain/accounts/account.ts";
import { fieldErrorsOf } from "#server/domain/validation.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { byField, type FieldErrors, wordRefusal } from "#web/lib/api/field-errors.ts";
import { toApiLocale, useLocale } from "#web/lib/i18n/locale.ts";
import { useMutate } from "#web/lib/api/mutate.ts";
import { showToast } from "#web/lib/toasts.ts";
import type { RefusalFragment } from "#web/lib/api/user-error.generated.ts";
import { SignInDocument, SignUpDocument } from "./auth-form.generated.ts";

export type AuthMode = "signIn" | "signUp";

export interface Credentials {
  readonly email: string;
  readonly password: string;
  readonly confirmation: string;
  readonly fullName: string;
  readonly rememberMe: boolean;
}

interface Authenticator {
  readonly isBusy: boolean;
  /** Gives what is wrong with the fields; nothing if it worked, or failed for another reason. */
  readonly authenticate: (credentials: Credentials) => Promise<FieldErrors>;
}

export function useAuthenticate(mode: AuthMode): Authenticator {
  const { t } = useTranslation("auth");
  const { t: common } = useTranslation();
  const locale = toApiLocale(useLocale());
  const { signedIn, setDialogOpen } = useAuth();
  const [send, isBusy] = useMutate();

  async function authenticate(credentials: Credentials): Promise<FieldErrors> {
    const issues = check(mode, credentials);
    if (Object.keys(issues).length > 0) return issues;

    const { email, password, rememberMe, fullName } = credentials;
    const input = { email, password, rememberMe };
    const timezone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
    const data = await (mode === "signIn"
      ? send(SignInDocument, { input })
      : send(SignUpDocument, { input: { ...input, fullName, locale, timezone } }));

    if (!data) {
      const description = common("errors.tryLater");
      showToast({ tone: "error", title: common("errors.failed"), description });
      return {};
    }
    if (data.result.__typename === "UserError") {
      showToast({ tone: "error", title: t(`${mode}.failed`), description: explain(data.result) });
      return byField(data.result.issues);
    }
    showToast({
      tone: "success",
      title: t(`${mode}.succeeded`),
      description: t(`${mode}.welcome`),
    });
    signedIn(data.result);
    setDialogOpen(false);
    return {};
  }

  function explain(refusal: RefusalFragment): string {
    if (refusal.code === "INVALID_CREDENTIALS") return t("invalidCredentials");
    if (refusal.code === "EMAIL_TAKEN") return t("emailTaken");
    if (refusal.code === "INVALID_INPUT") return common("errors.checkFields");
    return wordRefusal(common, refusal) ?? common("errors.tryLater");
  }

  return { isBusy, authenticate };
}

function check(
  mode: AuthMode,
  { email, password, confirmation, fullName }: Credentials,
): FieldErrors {
  const isNew = mode === "signUp";
  return byField(
    fieldErrorsOf({
      fullName: isNew ? checkFullName(fullName) : undefined,
      email: checkEmail(email),
      password: checkPassword(password),
      confirmation: isNew && confirmation !== password ? "MISMATCH" : undefined,
    }),
  );
}
