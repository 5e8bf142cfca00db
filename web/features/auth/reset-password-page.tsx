import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router-dom";
import { useWrite } from "#web/lib/api/use-write.ts";
import { definePage, type PageData } from "#web/lib/page.ts";
import { paths } from "#web/lib/paths.ts";
import { useAuth } from "#web/lib/session/auth.tsx";
import { ButtonLink } from "#web/ui/button.ts";
import { Form, FormFailure, SubmitButton } from "#web/ui/forms/form.tsx";
import {
  checkNewPassword,
  NewPasswordFields,
  NO_NEW_PASSWORD,
} from "#web/ui/forms/new-password-fields.tsx";
import { useForm } from "#web/ui/forms/use-form.ts";
import { Link } from "#web/ui/link.tsx";
import { SingleStepPage } from "#web/ui/single-step-page.tsx";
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
  const [resetPassword] = useWrite(ResetPasswordDocument, {
    refusals: { NOT_FOUND: t("staleLink") },
  });
  const form = useForm({
    initial: NO_NEW_PASSWORD,
    check: checkNewPassword,
    submit: ({ newPassword }) => resetPassword({ input: { token, newPassword } }),
    onSuccess(result) {
      setEmail(result.email);
      refresh();
    },
  });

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
      <Form state={form}>
        <NewPasswordFields field={form.field} />
        <FormFailure />
        <SubmitButton alignSelf="flex-start">{t("reset.action")}</SubmitButton>
      </Form>
      <Link to={paths.forgotPassword} alignSelf="flex-start">
        {t("reset.again")}
      </Link>
    </SingleStepPage>
  );
}
