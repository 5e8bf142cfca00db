import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { checkEmail, EMAIL_MAX_LENGTH, LINK_HOURS } from "#server/domain/accounts/account.ts";
import { wordFieldError } from "#web/lib/api/field-errors.ts";
import { mutate } from "#web/lib/api/mutate.ts";
import { definePage, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ActionForm } from "#web/ui/forms/action-form.tsx";
import { SingleStepPage } from "#web/ui/single-step-page.tsx";
import { TextField } from "#web/ui/forms/field.tsx";
import { Link } from "#web/ui/link.tsx";
import { RequestPasswordResetDocument } from "./forgot-password-page.generated.ts";

export const page = definePage({
  namespaces: ["auth"],
  load: ({ i18n: { t } }): PageData => ({
    meta: {
      title: t("forgot.title", { ns: "auth" }),
      description: t("forgot.lead", { ns: "auth" }),
      noIndex: true,
    },
  }),
  Component: ForgotPasswordPage,
});

function ForgotPasswordPage({ meta }: PageData): ReactNode {
  const { t } = useTranslation("auth");
  const { t: common } = useTranslation();
  const [email, setEmail] = useState<string>();
  const minutes = LINK_HOURS.resetPassword * 60;

  return (
    <SingleStepPage
      title={meta.title}
      message={email ? t("forgot.sent", { email, minutes }) : meta.description}
    >
      <ActionForm
        action={t("forgot.action")}
        check={(value) => ({ email: checkEmail(value("email")) })}
        send={(value) => mutate(RequestPasswordResetDocument, { input: { email: value("email") } })}
        onDone={(result) => setEmail(result.email)}
      >
        {(issues) => (
          <TextField
            name="email"
            type="email"
            label={t("email")}
            error={wordFieldError(common, issues.email, { max: EMAIL_MAX_LENGTH })}
            autoComplete="email"
            required
          />
        )}
      </ActionForm>
      <Link to={paths.auth} alignSelf="flex-start">
        {t("forgot.back")}
      </Link>
    </SingleStepPage>
  );
}
