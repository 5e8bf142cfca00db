import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router-dom";
import { useAuth } from "#web/lib/session/auth.tsx";
import { mutate } from "#web/lib/api/mutate.ts";
import { definePage, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { ActionForm } from "#web/ui/forms/action-form.tsx";
import { ButtonLink } from "#web/ui/button.ts";
import { SingleStepPage } from "#web/ui/single-step-page.tsx";
import { Link } from "#web/ui/link.tsx";
import { checkNewPassword, NewPasswordFields } from "#web/ui/forms/new-password-fields.tsx";
import { ResetPasswordDocument } from "./reset-password-page.generated.ts";

export const page = definePage({
  namespaces: ["auth"],
  load: ({ i18n: { t } }): PageData => ({
    meta: {
      title: t("reset.title", { ns: "auth" }),
      description: t("reset.lead", { ns: "auth" }),
      noIndex: true,
    },
  }),
  Component: ResetPasswordPage,
});

function ResetPasswordPage({ meta }: PageData): ReactNode {
  const { t } = useTranslation("auth");
  const { refresh } = useAuth();
  const token = useLocation().hash.slice(1);
  const [email, setEmail] = useState<string>();

  if (email) {
    return (
      <SingleStepPage title={meta.title} message={t("reset.done", { email })}>
        <ButtonLink to={paths.auth} alignSelf="flex-start">
          {t("signIn.action")}
        </ButtonLink>
      </SingleStepPage>
    );
  }
  return (
    <SingleStepPage title={meta.title} message={meta.description}>
      <ActionForm
        action={t("reset.action")}
        check={checkNewPassword}
        send={(value) =>
          mutate(ResetPasswordDocument, { input: { token, newPassword: value("newPassword") } })
        }
        refusals={{ NOT_FOUND: t("staleLink") }}
        onDone={(result) => {
          setEmail(result.email);
          refresh();
        }}
      >
        {(issues) => <NewPasswordFields issues={issues} />}
      </ActionForm>
      <Link to={paths.forgotPassword} alignSelf="flex-start">
        {t("reset.again")}
      </Link>
    </SingleStepPage>
  );
}
